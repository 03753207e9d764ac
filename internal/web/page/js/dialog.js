// The one modal dialog, which every menu fills in its turn.

/** @import {Child} from './dom.js' */
import { button, byId, fill, h } from './dom.js';

export const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));

// The dialog's own box is covered by its content, so a press on it is a press on the backdrop.
dialog.addEventListener('mousedown', (event) => event.target === dialog && dialog.close());

/** @type {(title: string, ...content: (Child | Child[])[]) => void} */
export function openDialog(title, ...content) {
  const close = button('✕', () => dialog.close(), { class: 'quiet square', 'aria-label': 'Close' });
  const head = h('div', { class: 'dialog-head' }, h('h2', { id: 'dialog-title' }, title), close);
  fill(dialog, h('div', { class: 'dialog-body' }, head, ...content));
  if (!dialog.open) dialog.showModal();
}
