// The "Share" dialog.

/** @import {Saved} from './storage.js' */
/** @import {ViewName} from './types.js' */
import { openDialog } from './dialog.js';
import { button, h } from './dom.js';
import { writeLink } from './link.js';

/** @type {[ViewName, string][]} */
const OPENINGS = [
  ['play', 'To play, with the answer hidden'],
  ['watch', 'To watch, step by step'],
  ['paste', 'With the text and its answer'],
];

/** @param {Saved} puzzle */
export async function openShare({ text, view }) {
  const link = h('input', { readonly: true, 'aria-label': 'Link', value: await writeLink(text, view) });
  const outcome = h('p', { class: 'faint', role: 'status' });
  link.addEventListener('focus', () => link.select());
  const openings = OPENINGS.map(([name, label]) => {
    const radio = h('input', { type: 'radio', name: 'opening', checked: name === view });
    radio.addEventListener('change', async () => {
      link.value = await writeLink(text, name);
      outcome.textContent = '';
    });
    return h('label', { class: 'switch' }, radio, label);
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      outcome.textContent = 'Copied.';
    } catch {
      link.focus();
      outcome.textContent = 'The browser would not copy it. The link is selected for you to copy.';
    }
  };
  openDialog(
    'Share this puzzle',
    h(
      'p',
      {},
      'The link holds the whole text, and none of your marks. Someone who runs nlsolve at another address can paste it into their text box.',
    ),
    h('div', { class: 'form', role: 'radiogroup', 'aria-label': 'How the link opens' }, openings),
    h('div', { class: 'link-line' }, link, button('Copy', copy, { class: 'primary' })),
    outcome,
  );
}
