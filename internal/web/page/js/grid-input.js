// Lets a grid be marked by mouse, touch and keyboard.

/** @import {Cell} from './board.js' */
/** @import {Grid} from './grid.js' */

/** @typedef {'cycle' | 'x' | 'o' | 'blank'} Stroke */

/** @type {Record<string, Stroke>} */
const STROKES = { ' ': 'cycle', enter: 'cycle', x: 'x', o: 'o', backspace: 'blank', delete: 'blank' };

/** @type {Record<string, [down: number, right: number]>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/** @type {(grid: Grid, mark: (cell: Cell, stroke: Stroke) => void) => void} */
export function takeInput(grid, mark) {
  grid.box.removeAttribute('tabindex');
  grid.element.classList.add('playable');
  /** @type {(event: Event, stroke: Stroke | undefined) => void} */
  const strike = (event, stroke) => {
    const cell = grid.cellAt(event.target);
    if (!cell || !stroke) return;
    event.preventDefault();
    mark(cell, stroke);
  };
  grid.box.addEventListener('click', (event) => strike(event, 'cycle'));
  grid.box.addEventListener('contextmenu', (event) => strike(event, 'o'));
  grid.box.addEventListener('keydown', (event) => plain(event) && strike(event, STROKES[event.key.toLowerCase()]));
  for (const table of grid.tables) rove(grid, table);
}

/** @param {KeyboardEvent} event */
export const plain = (event) => !event.ctrlKey && !event.metaKey && !event.altKey;

/**
 * Makes a table one stop for Tab, with the arrow keys moving inside it.
 * @type {(grid: Grid, table: HTMLTableElement) => void}
 */
function rove(grid, table) {
  table.role = 'grid';
  const rows = [...table.querySelectorAll('tbody tr')].map((row) => [...row.querySelectorAll('td')]);
  const cells = rows.flat();
  /** @param {EventTarget | null | undefined} current */
  const stopAt = (current) => {
    for (const cell of cells) cell.tabIndex = cell === current ? 0 : -1;
  };
  stopAt(cells[0]);
  table.addEventListener('focusin', (event) => stopAt(event.target));
  table.addEventListener('keydown', (event) => {
    const move = MOVES[event.key.toLowerCase()];
    const from = /** @type {HTMLTableCellElement} */ (event.target);
    if (!move || !plain(event)) return;
    event.preventDefault();
    const r = rows.findIndex((row) => row.includes(from));
    const [row = [], column = 0] = [rows[r + move[0]], rows[r]?.indexOf(from)];
    const to = move[0] === 0 ? row[Math.max(0, Math.min(row.length - 1, column + move[1]))] : row[column];
    to?.focus();
    if (to) grid.reveal(to);
  });
}
