// Saved state, version 1. docs/web.md promises this format: add fields, but change none.

/** @import {Fact, ViewName} from './types.js' */

/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {string} text
 * @property {boolean} typed the user wrote or changed the text, so it is the last to be forgotten
 * @property {Fact[]} marks
 * @property {string[]} ticked labels of clues
 * @property {ViewName} view
 */

const KEY = 'nlsolve.v1';
const TAB_KEY = 'nlsolve.v1.tab';
const MOST_PUZZLES = 30;

/** @type {ViewName[]} */
export const VIEWS = ['paste', 'watch', 'play'];

/** @type {(value: unknown) => ViewName} */
export const asView = (value) => VIEWS.find((view) => view === value) ?? 'paste';

/** @type {(text: string, view: ViewName) => Saved} */
export function fresh(text, view) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { id, text, typed: false, marks: [], ticked: [], view };
}

/** @type {(value: unknown) => Record<string, unknown>} */
const asObject = (value) => (typeof value === 'object' ? { ...value } : {});

/** @type {(value: unknown) => unknown[]} */
const asList = (value) => (Array.isArray(value) ? value : []);

/** @type {(value: unknown) => Fact[]} */
function asFacts(value) {
  const { entity, attribute, value: sign } = asObject(value);
  const sound = typeof entity === 'string' && typeof attribute === 'string' && typeof sign === 'boolean';
  return sound ? [{ entity, attribute, value: sign }] : [];
}

/** @type {(value: unknown) => Saved[]} */
function asPuzzles(value) {
  const fields = asObject(value);
  const { id, text } = fields;
  if (typeof id !== 'string' || typeof text !== 'string') return [];
  const [marks, ticked] = [asList(fields.marks).flatMap(asFacts), asList(fields.ticked).map(String)];
  return [{ ...fields, id, text, marks, ticked, typed: fields.typed === true, view: asView(fields.view) }];
}

/** Reads whatever is sound of the saved state. The puzzles come latest first. */
export function load() {
  /** @type {Record<string, unknown>} */
  let state = {};
  try {
    state = asObject(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    // Storage is switched off or damaged. The page works without it.
  }
  return { ...state, version: 1, cross: state.cross !== false, puzzles: asList(state.puzzles).flatMap(asPuzzles) };
}

/** @type {(text: string, view: ViewName) => Saved} the saved puzzle that has a text, or else a new one */
export const recall = (text, view) => ({
  ...(load().puzzles.find((puzzle) => puzzle.text === text) ?? fresh(text, view)),
  view,
});

/** The puzzle that this tab had before a reload, or else the latest of any tab. */
export function resume() {
  const { puzzles } = load();
  const id = puzzles.length > 0 ? sessionStorage.getItem(TAB_KEY) : null;
  return (id === null ? puzzles[0] : puzzles.find((puzzle) => puzzle.id === id)) ?? fresh('', 'paste');
}

/**
 * Reads before it writes, so that two tabs keep each other's puzzles.
 * @param {Saved} puzzle
 * @returns {boolean} whether the browser took it
 */
export function save(puzzle) {
  const state = load();
  const others = state.puzzles.filter((other) => other.id !== puzzle.id);
  if (others.length >= MOST_PUZZLES) {
    // Index -1, when there is no untouched one, is the oldest.
    others.splice(
      others.findLastIndex((other) => !other.typed && other.marks.length === 0),
      1,
    );
  }
  return write({ ...state, puzzles: puzzle.text.trim() ? [puzzle, ...others] : others }, puzzle.id);
}

/** @param {string} id */
export function forget(id) {
  const state = load();
  write({ ...state, puzzles: state.puzzles.filter((puzzle) => puzzle.id !== id) });
}

/** @param {boolean} cross whether an O crosses out its row and column */
export const saveCross = (cross) => write({ ...load(), cross });

/** @type {(state: object, id?: string) => boolean} */
function write(state, id) {
  try {
    localStorage.setItem(KEY, JSON.stringify(state));
    if (id) sessionStorage.setItem(TAB_KEY, id);
    return true;
  } catch {
    return false;
  }
}
