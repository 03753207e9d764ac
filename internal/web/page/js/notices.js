// The page's ways of telling the user something.

/** @import {Child} from './dom.js' */
/** @import {Report} from './types.js' */
import { button, byId, fill, h } from './dom.js';
import { capital, messageOf } from './words.js';

/** Each tone has a sign of its own, so that colour is never all there is. */
const SIGNS = { good: '✓', warn: '!', bad: '✕', info: 'i' };

/** @typedef {keyof typeof SIGNS} Tone */

/** @type {(tone: Tone, title: string, ...details: (Child | Child[])[]) => HTMLElement} */
export function notice(tone, title, ...details) {
  const sign = h('span', { class: 'notice-sign', 'aria-hidden': 'true' }, SIGNS[tone]);
  return h(
    'div',
    { class: `notice ${tone}` },
    sign,
    h('div', { class: 'notice-body' }, h('strong', {}, title), ...details),
  );
}

/** @type {Record<Report['status'], [Tone, string]>} */
const VERDICTS = {
  solved: ['good', 'Solved'],
  ambiguous: ['warn', 'More than one solution'],
  contradictory: ['bad', 'No solution'],
  unread: ['warn', 'Not fully read'],
  undecided: ['warn', 'Undecided'],
};

/** @type {(report: Report, ...more: (Child | Child[])[]) => HTMLElement} */
export function verdict({ status, message }, ...more) {
  const [tone, title] = VERDICTS[status];
  return notice(tone, title, h('p', {}, capital(message.replace(/^\w+: (there is no solution\. )?/, ''))), ...more);
}

/** @param {string} text what a screen reader should say next */
export function speak(text) {
  if (byId('spoken').textContent !== text) byId('spoken').textContent = text;
}

let toastTimer = 0;

/**
 * @param {string} text
 * @param {() => void} [undo]
 */
export function toast(text, undo) {
  const takeBack = () => {
    dismissToast();
    undo?.();
  };
  fill(byId('toast'), h('span', {}, text), undo && button('Undo', takeBack, { class: 'small' }));
  window.clearTimeout(toastTimer);
  toastTimer = window.setTimeout(dismissToast, 8000);
}

export const dismissToast = () => fill(byId('toast'));

/** @param {unknown} error */
export const complain = (error) => toast(messageOf(error));
