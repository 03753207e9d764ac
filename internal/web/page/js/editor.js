// The text box. A copy of the text lies behind it, to carry the underlines that a textarea cannot.

/** @import {Reading} from './reading.js' */
/** @import {Span} from './types.js' */
import { byId, fill } from './dom.js';
import { markUp } from './spans.js';

export class Editor {
  box = /** @type {HTMLTextAreaElement} */ (byId('text'));
  #backdrop = byId('backdrop');

  /** @param {(text: string) => void} changed */
  constructor(changed) {
    this.box.addEventListener('input', () => {
      this.#draw([]);
      changed(this.box.value);
    });
  }

  /** @param {string} text */
  set(text) {
    this.box.value = text;
    this.#draw([]);
  }

  /** @param {Reading} reading */
  annotate({ text, report, problems, locate, editable }) {
    if (!editable || text !== this.box.value) return;
    const clashing = report.clues.filter((clue) => report.conflict?.includes(clue.label));
    this.#draw([
      ...clashing.map(({ span }) => ({ ...locate(span), attributes: { class: 'clashing' } })),
      ...problems.map(({ span }) => ({ ...locate(span), attributes: { class: 'unread-words' } })),
    ]);
  }

  /** @param {Span} span */
  select({ start, end }) {
    this.box.focus();
    this.box.setSelectionRange(start, end);
    this.#backdrop.querySelector('.unread-words')?.scrollIntoView({ block: 'center' });
  }

  /** @param {import('./spans.js').Stretch[]} stretches */
  #draw(stretches) {
    // The extra line end gives a last, empty line its height.
    fill(this.#backdrop, markUp(this.box.value, stretches), '\n');
  }
}
