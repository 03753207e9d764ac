// Turns the server's spans, which count UTF-8 bytes, into places in a string, and marks them up.

/** @import {Attributes} from './dom.js' */
/** @import {Span} from './types.js' */
import { h } from './dom.js';

/** @typedef {Span & {attributes: Attributes}} Stretch counted in the string's own units */

/**
 * @param {string} text
 * @returns {(span: Span) => Span}
 */
export function locator(text) {
  const bytes = new TextEncoder().encode(text);
  const places = new Uint32Array(bytes.length + 1);
  let place = 0;
  bytes.forEach((byte, i) => {
    const continues = (byte & 0xc0) === 0x80;
    if (!continues) place += byte >= 0xf0 ? 2 : 1;
    places[i + 1] = place;
  });
  return ({ start, end }) => ({ start: places[start] ?? text.length, end: places[end] ?? text.length });
}

/**
 * Wraps stretches of a text in elements. One that starts inside another is nested, and cut off at its end.
 * @param {string} text
 * @param {Stretch[]} stretches
 * @param {Span} [within]
 */
export function markUp(text, stretches, within = { start: 0, end: text.length }) {
  const waiting = stretches
    .filter(({ start, end }) => start < end && end > within.start)
    .sort((a, b) => b.start - a.start || a.end - b.end);
  let at = within.start;
  /** @type {(end: number) => (Node | string)[]} */
  const upTo = (end) => {
    const nodes = [];
    for (let next = waiting.at(-1); next && next.start < end; next = waiting.at(-1)) {
      waiting.pop();
      nodes.push(text.slice(at, Math.max(at, next.start)));
      at = Math.max(at, next.start);
      nodes.push(h('span', next.attributes, upTo(Math.min(next.end, end))));
    }
    nodes.push(text.slice(at, end));
    at = Math.max(at, end);
    return nodes;
  };
  return upTo(within.end);
}
