// The table of cases: each statement of a liar puzzle tried on every way that things could stand.

/** @import {Case, Cases} from './types.js' */
import { card, h, scroller, unseen } from './dom.js';
import { capital } from './words.js';

/**
 * @param {Cases} cases
 * @param {string[]} lit the labels of the clues whose columns are picked out
 */
export function casesCard({ unknowns, statements, rows }, lit) {
  /** @param {number} i */
  const classes = (i) => `said${i === 0 ? ' first' : ''}${lit.includes(statements[i]?.clue ?? '') ? ' lit' : ''}`;
  const head = h(
    'tr',
    {},
    unknowns.map((name) => h('th', { scope: 'col' }, capital(name))),
    statements.map(({ clue, speaker }, i) =>
      h('th', { scope: 'col', class: classes(i) }, capital(speaker), h('small', {}, `clue ${clue}`)),
    ),
    h('th', { scope: 'col', class: 'first' }, 'Case'),
  );
  /** @param {Case} row */
  const line = ({ options, verdicts, fits }) =>
    h(
      'tr',
      { class: fits && 'fits' },
      options.map((own) => h('td', {}, own.join(', '))),
      verdicts.map((verdict, i) => {
        const word = String(verdict.true);
        return h('td', { class: classes(i) }, verdict.fits ? word : [h('s', {}, word), unseen(', which cannot be')]);
      }),
      h('td', { class: 'first' }, fits ? '✓ fits' : 'ruled out'),
    );
  const table = h('table', { class: 'table cases' }, h('thead', {}, head), h('tbody', {}, rows.map(line)));
  const key =
    'A case fits if its true and false statements keep the rules. A struck-out one is what its speaker could not say.';
  return card('Table of cases', null, scroller('Table of cases', table), h('p', { class: 'faint' }, key));
}
