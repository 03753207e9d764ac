// What the Play view says of the player's marks: hints in three strengths, and the verdict of a check.

/** @import {Game} from './game.js' */
/** @import {Picture} from './grid.js' */
/** @import {Checked, Fact, Hint, Report, Step} from './types.js' */
import { replies } from './answer.js';
import { factKey } from './board.js';
import { button, h } from './dom.js';
import { notice, verdict } from './notices.js';
import { count } from './words.js';

/** @typedef {{message: HTMLElement, lights?: Picture['lights'], clues?: string[]}} Advice */

/** @type {(facts: Fact[], light: 'new' | 'premise' | 'wrong') => [string, typeof light][]} */
const lit = (facts, light) => facts.map((fact) => [factKey(fact), light]);

/** @type {(steps: Step[]) => HTMLElement} */
const chain = (steps) =>
  h(
    'ol',
    { class: 'chain' },
    steps.map((step) => h('li', {}, step.steps ? [step.reason, chain(step.steps), step.conclusion] : step.text)),
  );

/**
 * @param {Hint} hint
 * @param {number} strength 1 says where to look, 2 what to see there, and 3 the mark
 * @param {Game} game
 * @param {() => void} stronger
 * @returns {Advice}
 */
export function hintAdvice({ look, reason, mark, wrong, steps: [step] }, strength, game, stronger) {
  if (!reason && !mark) return { message: notice('info', look) };
  const apply = () => (wrong ? game.rubOut([wrong]) : game.write(step?.marks ?? []));
  const next = ['Tell me more', 'Show the mark', wrong ? 'Rub it out' : 'Write it in'][strength - 1];
  const message = notice(
    'info',
    `Hint ${strength} of 3`,
    h('p', {}, look, ' ', strength > 1 && reason),
    strength > 2 && [step?.steps && chain(step.steps), h('p', {}, h('b', {}, mark))],
    h('div', { class: 'row' }, button(next, strength > 2 ? apply : stronger, { class: 'small' })),
  );
  const lights = new Map([
    ...lit(strength > 1 && step ? step.premises : [], 'premise'),
    ...lit(strength > 2 && step ? step.marks : [], 'new'),
    ...lit(strength > 1 && wrong ? [wrong] : [], 'wrong'),
  ]);
  return { message, lights, clues: step?.clue && (strength > 1 || !wrong) ? [step.clue] : [] };
}

/** @type {(checked: Checked, report: Report, game: Game, another: () => void) => Advice} */
export function checkAdvice({ status, wrong, complete }, report, game, another) {
  if (status !== 'solved' && status !== 'ambiguous') {
    return { message: verdict(report, h('p', {}, 'So your marks cannot be checked.')) };
  }
  if (complete) {
    const title = status === 'solved' ? 'You solved it!' : 'You found all that the clues settle.';
    return {
      message: notice(
        'good',
        title,
        replies(report),
        h('div', { class: 'row' }, button('Play another', another, { class: 'small' })),
      ),
    };
  }
  if (wrong.length > 0) {
    const rubOut = button(wrong.length > 1 ? 'Rub them out' : 'Rub it out', () => game.rubOut(wrong), {
      class: 'small',
    });
    const title = `${count(wrong.length, 'mark')} ${wrong.length > 1 ? 'are' : 'is'} wrong.`;
    return { message: notice('bad', title, h('div', { class: 'row' }, rubOut)), lights: new Map(lit(wrong, 'wrong')) };
  }
  const made = game.marks.length;
  return {
    message:
      made > 0
        ? notice('good', `No mistakes in ${count(made, 'mark')} so far.`)
        : notice('info', 'There are no marks to check yet.'),
  };
}
