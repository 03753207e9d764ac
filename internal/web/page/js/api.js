// Calls to the server.

/** @import {Checked, Fact, Hint, Menu, Report} from './types.js' */

/**
 * @param {string} call
 * @param {object} [body] makes the call a POST
 * @param {AbortSignal} [signal] aborting it also stops the server's work
 */
async function send(call, body, signal) {
  const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`api/${call}`, { ...post, signal }).catch(() => {
    throw new Error('the server does not answer. Is “nlsolve serve” still running?');
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
  throw new Error(refusal.error);
}

/** @type {(text: string, signal: AbortSignal) => Promise<Report>} */
export const explain = async (text, signal) => (await send('explain', { text }, signal)).json();

/** @type {(text: string, marks: Fact[], signal: AbortSignal) => Promise<Hint>} */
export const hint = async (text, marks, signal) => (await send('hint', { text, marks }, signal)).json();

/** @type {(text: string, marks: Fact[], signal: AbortSignal) => Promise<Checked>} */
export const checkMarks = async (text, marks, signal) => (await send('marks', { text, marks }, signal)).json();

/** @type {(wishes: object, signal: AbortSignal) => Promise<{text: string}>} */
export const generate = async (wishes, signal) => (await send('generate', wishes, signal)).json();

/** @type {Menu | undefined} */
let knownMenu;

/** @returns {Promise<Menu>} */
export async function menu() {
  knownMenu ??= /** @type {Menu} */ (await (await send('menu')).json());
  return knownMenu;
}

/** @type {(text: string, to: string, solved: boolean) => Promise<File>} */
export async function convert(text, to, solved) {
  const response = await send('convert', { text, to, solved });
  const name = response.headers.get('Content-Disposition')?.match(/filename="(.*)"/)?.[1] ?? 'puzzle';
  const data = await response.blob();
  return new File([data], name, { type: data.type });
}

/** Keeps one request of a kind in hand: starting another abandons the one before. */
export class Latest {
  #controller = new AbortController();

  abandon() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /**
   * @template Result
   * @param {(signal: AbortSignal) => Promise<Result>} request
   * @param {(result: Result) => void} done
   * @param {(error: unknown) => void} failed
   */
  start(request, done, failed) {
    this.abandon();
    const { signal } = this.#controller;
    request(signal).then(
      (result) => signal.aborted || done(result),
      (error) => signal.aborted || failed(error),
    );
  }
}
