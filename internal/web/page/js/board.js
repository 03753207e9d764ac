// A puzzle's grid as data: its cells, what an O crosses out, and the table that marks give.

/** @import {Category, Fact, Report} from './types.js' */

/**
 * An option. The heading of a variable's row is one too, which stands for the whole puzzle.
 * @typedef {{name: string, label: string, category: number}} Option
 * @typedef {Category & {index: number, members: Option[]}} List
 * @typedef {{key: string, row: Option, column: Option}} Cell
 * @typedef {Map<string, boolean>} Signs true for O and false for X, by the key of the cell
 */

/** @type {(a: string, b: string) => string} */
export const keyOf = (a, b) => JSON.stringify(a < b ? [a, b] : [b, a]);

/** @param {Fact} fact */
export const factKey = (fact) => keyOf(fact.entity, fact.attribute);

/** @type {(facts: Fact[]) => Signs} */
export const signsOf = (facts) => new Map(facts.map((fact) => [factKey(fact), fact.value]));

/** @type {(variable: List) => Option} */
export const wholeOf = (variable) => ({ name: variable.name, label: variable.name, category: -1 });

/** A browser would take seconds over each step of a grid with more cells than this. */
const MOST_CELLS = 10_000;

export class Board {
  /** @type {Map<string, Cell>} */
  cells = new Map();

  /** @param {Report} report */
  constructor({ categories, board }) {
    /** @type {List[]} */
    this.lists = categories.map((category, index) => {
      const names = board.names[index] ?? [];
      const members = names.map((name, i) => ({ name, label: category.options[i] ?? '?', category: index }));
      return { ...category, index, members };
    });
    /** @param {number[]} indexes */
    const pick = (indexes) => indexes.flatMap((index) => this.lists[index] ?? []);
    this.columns = pick(board.columns);
    this.variables = pick(board.variables);
    /** Each row of matrices is one shorter than the one above. */
    this.bands = pick(board.rows).map((list, i) => ({ list, across: this.columns.slice(0, this.columns.length - i) }));
    const sizes = this.bands.flatMap(({ list, across }) =>
      across.map((other) => list.members.length * other.members.length),
    );
    this.tooLarge = sizes.reduce((sum, size) => sum + size, 0) > MOST_CELLS;
    if (this.tooLarge) return;
    for (const { list, across } of this.bands) for (const row of list.members) this.#addRow(row, across);
    for (const variable of this.variables) this.#addRow(wholeOf(variable), [variable]);
  }

  /** @type {(row: Option, across: List[]) => void} */
  #addRow(row, across) {
    for (const column of across.flatMap((list) => list.members)) {
      const key = keyOf(row.name, column.name);
      this.cells.set(key, { key, row, column });
    }
  }

  /**
   * Adds the Xs that each O puts in the blanks of its row and column.
   * @param {Signs} signs
   */
  crossed(signs) {
    const all = new Map(signs);
    /** @type {(fixed: Option, along: Option) => void} */
    const cross = (fixed, along) => {
      for (const other of this.lists[along.category]?.members ?? []) {
        const key = keyOf(fixed.name, other.name);
        if (!all.has(key)) all.set(key, false);
      }
    };
    for (const [key, sign] of signs) {
      const cell = this.cells.get(key);
      if (!sign || !cell) continue;
      cross(cell.row, cell.column);
      if (this.lists[cell.column.category]?.kind === 'one-to-one') cross(cell.column, cell.row);
    }
    return all;
  }

  /**
   * The answer as far as some marks give it, in order of position where there is one.
   * @param {Signs} signs
   * @returns {{columns: List[], rows: (Option | undefined)[][]}}
   */
  table(signs) {
    const columns = this.lists.filter((list) => !list.hidden && list.kind !== 'variable');
    const anchor = columns.find((list) => list.position && list.kind === 'one-to-one') ?? columns[0];
    const starts = (anchor?.members ?? []).map((option, i) => ({
      option,
      at: (anchor?.position && anchor.values?.[i]) || 0,
    }));
    const rows = starts.sort((a, b) => a.at - b.at).map(({ option }) => this.#entity(option, columns, signs));
    return { columns, rows: rows.map((row) => columns.map((list) => row.get(list))) };
  }

  /**
   * Follows the Os from one option to all that goes with it.
   * @type {(start: Option, columns: List[], signs: Signs) => Map<List | undefined, Option>}
   */
  #entity(start, columns, signs) {
    const found = new Map([[this.lists[start.category], start]]);
    for (const [own, known] of found) {
      if (own?.kind !== 'one-to-one') continue;
      for (const list of columns) {
        const match = !found.has(list) && list.members.find((other) => signs.get(keyOf(known.name, other.name)));
        if (match) found.set(list, match);
      }
    }
    return found;
  }
}
