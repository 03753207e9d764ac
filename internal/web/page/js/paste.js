// The Paste view: the verdict, the answer, and how the text was read.

/** @import {App} from './app.js' */
/** @import {Reading} from './reading.js' */
/** @import {Clue, Problem} from './types.js' */
import { finalTable, replies } from './answer.js';
import { clueLabel, clueText, tint } from './clues.js';
import { clueForm, guessedLists, listsForm } from './corrections.js';
import { button, card, fill, h } from './dom.js';
import { notice, verdict } from './notices.js';
import { sentence } from './words.js';

export class PasteView {
  /** @type {Map<string, () => void>} opens a clue's form, by its label */
  #editClue = new Map();
  /** @type {(() => void) | undefined} */
  #editLists;

  /**
   * @param {App} app
   * @param {Reading} reading
   * @param {HTMLElement} root
   */
  constructor(app, reading, root) {
    this.app = app;
    this.reading = reading;
    const { report } = reading;
    const [lists, clues] = [this.#lists(), this.#clues()];
    const answer = [...replies(report), ...finalTable(report)];
    fill(
      root,
      report.categories.length > 0 || !report.problems ? this.#verdict() : null,
      report.problems?.map((problem) => this.#problem(problem)),
      answer.length > 0 && card(report.status === 'solved' ? 'Answer' : 'Known so far', null, answer),
      this.#assumptions(),
      lists,
      clues,
      this.#passedOver(),
    );
  }

  #verdict() {
    const { status, clues, steps, differences } = this.reading.report;
    const unread = clues.find((clue) => clue.problem);
    const fix = unread && this.#editClue.get(unread.label);
    const watch = status === 'contradictory' ? 'Watch the clash' : 'Watch the steps';
    const actions = [
      fix && button(`Fix clue ${unread.label}`, fix, { class: 'small' }),
      !unread && steps.length > 0 && button(watch, () => this.app.go('watch'), { class: 'small' }),
      status === 'solved' && button('Play it yourself', () => this.app.go('play'), { class: 'small' }),
    ];
    const settle =
      differences?.settle_text && h('p', {}, 'One more clue would settle it: ', h('q', {}, differences.settle_text));
    return verdict(this.reading.report, settle, actions.some(Boolean) && h('div', { class: 'row' }, actions));
  }

  /** @param {Problem} problem one that belongs to no clue */
  #problem({ line, text, span, message, suggestion }) {
    const show = () => this.app.editor.select(this.reading.locate(span));
    return notice(
      'warn',
      sentence(message),
      suggestion && h('p', {}, suggestion),
      text &&
        this.reading.editable &&
        h('div', { class: 'row' }, button(`Go to line ${line}`, show, { class: 'small' })),
    );
  }

  /**
   * Makes a button that shows a form in place of some content, and that gets the focus back afterwards.
   * @param {HTMLElement} content
   * @param {(close: () => void) => HTMLFormElement} makeForm
   * @param {{text: string, label: string, id: string}} names
   */
  #opener(content, makeForm, { text, label, id }) {
    /** @type {HTMLFormElement | undefined} */
    let shown;
    const close = () => {
      shown?.replaceWith(content);
      shown = undefined;
      element.focus();
    };
    const open = () => {
      shown ??= makeForm(close);
      content.replaceWith(shown);
      /** @type {HTMLElement | null} */ (shown.querySelector('textarea, input'))?.focus();
    };
    const element = button(text, open, { class: 'quiet small', 'aria-label': label, id });
    return { element, open };
  }

  /** @type {(focus: string) => import('./corrections.js').Rewrite} */
  #rewrite(focus) {
    return (span, words) => this.app.rewrite(this.reading, span, words, focus);
  }

  #lists() {
    const shown = this.reading.board.lists.filter((list) => !list.hidden);
    const entries = shown.flatMap(({ name, index, members, guessed }) => [
      h(
        'dt',
        { class: tint(index) },
        h('span', { class: 'shaped' }, name),
        guessed && h('span', { class: 'tag' }, 'guessed'),
      ),
      h(
        'dd',
        { class: tint(index) },
        members.map(({ label }) => h('span', { class: 'chip' }, label)),
      ),
    ]);
    const content = h('dl', { class: 'lists' }, entries);
    if (!this.reading.editable || guessedLists(this.reading).length === 0)
      return shown.length > 0 && card('Categories', null, content);
    const names = { text: 'Correct', label: 'Correct the categories', id: 'correct-lists' };
    const { element, open } = this.#opener(
      content,
      (close) => listsForm(this.reading, this.#rewrite(names.id), close),
      names,
    );
    this.#editLists = open;
    return card('Categories', element, content);
  }

  #clues() {
    const items = this.reading.report.clues.map((clue, i) => this.#clue(clue, `edit-clue-${i}`));
    return (
      items.length > 0 &&
      card('How each clue was read', null, h('ol', { class: 'clues read', 'aria-label': 'Clues' }, items))
    );
  }

  /** @type {(clue: Clue, id: string) => HTMLElement} */
  #clue(clue, id) {
    const { label, problem } = clue;
    const rivals = this.reading.report.conflict?.includes(label)
      ? this.reading.report.conflict.filter((other) => other !== label)
      : null;
    const words = clueText(this.reading, clue);
    const names = { text: 'Edit', label: `Edit clue ${label}`, id };
    const edit =
      this.reading.editable &&
      this.#opener(words, (close) => clueForm(this.reading, clue, this.#rewrite(id), close), names);
    if (edit) this.#editClue.set(label, edit.open);
    const notes = [
      problem && h('p', { class: 'problem' }, h('strong', {}, sentence(problem.message)), ' ', problem.suggestion),
      !problem && h('p', { class: 'meaning' }, clue.reading),
      rivals &&
        h(
          'p',
          { class: 'problem' },
          h('strong', {}, rivals.length > 0 ? `Clashes with ${rivals.join(', ')}.` : 'Cannot hold.'),
        ),
    ];
    const line = h(
      'div',
      { class: 'clue-line' },
      clueLabel(clue),
      h('div', { class: 'clue-main' }, words, notes),
      edit ? edit.element : null,
    );
    return h('li', { class: `clue${problem ? ' unread' : ''}${rivals ? ' clash' : ''}` }, line);
  }

  #assumptions() {
    const { assumptions, doubts = [] } = this.reading.report;
    const open = doubts
      .filter((doubt) => doubt.open)
      .map(({ words, taken, rival }) => `"${words}" may mean ${taken}, or ${rival}.`);
    const items = [...open, ...assumptions].map((text) => {
      const remedy = this.#remedy(text);
      return h('li', {}, h('span', {}, text), remedy && button(remedy.label, remedy.open, { class: 'quiet small' }));
    });
    return items.length > 0 && card('Assumptions', null, h('ul', { class: 'assumptions' }, items));
  }

  /**
   * An assumption that quotes words is put right by rewording them, and any other by giving the lists.
   * @param {string} assumption
   */
  #remedy(assumption) {
    const { report, text, editable } = this.reading;
    const quoted = assumption.match(/"(.+?)"/)?.[1]?.toLowerCase();
    if (!editable) return undefined;
    if (!quoted && this.#editLists) return { label: 'Correct', open: this.#editLists };
    const doubted = report.doubts?.find((doubt) => doubt.words.toLowerCase() === quoted)?.clues[0];
    const label = doubted ?? report.clues.find((clue) => quoted && clue.text.toLowerCase().includes(quoted))?.label;
    const open = this.#editClue.get(label ?? '');
    if (open) return { label: `Reword clue ${label}`, open };
    const start = quoted ? text.toLowerCase().indexOf(quoted) : -1;
    const span =
      quoted && start >= 0 ? { start, end: start + quoted.length } : { start: text.length, end: text.length };
    return { label: 'Edit the text', open: () => this.app.editor.select(span) };
  }

  #passedOver() {
    const passages = this.reading.report.passed_over ?? [];
    const list = h(
      'ul',
      {},
      passages.map(({ text }) => h('li', {}, text)),
    );
    const summary = h('summary', {}, `Passed over, as saying nothing of the options (${passages.length})`);
    return passages.length > 0 && h('details', { class: 'card passed' }, summary, list);
  }
}
