// The player's marks, with undo.

/** @import {Board, Cell} from './board.js' */
/** @import {Stroke} from './grid-input.js' */
/** @import {Saved} from './storage.js' */
/** @import {Fact} from './types.js' */
import { factKey, signsOf } from './board.js';

export class Game {
  /** @type {Fact[][]} */
  past = [];
  /** @type {Fact[][]} */
  future = [];

  /**
   * @param {Board} board
   * @param {Saved} puzzle holds the marks
   * @param {() => void} changed
   */
  constructor(board, puzzle, changed) {
    this.board = board;
    this.puzzle = puzzle;
    this.changed = changed;
  }

  /** The marks that are on the grid. Others are kept, in case an edit of the text is taken back. */
  get marks() {
    return this.puzzle.marks.filter((mark) => this.board.cells.has(factKey(mark)));
  }

  /** @type {(cell: Cell, stroke: Stroke) => void} */
  strike({ key, row, column }, stroke) {
    const sign = signsOf(this.marks).get(key);
    const cycled = sign === undefined ? false : sign ? undefined : true;
    const wanted = { cycle: cycled, x: false, o: true, blank: undefined }[stroke];
    const fact = { entity: row.name, attribute: column.name, value: wanted === true };
    if (wanted !== undefined && wanted !== sign) this.write([fact]);
    else if (sign !== undefined) this.rubOut([fact]);
  }

  /** @param {Fact[]} facts */
  write(facts) {
    this.#move([...this.#without(facts), ...facts]);
  }

  /** @param {Fact[]} facts */
  rubOut(facts) {
    this.#move(this.#without(facts));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Fact[]} facts */
  #without(facts) {
    const cells = signsOf(facts);
    return this.puzzle.marks.filter((mark) => !cells.has(factKey(mark)));
  }

  /** @param {Fact[]} marks */
  #move(marks) {
    this.future = [marks];
    this.redo();
  }

  /** @type {(from: Fact[][], to: Fact[][]) => void} */
  #travel(from, to) {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.puzzle.marks);
    this.puzzle.marks = marks;
    this.changed();
  }
}
