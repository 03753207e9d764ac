// What the browser tests share. TestInChromium starts the server and runs them.

/** @import {BrowserContextOptions, Page} from 'playwright-core' */
/** @import {Example} from '../page/js/types.js' */
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';

export const server = process.env.NLSOLVE_URL ?? assert.fail('run these tests with .ci/checks/web, or go test');

/** Generous, as the machine may be busy. A passing test never waits this long. */
const PATIENCE = 60_000;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
});
after(() => browser.close());

/** @type {Example[]} */
export const examples = (await (await fetch(`${server}/api/menu`)).json()).examples;

/** @param {string} title */
export const example = (title) =>
  examples.find((one) => one.title === title)?.text ?? assert.fail(`no example ${title}`);

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** One person at the page, who finds things by their roles and words. */
export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.box = page.getByLabel('Puzzle text');
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** @param {string} name */
  press(name) {
    return this.button(name).first().click();
  }

  /** @param {string[]} keys */
  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string | RegExp} words */
  sees(words) {
    return this.page.locator('main, dialog, #toast').getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** @param {string} text */
  async paste(text) {
    await this.press('Paste');
    await this.box.fill(text);
    await this.page.locator('#result:not([aria-busy])').waitFor();
  }

  /** @param {string} selector */
  shown(selector) {
    return this.page.locator(selector).filter({ visible: true });
  }

  /** @param {string} name "Noor, Skua", or with what the cell must hold: "Noor, Skua: yes" */
  cell(name) {
    return this.shown(`td[aria-label^="${name}"]`);
  }

  /** The rows of the answer table, each as "Noor|Skua|", with nothing for a blank. */
  answer() {
    return this.shown('.answer tbody tr').evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => (cell.matches('.blank') ? '' : cell.textContent)).join('|')),
    );
  }
}

/**
 * A test in a browser of its own, which fails on any console error, and on any request to another server.
 * @param {string} name
 * @param {(visitor: Visitor, stranger: (address: string) => Promise<Visitor>) => Promise<void>} steps
 * @param {BrowserContextOptions & {expected?: RegExp}} [options] with the console errors that the test brings on
 */
export function visit(name, steps, { expected, ...options } = {}) {
  test(name, async (t) => {
    /** @type {string[]} */
    const errors = [];
    /** @param {string} address */
    const arrive = async (address) => {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE);
      context.on(
        'console',
        (message) => message.type() === 'error' && !expected?.test(message.text()) && errors.push(message.text()),
      );
      context.on('weberror', (error) => errors.push(error.error().stack || error.error().message));
      context.on('request', (request) => new URL(request.url()).origin === server || errors.push(request.url()));
      const page = await context.newPage();
      await page.goto(address);
      return new Visitor(page);
    };
    try {
      await steps(await arrive(server), arrive);
    } finally {
      assert.deepEqual(errors, []);
    }
  });
}
