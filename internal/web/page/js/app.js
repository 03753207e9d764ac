// The puzzle in hand, and the view that shows it.

/** @import {Saved} from './storage.js' */
/** @import {Span, ViewName} from './types.js' */
import { explain, Latest } from './api.js';
import { button, byId, fill, h } from './dom.js';
import { Editor } from './editor.js';
import { welcome } from './library.js';
import { dismissToast, notice, speak, toast, verdict } from './notices.js';
import { PasteView } from './paste.js';
import { PlayView } from './play.js';
import { Reading } from './reading.js';
import { fresh, load, recall, save, VIEWS } from './storage.js';
import { WatchView } from './watch.js';
import { messageOf } from './words.js';

/** How long typing must pause before the text is read, in milliseconds. */
const TYPING_PAUSE = 150;

export class App {
  puzzle = fresh('', 'paste');
  editor = new Editor((text) => this.#typed(text));
  /** @type {Reading | undefined} */
  reading;
  /** @type {{paste?: PasteView, watch?: WatchView, play?: PlayView}} made when first shown, and kept with the reading */
  #views = {};
  /** @type {string | undefined} */
  #failure;
  #request = new Latest();
  #timer = 0;
  #unsaved = false;

  /**
   * Takes up a text, with the marks that it had if it was played before. The last puzzle stays among the recent ones.
   * @type {(text: string, view: ViewName) => void}
   */
  open(text, view) {
    this.resume(recall(text.replace(/\r\n?/g, '\n'), view));
  }

  /** @param {Saved} puzzle */
  resume(puzzle) {
    dismissToast();
    this.puzzle = puzzle;
    this.editor.set(puzzle.text);
    this.#take(undefined);
    this.go(puzzle.view);
    this.#read();
  }

  /** Takes up what another tab has done to the same puzzle, which this one would otherwise save over. */
  catchUp() {
    /** @param {Saved} puzzle */
    const work = ({ text, marks, ticked }) => JSON.stringify([text, marks, ticked]);
    const saved = load().puzzles.find((puzzle) => puzzle.id === this.puzzle.id);
    if (saved && !this.#unsaved && work(saved) !== work(this.puzzle)) this.resume({ ...saved, view: this.puzzle.view });
  }

  clear() {
    const before = this.puzzle;
    this.open('', 'paste');
    this.editor.box.focus();
    if (before.text.trim()) toast('Cleared. The text is kept under Examples.', () => this.resume(before));
  }

  /** @param {ViewName} view */
  go(view) {
    const lostFocus = byId(this.puzzle.view).contains(document.activeElement) && view !== this.puzzle.view;
    this.#views.watch?.leave();
    this.puzzle.view = view;
    for (const name of VIEWS) {
      byId(name).hidden = name !== view;
      byId(`to-${name}`).ariaCurrent = name === view ? 'page' : null;
    }
    if (lostFocus) byId(`to-${view}`).focus();
    this.save();
    this.#draw();
  }

  save() {
    const failed = !save(this.puzzle);
    if (failed && !this.#unsaved)
      toast('This browser will not save the puzzle, so a reload would lose it. Share or export it to keep it.');
    this.#unsaved = failed;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.puzzle.view !== 'paste') this.#views[this.puzzle.view]?.key(event);
  }

  /**
   * Replaces some of the text, unless it has changed since it was read.
   * @param {Reading} reading
   * @param {Span} span
   * @param {string} words
   * @param {string} focus the id of the element that should have the focus afterwards
   */
  rewrite({ text }, { start, end }, words, focus) {
    if (text !== this.puzzle.text) return;
    /** @param {string} next */
    const change = (next) => {
      this.editor.set(next);
      this.#typed(next, () => (document.getElementById(focus) ?? byId('result').querySelector('button'))?.focus());
    };
    change(text.slice(0, start) + words + text.slice(end));
    toast('The text was changed.', () => change(text));
  }

  /** @type {(text: string, then?: () => void) => void} */
  #typed(text, then) {
    dismissToast();
    if (this.#replaces(text)) this.puzzle = recall(text, this.puzzle.view);
    Object.assign(this.puzzle, { text, typed: true });
    this.save();
    this.#request.abandon();
    byId('result').ariaBusy = 'true';
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#read(then), TYPING_PAUSE);
  }

  /** @param {string} text is another puzzle if it was put over all of the last, which then keeps its text and marks */
  #replaces(text) {
    const sentences = this.puzzle.text.match(/\p{L}[^\n.?!]{8,}/gu)?.slice(0, 50) ?? [];
    const kept = sentences.filter((sentence) => text.includes(sentence));
    return this.puzzle.text === '' || (sentences.length > 2 && kept.length < sentences.length / 3);
  }

  /** @param {() => void} [then] */
  #read(then) {
    const { text } = this.puzzle;
    window.clearTimeout(this.#timer);
    this.#request.abandon();
    /** @type {(reading?: Reading, failure?: string) => void} */
    const finish = (reading, failure) => {
      byId('result').ariaBusy = null;
      this.#take(reading, failure);
      this.#draw();
      if (this.puzzle.view === 'paste') speak(reading?.report.message ?? failure ?? '');
      then?.();
    };
    if (!text.trim()) return finish();
    this.#request.start(
      (signal) => explain(text, signal),
      (report) => finish(new Reading(text, report)),
      (error) => finish(undefined, messageOf(error)),
    );
  }

  /** @type {(reading?: Reading, failure?: string) => void} */
  #take(reading, failure) {
    this.#views.watch?.leave();
    this.#views = {};
    this.reading = reading;
    this.#failure = failure;
    document.title = reading?.report.title ? `${reading.report.title} · nlsolve` : 'nlsolve';
    if (reading) this.editor.annotate(reading);
  }

  #draw() {
    const { reading } = this;
    const { view } = this.puzzle;
    const root = byId(view === 'paste' ? 'result' : view);
    const hasGrid = reading?.text === this.puzzle.text && reading.board.cells.size > 0;
    if (!reading || (view !== 'paste' && !hasGrid)) fill(root, this.#standIn());
    else if (view === 'paste') this.#views.paste ??= new PasteView(this, reading, root);
    else if (view === 'watch') this.#views.watch ??= new WatchView(reading, root);
    else this.#views.play ??= new PlayView(this, reading, root);
  }

  /** What a view shows when there is no grid to show. */
  #standIn() {
    /** @type {(label: string, action: () => void) => HTMLElement} */
    const offer = (label, action) => h('div', { class: 'row' }, button(label, action, { class: 'small' }));
    if (this.#failure)
      return notice(
        'bad',
        this.#failure,
        offer('Try again', () => this.#read()),
      );
    if (this.reading?.text === this.puzzle.text) {
      const back = offer('Go to the text', () => this.go('paste'));
      return this.reading.board.tooLarge
        ? notice('warn', 'This grid is too large to draw.', back)
        : verdict(this.reading.report, back);
    }
    return this.puzzle.text.trim() ? h('p', { class: 'faint waiting' }, 'Reading…') : welcome(this);
  }
}
