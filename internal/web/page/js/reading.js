// A text together with all that the server made of it.

/** @import {Report} from './types.js' */
import { Board } from './board.js';
import { locator } from './spans.js';

export class Reading {
  /**
   * @param {string} text
   * @param {Report} report
   */
  constructor(text, report) {
    this.text = text;
    this.report = report;
    this.board = new Board(report);
    this.locate = locator(report.board.text);
    /** Spans point into the text as typed, except for puzzle JSON, which carries a text of its own. */
    this.editable = report.board.text === text;
    this.problems = [...(report.problems ?? []), ...report.clues.flatMap((clue) => clue.problem ?? [])];
  }
}
