// Printing. What goes on paper is the sheet that "convert --to html" writes, and not the screen.

import { byId } from './dom.js';

/** @typedef {{createHTML: (markup: string) => string}} MarkupPolicy */
/** @type {Window & {trustedTypes?: {createPolicy: (name: string, rules: MarkupPolicy) => MarkupPolicy}}} */
const browser = window;

/** The one place where markup is parsed: the server has escaped the puzzle's words in it. */
const asIs = { createHTML: (/** @type {string} */ markup) => markup };
const policy = browser.trustedTypes?.createPolicy('sheet', asIs) ?? asIs;

const paper = byId('sheet').attachShadow({ mode: 'open' });

/** @param {string} sheet a whole page, whose inline style is adopted since the content security policy forbids it as it is */
function lay(sheet) {
  const style = new CSSStyleSheet();
  style.replaceSync(
    sheet.slice(sheet.indexOf('<style>') + '<style>'.length, sheet.indexOf('</style>')).replace(/^body /m, 'main '),
  );
  paper.adoptedStyleSheets = [style];
  paper.innerHTML = policy.createHTML(sheet.slice(sheet.indexOf('<main>')));
  document.body.classList.add('printing');
}

/** @param {string} sheet */
export function print(sheet) {
  lay(sheet);
  window.print();
}

/**
 * Gives the browser's own Print command the same sheet.
 * @param {() => {text: string, solved: boolean} | undefined} wanted
 */
export function printSheets(wanted) {
  window.addEventListener('afterprint', () => {
    paper.replaceChildren();
    document.body.classList.remove('printing');
  });
  window.addEventListener('beforeprint', () => {
    const puzzle = wanted();
    if (!puzzle || paper.hasChildNodes()) return;
    // The browser prints as soon as this returns, so the request cannot be asynchronous.
    const request = new XMLHttpRequest();
    request.open('POST', 'api/convert', false);
    request.send(JSON.stringify({ ...puzzle, to: 'html' }));
    if (request.status === 200) lay(request.responseText);
  });
}
