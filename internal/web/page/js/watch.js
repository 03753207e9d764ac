// The Watch view: the steps, one at a time, on the grid.

/** @import {Frame} from './frames.js' */
/** @import {Reading} from './reading.js' */
import { growingTable, replies } from './answer.js';
import { factKey, signsOf } from './board.js';
import { casesCard } from './cases.js';
import { PuzzleCard } from './clues.js';
import { button, card, fill, h } from './dom.js';
import { framesOf, lineage } from './frames.js';
import { Grid, legend } from './grid.js';
import { plain } from './grid-input.js';
import { verdict } from './notices.js';
import { weekTable } from './week.js';

/** @param {Frame} frame how long it stays when the steps play by themselves, in milliseconds */
const readingTime = (frame) => (frame.after ? 1000 + 30 * frame.text.length : 300);

/** @type {(frames: Frame[]) => import('./board.js').Signs} */
const marksOf = (frames) => signsOf(frames.flatMap((frame) => frame.marks));

/** @type {(frames: Frame[]) => import('./board.js').Signs} */
const sureMarksOf = (frames) => marksOf(frames.filter((frame) => !frame.supposed));

export class WatchView {
  #at = 0;
  #timer = 0;
  #caption = h('div', { class: 'caption', 'aria-live': 'polite', 'aria-atomic': 'true', tabindex: 0 });
  #stage = h('div', { class: 'card stage' });
  #answer = h('div', { class: 'answer-place' });
  #cases = h('div');
  #play = button('Play', () => this.#run(!this.#timer), { class: 'primary run', 'aria-label': 'Play the steps' });
  #place = h('span', { class: 'place', 'aria-hidden': 'true' });

  /**
   * @param {Reading} reading
   * @param {HTMLElement} root
   */
  constructor(reading, root) {
    const { report, board } = reading;
    this.reading = reading;
    this.frames = framesOf(report);
    this.puzzle = new PuzzleCard(reading);
    this.grid = new Grid(board);
    this.slider = h('input', { type: 'range', min: 0, max: this.frames.length - 1, value: 0, 'aria-label': 'Step' });
    this.slider.addEventListener('input', () => this.#seek(this.slider.valueAsNumber));
    /** @type {[string, string][]} */
    const key = [
      ['o new', 'new mark'],
      ['x premise', 'relied on'],
      ['x passing', 'crossed out by an O'],
    ];
    if (this.frames.some((frame) => frame.supposed)) key.push(['o supposed', 'only supposed']);
    fill(this.#stage, this.grid.element, legend(key));
    const controls = h(
      'div',
      { class: 'transport' },
      this.#play,
      button('←', () => this.#seek(this.#at - 1), { class: 'square', 'aria-label': 'Previous step' }),
      button('→', () => this.#seek(this.#at + 1), { class: 'square', 'aria-label': 'Next step' }),
      this.slider,
      this.#place,
    );
    fill(
      root,
      h(
        'div',
        { class: 'work' },
        report.status === 'unread' && verdict(report),
        h('div', { class: 'card bar' }, controls, this.#caption),
        this.#stage,
        this.#cases,
      ),
      h('div', { class: 'side' }, this.puzzle.element, this.#answer),
    );
    this.#show(0);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    /** @type {Record<string, number>} */
    const places = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: this.frames.length - 1 };
    const place = places[event.key];
    const scrollsItself = target.matches('.scroller') && target.scrollWidth > target.clientWidth;
    if (place === undefined || !plain(event) || scrollsItself) return;
    event.preventDefault();
    this.#seek(place);
  }

  leave() {
    this.#run(false);
  }

  /** @param {number} place */
  #seek(place) {
    this.#run(false);
    this.#show(place);
  }

  /** @param {boolean} running */
  #run(running) {
    window.clearTimeout(this.#timer);
    this.#timer = 0;
    if (running && this.frames[this.#at]?.final) this.#show(0);
    const frame = this.frames[this.#at];
    const next = () => {
      this.#show(this.#at + 1);
      this.#run(!this.frames[this.#at]?.final);
    };
    if (running && frame) this.#timer = window.setTimeout(next, readingTime(frame));
    this.#play.textContent = running ? 'Pause' : 'Play';
    this.#play.ariaLabel = running ? 'Pause the steps' : 'Play the steps';
  }

  /** @param {number} place */
  #show(place) {
    const frame = this.frames[place];
    if (!frame) return;
    const { report, board } = this.reading;
    this.#at = this.slider.valueAsNumber = place;
    this.slider.ariaValueText = frame.title;
    this.#place.textContent = `${place} / ${this.frames.length - 1}`;
    this.#tell(frame);
    const frames = lineage(frame);
    const table = growingTable(board, sureMarksOf(frames), sureMarksOf(frames.slice(0, -1)));
    fill(this.#answer, table && card('Answer', null, table));
    if (report.week) fill(this.#stage, weekTable(report.week, place));
    else this.#paint(frame, frames);
    if (report.cases && !report.week) this.#showCases(casesCard(report.cases, frame.clues));
    this.puzzle.light(frame.clues);
  }

  /** @param {HTMLElement} table takes the place of the last one, scrolled as far */
  #showCases(table) {
    const { scrollLeft = 0, scrollTop = 0 } = this.#cases.querySelector('.scroller') ?? {};
    fill(this.#cases, table);
    table.querySelector('.scroller')?.scrollTo(scrollLeft, scrollTop);
  }

  /** @param {Frame} frame */
  #tell({ title, text, technique, supposed, final }) {
    const { report } = this.reading;
    const tags = [technique, supposed && technique !== 'suppose' && 'within a supposition'].map(
      (tag) => tag && h('span', { class: 'tag' }, tag),
    );
    if (final) fill(this.#caption, verdict(report, replies(report)));
    else fill(this.#caption, h('p', {}, h('strong', {}, title), ' ', tags, ' ', text));
  }

  /** @type {(frame: Frame, frames: Frame[]) => void} */
  #paint(frame, frames) {
    const { board } = this.reading;
    const firm = marksOf(frames);
    /** @type {import('./grid.js').Picture['lights']} */
    const lights = new Map(frame.premises.map((fact) => [factKey(fact), 'premise']));
    if (!frame.final) for (const fact of frame.marks) lights.set(factKey(fact), 'new');
    this.grid.paint({ signs: board.crossed(firm), firm, sure: board.crossed(sureMarksOf(frames)), lights });
  }
}
