// Draws the staircase grid, and a strip for each variable.

/** @import {Board, List, Option, Signs} from './board.js' */
import { keyOf, wholeOf } from './board.js';
import { tint } from './clues.js';
import { h, reveal } from './dom.js';

/** What a cell can be picked out as, with the words for a screen reader. Each has a border of its own. */
const LIGHTS = { new: 'new', premise: 'relied on', wrong: 'wrong' };

/**
 * @typedef {object} Picture
 * @property {Signs} signs
 * @property {Signs} [firm] the marks that were made for themselves; other Xs are only crossed out in passing
 * @property {Signs} [sure] the marks that hold outside a supposition
 * @property {Map<string, keyof typeof LIGHTS>} [lights]
 */

/** @param {string[]} labels */
const longest = (labels) => String(Math.max(3, ...labels.map((label) => label.length)));

export class Grid {
  /** @type {Map<string, HTMLTableCellElement>} */
  cells = new Map();
  /** @type {Map<Option, HTMLElement[]>} */
  #headings = new Map();
  /** @type {HTMLElement[]} */
  #pointed = [];
  #corner = h('td', { class: 'corner', colspan: 2, rowspan: 2 });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.tables = [
      ...(board.bands.length > 0 ? [this.#staircase()] : []),
      ...board.variables.map((list) => this.#strip(list)),
    ];
    this.box = h('div', { class: 'scroller grid-box', role: 'group', 'aria-label': 'Grid', tabindex: 0 }, this.tables);
    this.element = h('div', { class: 'grid-frame' }, this.box);
    this.box.addEventListener('pointerover', (event) => this.#point(event.target));
    this.box.addEventListener('focusin', (event) => this.#point(event.target));
    this.box.addEventListener('pointerleave', () => this.#point(null));
  }

  #staircase() {
    const { columns, bands } = this.board;
    const [top, side] = [columns.flatMap((list) => list.members), bands.flatMap(({ list }) => list.members)];
    const names = columns.map((list) => this.#name(list, { scope: 'colgroup', colspan: list.members.length }));
    const labels = columns.flatMap((list) => list.members.map((option) => this.#heading(option, list, 'col')));
    const table = h(
      'table',
      { class: 'grid staircase', 'aria-label': 'Options against each other' },
      h('colgroup', {}, h('col', { class: 'names' }), h('col', { class: 'labels' })),
      columns.map((list) =>
        h(
          'colgroup',
          {},
          list.members.map(() => h('col')),
        ),
      ),
      h('thead', {}, h('tr', {}, this.#corner, names), h('tr', {}, labels)),
      bands.map(({ list, across }) =>
        h(
          'tbody',
          {},
          list.members.map((option, i) => {
            const name = i === 0 && this.#name(list, { scope: 'rowgroup', rowspan: list.members.length });
            return h('tr', {}, name, this.#heading(option, list, 'row'), this.#row(option, across));
          }),
        ),
      ),
    );
    table.style.setProperty('--across', String(top.length));
    table.style.setProperty('--down', String(side.length));
    table.style.setProperty('--top-letters', longest(top.map((option) => option.label)));
    table.style.setProperty('--side-letters', longest(side.map((option) => option.label)));
    return table;
  }

  /** @param {List} list */
  #strip(list) {
    return h(
      'table',
      { class: 'grid strip' },
      h('caption', { class: tint(list.index) }, h('span', { class: 'shaped' }, list.name)),
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          list.members.map((option) => this.#heading(option, list, 'col')),
        ),
      ),
      h('tbody', {}, h('tr', {}, this.#row(wholeOf(list), [list]))),
    );
  }

  /** @type {(list: List, attributes: import('./dom.js').Attributes) => HTMLElement} */
  #name(list, attributes) {
    return h('th', { ...attributes, class: `name ${tint(list.index)}`, title: list.name }, h('span', {}, list.name));
  }

  /** @type {(option: Option, list: List, scope: string) => HTMLElement} */
  #heading(option, list, scope) {
    const last = option === list.members.at(-1) ? ' last' : '';
    const heading = h(
      'th',
      { scope, class: `label ${tint(list.index)}${last}`, title: option.name },
      h('span', {}, option.label),
    );
    this.#headings.set(option, [...(this.#headings.get(option) ?? []), heading]);
    return heading;
  }

  /** @type {(row: Option, across: List[]) => HTMLElement[]} */
  #row(row, across) {
    return across.flatMap(({ members }) =>
      members.map((column) => {
        const key = keyOf(row.name, column.name);
        const cell = h('td', { class: column === members.at(-1) ? 'cell last' : 'cell', 'data-key': key });
        this.cells.set(key, cell);
        return cell;
      }),
    );
  }

  /** @param {EventTarget | null} target */
  cellAt(target) {
    return target instanceof HTMLElement ? this.board.cells.get(target.dataset.key ?? '') : undefined;
  }

  /** @param {EventTarget | null} target picks out the two headings of a cell, which on a large grid are far away */
  #point(target) {
    const cell = this.cellAt(target);
    /** @type {(option: Option, scope: string) => HTMLElement[]} */
    const headings = (option, scope) =>
      (this.#headings.get(option) ?? []).filter((th) => th.getAttribute('scope') === scope);
    for (const heading of this.#pointed) heading.classList.remove('pointed');
    this.#pointed = cell ? [...headings(cell.row, 'row'), ...headings(cell.column, 'col')] : [];
    for (const heading of this.#pointed) heading.classList.add('pointed');
  }

  /** @param {Picture} picture */
  paint({ signs, firm = signs, sure = signs, lights }) {
    for (const { key, row, column } of this.board.cells.values()) {
      const [cell, sign, light] = [this.cells.get(key), signs.get(key), lights?.get(key)];
      const supposed = sign !== undefined && !sure.has(key);
      const words = [
        sign === undefined ? 'blank' : sign ? 'yes' : 'no',
        supposed && 'supposed',
        light && LIGHTS[light],
      ];
      if (!cell) continue;
      cell.ariaLabel = `${row.name}, ${column.name}: ${words.filter(Boolean).join(', ')}`;
      cell.classList.toggle('o', sign === true);
      cell.classList.toggle('x', sign === false);
      cell.classList.toggle('passing', sign === false && !firm.has(key));
      cell.classList.toggle('supposed', supposed);
      for (const name of Object.keys(LIGHTS)) cell.classList.toggle(name, light === name);
    }
    if (this.lit) this.reveal(this.lit);
  }

  /** The cell that most needs to be seen. */
  get lit() {
    return this.box.querySelector('.wrong') ?? this.box.querySelector('.new') ?? this.box.querySelector('.premise');
  }

  /** @param {Element} cell */
  reveal(cell) {
    reveal(this.box, cell, { left: this.#corner.offsetWidth, top: this.#corner.offsetHeight });
  }
}

/** @param {[string, string][]} entries a cell's classes, and what they mean */
export function legend(entries) {
  const items = entries.map(([classes, meaning]) => h('li', {}, h('span', { class: `cell ${classes}` }), meaning));
  return h('ul', { class: 'legend', 'aria-hidden': 'true' }, items);
}
