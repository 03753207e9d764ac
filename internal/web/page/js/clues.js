// Clues as every view shows them: options tinted by category, and unread words underlined.

/** @import {Reading} from './reading.js' */
/** @import {Clue} from './types.js' */
import { h, reveal } from './dom.js';
import { markUp } from './spans.js';
import { count, oneLine } from './words.js';

const TINTS = 8;

/** @param {number} category */
export const tint = (category) => `tint-${category % TINTS}`;

/** @type {(reading: Reading, clue: Clue) => HTMLElement} */
export function clueText({ report, locate }, clue) {
  /** @type {(import('./types.js').Passage & {attributes: import('./dom.js').Attributes})[]} */
  const passages = (clue.mentions ?? []).map((mention) => ({
    ...mention,
    attributes: { class: `option ${tint(mention.category)}`, title: report.categories[mention.category]?.name },
  }));
  if (clue.problem) passages.unshift({ ...clue.problem, attributes: { class: 'unread-words' } });
  const whole = locate(clue.span);
  const source = report.board.text;
  if (oneLine(source.slice(whole.start, whole.end)) === clue.text) {
    const stretches = passages.map(({ span, attributes }) => ({ ...locate(span), attributes }));
    return h('span', { class: 'clue-text' }, markUp(source, stretches, whole));
  }
  // The source holds Markdown or the like, so the words are looked for in the cleaned clue.
  let from = 0;
  const stretches = passages.flatMap(({ text, attributes }) => {
    const start = clue.text.indexOf(text, from);
    if (start < 0) return [];
    if (attributes.title) from = start + text.length;
    return { start, end: start + text.length, attributes };
  });
  return h('span', { class: 'clue-text' }, markUp(clue.text || (clue.reading ?? ''), stretches));
}

/** @param {Clue} clue "story 2" is too long for the margin, and is shown as "s2". */
export function clueLabel({ label }) {
  const short = label.length > 3 ? label.replace(/^(\p{L})\p{L}* ?(\d*)$/u, '$1$2') : label;
  return h('span', { class: 'clue-label', title: `Clue ${label}` }, short);
}

/** The title, story, clues and questions that stand beside the grid. */
export class PuzzleCard {
  /**
   * @param {Reading} reading
   * @param {(clue: Clue) => Node} [wrap] makes a clue's line, if it is more than its label and text
   */
  constructor(reading, wrap = (clue) => h('div', { class: 'clue-line' }, clueLabel(clue), clueText(reading, clue))) {
    const { title, family, grade, clues, questions, board } = reading.report;
    this.items = new Map(clues.map((clue) => [clue.label, h('li', { class: 'clue' }, wrap(clue))]));
    this.body = h(
      'div',
      { class: 'puzzle-body', tabindex: 0, role: 'group', 'aria-label': 'Story and clues' },
      board.story.map((paragraph) => h('p', { class: 'story' }, paragraph)),
      h('ol', { class: 'clues', 'aria-label': 'Clues' }, [...this.items.values()]),
      questions.map((question) => h('p', { class: 'question' }, question.text)),
    );
    // Grades rank the techniques of grids, by which the simplest liar puzzle would be expert.
    const facts = [count(clues.length, 'clue'), family === 'grid' && grade].filter(Boolean).join(' · ');
    const head = h(
      'div',
      { class: 'puzzle-head' },
      h('h2', {}, title || 'Logic puzzle'),
      h('span', { class: 'faint' }, facts),
    );
    this.element = h('section', { class: 'card puzzle' }, head, this.body);
  }

  /** @param {string[]} labels the clues to light; the others go out */
  light(labels) {
    for (const [label, item] of this.items) item.ariaCurrent = labels.includes(label) ? 'true' : null;
    const first = this.items.get(labels[0] ?? '');
    if (first) reveal(this.body, first);
  }
}
