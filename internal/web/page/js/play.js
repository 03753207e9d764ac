// The Play view: the player marks the grid, with the answer hidden.

/** @import {Advice} from './advice.js' */
/** @import {App} from './app.js' */
/** @import {Reading} from './reading.js' */
/** @import {Clue, Hint} from './types.js' */
import { checkAdvice, hintAdvice } from './advice.js';
import { growingTable } from './answer.js';
import * as api from './api.js';
import { signsOf } from './board.js';
import { clueLabel, clueText, PuzzleCard } from './clues.js';
import { DayPicker } from './days.js';
import { button, card, fill, h } from './dom.js';
import { Game } from './game.js';
import { Grid } from './grid.js';
import { takeInput } from './grid-input.js';
import { openMaker } from './maker.js';
import { complain, notice } from './notices.js';
import { load, saveCross } from './storage.js';

/** @param {boolean} started a narrow screen then has better uses for the room */
const instructions = (started) =>
  h(
    'p',
    { class: started ? 'faint started' : 'faint' },
    'Click or tap a cell for an X, again for an O, and again to clear it. ',
    h('span', { class: 'keys' }, 'Or use the arrow keys, with X, O and Delete.'),
  );

/** Past this many clues, the side is theirs alone and the answer goes under the grid. */
const FEW_CLUES = 8;

/** Why a puzzle cannot be played to one answer, in words that give none of it away. */
const WARNINGS = {
  ambiguous: 'This puzzle has more than one solution.',
  contradictory: 'This puzzle has no solution.',
  unread: 'Some of this puzzle was not read, so hints and checks are off.',
  undecided: 'Time ran out on this puzzle, so hints and checks may fail.',
};

export class PlayView {
  #request = new api.Latest();
  /** @type {{hint: Hint, strength: number} | undefined} */
  #hinted;
  /** @type {Advice | undefined} */
  #advice;
  #message = h('div', { class: 'advice', role: 'status' });
  #answer = h('div', { class: 'answer-place' });
  #cross = h('input', { type: 'checkbox', checked: load().cross });
  #hintButton = button('Hint', () => this.#hint(), { class: 'primary' });
  #undo = button('Undo', () => this.game.undo());
  #redo = button('Redo', () => this.game.redo());
  #bar = h(
    'div',
    { class: 'card bar' },
    h(
      'div',
      { class: 'row tools' },
      this.#hintButton,
      button('Check my marks', () => this.#check(true)),
      this.#undo,
      this.#redo,
    ),
    this.#message,
  );

  /**
   * @param {App} app
   * @param {Reading} reading
   * @param {HTMLElement} root
   */
  constructor(app, reading, root) {
    const { report, board } = reading;
    this.app = app;
    this.reading = reading;
    this.game = new Game(board, app.puzzle, () => this.#moved());
    this.puzzle = new PuzzleCard(reading, (clue) => this.#tickable(clue));
    this.grid = new Grid(board);
    takeInput(this.grid, (cell, stroke) => this.game.strike(cell, stroke));
    this.days =
      report.week && report.status !== 'unread'
        ? new DayPicker(report.week, this.game, () => openMaker(app))
        : undefined;
    const mend = h(
      'div',
      { class: 'row' },
      button('See how it was read', () => app.go('paste'), { class: 'small' }),
    );
    const warning = report.status !== 'solved' && notice('warn', WARNINGS[report.status], mend);
    const roomy = report.clues.length <= FEW_CLUES;
    fill(
      root,
      h('div', { class: 'side' }, this.puzzle.element, roomy && this.#answer),
      h('div', { class: 'work' }, warning, this.days?.elements ?? [this.#bar, this.#stage()], !roomy && this.#answer),
    );
    if (this.days) return;
    this.#draw();
    this.#check(false);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if (this.days || (letter !== 'z' && letter !== 'y')) return;
    event.preventDefault();
    if (letter === 'y' || event.shiftKey) this.game.redo();
    else this.game.undo();
  }

  #stage() {
    this.#cross.addEventListener('change', () => {
      saveCross(this.#cross.checked);
      this.#draw();
    });
    const clear = () => this.game.marks.length > 0 && this.game.rubOut(this.game.marks);
    const settings = h(
      'div',
      { class: 'row settings' },
      h('label', { class: 'switch' }, this.#cross, 'An O crosses out the rest'),
      button('Clear marks', clear, { class: 'quiet small' }),
    );
    return h('div', { class: 'card stage' }, this.grid.element, settings);
  }

  /** @param {Clue} clue */
  #tickable(clue) {
    const saved = this.app.puzzle;
    const box = h('input', { type: 'checkbox', checked: saved.ticked.includes(clue.label) });
    box.addEventListener('change', () => {
      saved.ticked = [...saved.ticked.filter((label) => label !== clue.label), ...(box.checked ? [clue.label] : [])];
      this.app.save();
    });
    return h('label', { class: 'clue-line' }, clueLabel(clue), ' ', clueText(this.reading, clue), box);
  }

  #moved() {
    this.app.save();
    this.#request.abandon();
    this.#hinted = undefined;
    if (this.days) return this.days.draw();
    this.#advise(undefined);
    this.#check(false);
  }

  /** @param {boolean} asked if not, only a finished puzzle is remarked on */
  #check(asked) {
    const { text, report, board } = this.reading;
    const { marks } = this.game;
    if (!asked && !marks.some((mark) => mark.value)) return;
    this.#hinted = undefined;
    const { columns, rows } = board.table(signsOf(marks));
    const full = columns.length > 1 && rows.flat().every(Boolean);
    this.#request.start(
      (signal) => api.checkMarks(text, marks, signal),
      (checked) => {
        if (asked || checked.complete) this.#advise(checkAdvice(checked, report, this.game, () => openMaker(this.app)));
        else if (full && checked.wrong.length > 0)
          this.#advise({ message: notice('warn', 'The table is full, but something in it is wrong.') });
      },
      (error) => asked && complain(error),
    );
  }

  #hint() {
    /** @type {(hint: Hint, strength: number) => void} */
    const give = (hint, strength) => {
      this.#hinted = { hint, strength };
      this.#advise(hintAdvice(hint, strength, this.game, () => this.#hint()));
    };
    if (this.#hinted) give(this.#hinted.hint, Math.min(3, this.#hinted.strength + 1));
    else
      this.#request.start(
        (signal) => api.hint(this.reading.text, this.game.marks, signal),
        (hint) => give(hint, 1),
        complain,
      );
  }

  /** @param {Advice | undefined} advice */
  #advise(advice) {
    const hadFocus = this.#message.contains(document.activeElement);
    this.#advice = advice;
    this.#draw();
    if (hadFocus) (this.#message.querySelector('button') ?? this.#hintButton).focus();
    // Where the advice stays on the screen, the page can scroll to the cells that it speaks of.
    if (getComputedStyle(this.#bar).position === 'sticky') this.grid.lit?.scrollIntoView({ block: 'nearest' });
  }

  #draw() {
    const { board } = this.reading;
    const { message, lights, clues = [] } = this.#advice ?? {};
    const firm = signsOf(this.game.marks);
    const table = growingTable(board, firm);
    this.#message.ariaLive = message ? 'polite' : 'off';
    fill(this.#message, message ?? instructions(firm.size > 0));
    fill(this.#answer, table && card('Your answer', null, table));
    this.grid.paint({ signs: this.#cross.checked ? board.crossed(firm) : firm, firm, lights });
    this.puzzle.light(clues);
    this.#undo.ariaDisabled = String(this.game.past.length === 0);
    this.#redo.ariaDisabled = String(this.game.future.length === 0);
  }
}
