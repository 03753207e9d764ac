import assert from 'node:assert/strict';
import axe from 'axe-core';
import { example, PHONE, visit } from './harness.js';

/** @type {(me: import('./harness.js').Visitor, where: string) => Promise<void>} */
async function audit({ page }, where) {
  /** @type {import('axe-core').AxeResults} */
  const { violations } = await page.evaluate(`${axe.source}; axe.run({preload: false, resultTypes: ['violations']})`);
  const faults = violations.map(({ id, nodes }) => `${where}: ${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
  assert.deepEqual(faults, []);
}

/** @type {Record<string, import('playwright-core').BrowserContextOptions>} */
const SCREENS = { 'a light desktop': { colorScheme: 'light' }, 'a dark phone': { ...PHONE, colorScheme: 'dark' } };

for (const [screen, options] of Object.entries(SCREENS)) {
  visit(
    `every view fits ${screen}, and passes the accessibility rules of axe`,
    async (me) => {
      for (const title of ['The Harbour Regatta', 'The Lion and the Unicorn', 'Knights and knaves', 'A large grid']) {
        await me.paste(example(title));
        for (const view of ['Paste', 'Watch', 'Play']) {
          await me.press(view);
          if (view === 'Watch') await me.keys('ArrowRight', 'ArrowRight');
          const width = await me.page.evaluate(() => document.documentElement.scrollWidth);
          assert.equal(width, me.page.viewportSize()?.width, `${title}, ${view}`);
          // The large grid has nothing of its own for axe, which is slow on it.
          if (title !== 'A large grid') await audit(me, `${title}, ${view}`);
        }
      }
      for (const menu of ['Examples', 'New puzzle', 'Share', 'Export']) {
        await me.press(menu);
        await me.page.getByRole('dialog').waitFor();
        await audit(me, menu);
        await me.keys('Escape');
      }
    },
    options,
  );
}
