// The strip of the week: the sets of days behind a Lion and Unicorn puzzle.

/** @import {DaySets, Week} from './types.js' */
import { h, scroller, unseen } from './dom.js';
import { capital } from './words.js';

/** @param {string} day in full, but for a narrow screen */
export const dayName = (day) => [
  h('span', { class: 'day-short', 'aria-hidden': 'true' }, day.slice(0, 3)),
  h('span', { class: 'day-long' }, day),
];

/**
 * @param {Week} week
 * @param {number} reached how many speakers are worked out; one more than there are fills the last row
 */
export function weekTable({ days, speakers, possible }, reached) {
  /** @type {(name: string, set: string[], shown: boolean, result?: boolean) => HTMLElement} */
  const row = (name, set, shown, result = false) => {
    /** @param {string} day */
    const cell = (day) => {
      const member = shown && set.includes(day);
      const sign = member ? h('span', { 'aria-hidden': 'true' }, result ? '✓' : '●') : null;
      return h('td', { class: member && 'member' }, sign, unseen(shown ? (member ? 'yes' : 'no') : 'not yet known'));
    };
    return h('tr', { class: result && 'result' }, h('th', { scope: 'row' }, name), days.map(cell));
  };
  /** @type {(sets: DaySets, i: number) => HTMLElement} */
  const speaker = (sets, i) =>
    h(
      'tbody',
      { class: i === reached - 1 && 'current' },
      h(
        'tr',
        {},
        h('th', { scope: 'rowgroup', colspan: days.length + 1 }, capital(sets.speaker || `clue ${sets.clue}`)),
      ),
      sets.speaker && [row('Lies', sets.lying, true), row('Statement is true', sets.holds, i < reached)],
      row(sets.speaker ? 'Could say it' : 'Allows', sets.fits, i < reached, true),
    );
  const done = reached > speakers.length;
  const table = h(
    'table',
    { class: 'table week' },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        h('td'),
        days.map((day) => h('th', { scope: 'col' }, dayName(day))),
      ),
    ),
    speakers.map(speaker),
    h('tfoot', { class: done && 'current' }, row('Fits them all', possible, done, true)),
  );
  return scroller('Days of the week', table);
}
