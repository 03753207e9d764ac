// Playing a Lion and Unicorn puzzle: pick a day, and be told whether it is right, and why.

/** @import {Game} from './game.js' */
/** @import {DaySets, Week} from './types.js' */
import { button, card, fill, h } from './dom.js';
import { notice } from './notices.js';
import { dayName, weekTable } from './week.js';
import { capital } from './words.js';

/** @type {(sets: DaySets, day: string) => HTMLElement} */
function reason({ speaker, clue, lying, holds, fits }, day) {
  const conduct = `${capital(speaker)} ${lying.includes(day) ? 'lies' : 'tells the truth'} on ${day}`;
  const statement = `the statement is ${holds.includes(day)}`;
  const [fitting, failing] = speaker
    ? [`${conduct}, and ${statement}. That fits.`, `${conduct}, but ${statement}. That cannot be.`]
    : [`Clue ${clue} allows ${day}.`, `Clue ${clue} rules out ${day}.`];
  return h('p', {}, fits.includes(day) ? fitting : h('b', {}, failing));
}

export class DayPicker {
  #verdict = h('div', { role: 'status' });
  #sets = h('div');

  /**
   * @param {Week} week
   * @param {Game} game keeps the day that was picked, as an O
   * @param {() => void} another
   */
  constructor(week, game, another) {
    this.week = week;
    this.game = game;
    this.another = another;
    const entity = game.board.variables[0]?.name ?? '';
    /** @param {string} day */
    const pick = (day) => {
      game.rubOut(game.marks);
      game.write([{ entity, attribute: day, value: true }]);
    };
    this.buttons = new Map(week.days.map((day) => [day, button(dayName(day), () => pick(day))]));
    const days = h('div', { class: 'days', role: 'group', 'aria-label': 'Days' }, [...this.buttons.values()]);
    this.elements = [card('Pick the day', null, days, this.#verdict), this.#sets];
    this.draw();
  }

  draw() {
    const { speakers, possible } = this.week;
    const day = this.game.marks.findLast((mark) => mark.value)?.attribute;
    for (const [own, element] of this.buttons) element.ariaPressed = String(own === day);
    const right = day !== undefined && possible.includes(day);
    fill(this.#sets, right && card('The whole week', null, weekTable(this.week, speakers.length + 1)));
    if (!day) {
      fill(this.#verdict, h('p', { class: 'faint' }, 'On which day could all of this have been said?'));
      return;
    }
    const title = right
      ? possible.length > 1
        ? `It could be ${day}, but another day fits too.`
        : `Yes, it is ${day}!`
      : `No, it is not ${day}.`;
    const again = right && h('div', { class: 'row' }, button('Play another', this.another, { class: 'small' }));
    fill(
      this.#verdict,
      notice(
        right ? 'good' : 'bad',
        title,
        speakers.map((sets) => reason(sets, day)),
        again,
      ),
    );
  }
}
