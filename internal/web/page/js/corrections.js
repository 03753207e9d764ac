// Forms that correct a reading in place. Each changes the text, which stays the one source of the puzzle.

/** @import {List} from './board.js' */
/** @import {Reading} from './reading.js' */
/** @import {Clue, Span} from './types.js' */
import { button, form, h } from './dom.js';

/** @typedef {(span: Span, words: string) => void} Rewrite */

/** @type {(fields: Node[], action: string, submit: () => void, close: () => void) => HTMLFormElement} */
function correction(fields, action, submit, close) {
  const buttons = h(
    'div',
    { class: 'row' },
    h('button', { class: 'primary small' }, action),
    button('Cancel', close, { class: 'small' }),
  );
  const element = form([fields, buttons], submit);
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    element.requestSubmit();
  });
  return element;
}

/** @type {(reading: Reading, clue: Clue, rewrite: Rewrite, close: () => void) => HTMLFormElement} */
export function clueForm({ text, locate }, clue, rewrite, close) {
  const span = locate(clue.span);
  const box = h(
    'textarea',
    { rows: 3, required: true, 'aria-label': `Wording of clue ${clue.label}` },
    text.slice(span.start, span.end),
  );
  if (clue.problem) {
    const words = locate(clue.problem.span);
    box.setSelectionRange(Math.max(0, words.start - span.start), Math.max(0, words.end - span.start));
  }
  return correction([box], 'Save', () => rewrite(span, box.value.trim()), close);
}

/** @param {Reading} reading the guessed categories that a plain list can replace */
export const guessedLists = ({ board }) =>
  board.lists.filter((list) => list.guessed && list.kind === 'one-to-one' && !list.hidden);

/** @param {List} list */
function spell(list) {
  const labels = list.members.map((option) => option.label);
  return labels.join(labels.some((label) => label.includes(', ')) ? '; ' : ', ');
}

/** @type {(reading: Reading, rewrite: Rewrite, close: () => void) => HTMLFormElement} */
export function listsForm(reading, rewrite, close) {
  const fields = guessedLists(reading).map((list) => ({
    name: h('input', { value: list.name, required: true, 'aria-label': `Name of ${list.name}` }),
    options: h('input', { value: spell(list), 'aria-label': `Options of ${list.name}` }),
  }));
  const advice =
    'These go into the text as lists, which must be of one length. Write ? for an option that is never named.';
  const submit = () => {
    const lines = fields
      .filter(({ options }) => options.value.trim())
      .map(({ name, options }) => `${name.value.trim()}: ${options.value.trim()}`);
    const at = placeForLists(reading);
    const gap = at === 0 ? '' : '\n\n'.slice(reading.text.slice(0, at).match(/\n{0,2}$/)?.[0].length);
    rewrite({ start: at, end: at }, `${gap}${lines.join('\n')}\n\n`);
  };
  const rows = fields.map(({ name, options }) => h('div', { class: 'list-fields' }, name, options));
  return correction([...rows, h('p', { class: 'faint' }, advice)], 'Use these lists', submit, close);
}

/**
 * The start of the line of the first clue that begins one, above any "Clues:"; or else the end of the text.
 * @param {Reading} reading
 */
function placeForLists({ text, report, locate }) {
  const first = report.clues.find((clue) => !clue.label.startsWith('story'));
  const before = first && text.slice(0, locate(first.span).start);
  const lead = before?.match(/(?<=^|\n)(\W*clues\W*\n\s*)?[^\n]{0,10}$/i);
  return lead?.index ?? text.length;
}
