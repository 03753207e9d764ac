// Builds elements. Strings only ever become text nodes, so a puzzle full of markup stays text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] true is an attribute with no value; false and undefined are left out
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = h('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', action);
  return element;
}

/**
 * @param {(Child | Child[])[]} children
 * @param {() => unknown} submit
 */
export function form(children, submit) {
  const element = h('form', { class: 'form' }, ...children);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/**
 * @param {string} title
 * @param {Child} action stands beside the title
 * @param {(Child | Child[])[]} children
 */
export function card(title, action, ...children) {
  return h('section', { class: 'card' }, h('div', { class: 'card-head' }, h('h2', {}, title), action), ...children);
}

/**
 * A box that scrolls, and that the keyboard can therefore reach.
 * @param {string} label
 * @param {Child} content
 */
export function scroller(label, content) {
  return h('div', { class: 'scroller', role: 'group', 'aria-label': label, tabindex: 0 }, content);
}

/** @param {string} text for screen readers only */
export const unseen = (text) => h('span', { class: 'unseen' }, text);

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Scrolls one box, and not the page, just enough to show an element.
 * @param {Element} box
 * @param {Element} element
 * @param {{left: number, top: number}} [covered] how much of the box its sticky headings hide
 */
export function reveal(box, element, covered = { left: 0, top: 0 }) {
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  /** @type {(before: number, after: number) => number} */
  const shift = (before, after) => (before < 0 ? before - 8 : after > 0 ? Math.min(after + 24, before) : 0);
  box.scrollBy(
    shift(inner.left - outer.left - covered.left, inner.right - outer.left - box.clientWidth),
    shift(inner.top - outer.top - covered.top, inner.bottom - outer.top - box.clientHeight),
  );
}
