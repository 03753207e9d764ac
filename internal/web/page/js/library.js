// The examples, and the puzzles that this browser remembers.

/** @import {App} from './app.js' */
/** @import {Saved} from './storage.js' */
import { menu } from './api.js';
import { dialog, openDialog } from './dialog.js';
import { button, fill, h } from './dom.js';
import { openMaker } from './maker.js';
import { complain } from './notices.js';
import { forget, load } from './storage.js';
import { count } from './words.js';

/** @type {(title: string, about: string, action: () => void) => HTMLElement} */
function tile(title, about, action) {
  const choose = () => {
    dialog.close();
    action();
  };
  return button([h('strong', {}, title), ' ', h('span', {}, about)], choose, { class: 'tile' });
}

/** @param {App} app */
function exampleTiles(app) {
  const tiles = h('div', { class: 'tiles' });
  menu().then(({ examples }) => {
    fill(
      tiles,
      examples.map(({ title, about, text }) => tile(title, about, () => app.open(text, app.puzzle.view))),
    );
  }, complain);
  return tiles;
}

/** @param {App} app what a view shows while there is no puzzle */
export function welcome(app) {
  const pasting = app.puzzle.view === 'paste';
  return h(
    'div',
    { class: 'welcome' },
    h('h2', {}, pasting ? 'Logic puzzles, read in plain English' : 'First, a puzzle'),
    h(
      'p',
      {},
      pasting
        ? 'Paste one to see it solved as you type, watch the reasoning step by step, or play it yourself. Or start from an example.'
        : 'Choose an example, have a new one made, or paste your own.',
    ),
    exampleTiles(app),
    h(
      'div',
      { class: 'row' },
      button('Make me a puzzle', () => openMaker(app), { class: 'primary' }),
      !pasting && button('Paste my own', () => app.go('paste')),
    ),
  );
}

/** @type {(app: App, puzzle: Saved) => HTMLElement} */
function recentItem(app, puzzle) {
  const [title = '', ...rest] = puzzle.text.trim().slice(0, 300).split('\n');
  const about = puzzle.marks.length > 0 ? count(puzzle.marks.length, 'mark') : rest.join(' ');
  const remove = () => {
    forget(puzzle.id);
    item.remove();
    dialog.querySelector('button')?.focus();
  };
  const item = h(
    'li',
    {},
    tile(title, about, () => app.resume(puzzle)),
    button('Forget', remove, { class: 'quiet small', 'aria-label': `Forget ${title}` }),
  );
  return item;
}

/** @param {App} app */
export function openLibrary(app) {
  const recent = load().puzzles.filter((puzzle) => puzzle.id !== app.puzzle.id);
  const items = recent.map((puzzle) => recentItem(app, puzzle));
  openDialog(
    'Examples',
    exampleTiles(app),
    items.length > 0 && [h('h3', {}, 'Your recent puzzles'), h('ul', { class: 'recent' }, items)],
  );
}
