// The answer table: the report's own, or the one that fills as marks are made.

/** @import {Board, Signs} from './board.js' */
/** @import {Child} from './dom.js' */
/** @import {Report} from './types.js' */
import { tint } from './clues.js';
import { h, scroller, unseen } from './dom.js';
import { capital } from './words.js';

/** @type {(heads: {name: string, index: number}[], rows: HTMLElement[][]) => HTMLElement} */
function table(heads, rows) {
  const headings = heads.map(({ name, index }) =>
    h('th', { scope: 'col', class: tint(index) }, h('span', { class: 'shaped' }, name)),
  );
  const body = h(
    'tbody',
    {},
    rows.map((cells) => h('tr', {}, cells)),
  );
  return scroller('Answer table', h('table', { class: 'table answer' }, h('thead', {}, h('tr', {}, headings)), body));
}

const blank = () => h('td', { class: 'blank' }, unseen('not known'));

/** @type {(report: Report) => Child[]} */
export function finalTable({ columns, rows, categories, provisional = [] }) {
  if (rows.length === 0 || categories.filter((c) => !c.hidden && c.kind !== 'variable').length < 2) return [];
  const heads = columns.map((name) => ({
    name,
    index: Math.max(
      0,
      categories.findIndex((c) => c.name === name),
    ),
  }));
  /** @type {(label: string | null, row: number, column: number) => HTMLElement} */
  const cell = (label, row, column) => {
    const unsure = provisional.some((place) => place.row === row && place.column === column);
    return label === null ? blank() : h('td', {}, label, unsure && h('sup', { title: 'Provisional' }, '*'));
  };
  return [
    table(
      heads,
      rows.map((row, r) => row.map((label, c) => cell(label, r, c))),
    ),
    provisional.length > 0 && h('p', { class: 'faint' }, '* Holds only if the number of rows was guessed right.'),
  ];
}

/** @type {(report: Report) => Child[]} */
export function replies({ questions, variables = [] }) {
  const asked = questions.flatMap(({ text, answer }) => (answer === null ? [] : { text, answer }));
  const pairs =
    asked.length > 0 ? asked : variables.map(({ name, option }) => ({ text: capital(name), answer: option }));
  return pairs.map(({ text, answer }) =>
    h('p', { class: 'reply' }, h('span', {}, text), ' ', h('strong', {}, answer ?? 'Not settled')),
  );
}

/**
 * @param {Board} board
 * @param {Signs} signs
 * @param {Signs} [before] what the marks were, so that new cells can be picked out
 */
export function growingTable(board, signs, before = signs) {
  const { columns, rows } = board.table(signs);
  if (columns.length < 2) return null;
  const earlier = board.table(before).rows;
  return table(
    columns,
    rows.map((row, r) =>
      row.map((option, c) => (option ? h('td', { class: !earlier[r]?.[c] && 'new' }, option.label) : blank())),
    ),
  );
}
