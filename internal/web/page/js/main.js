// Starts the page, and wires up its frame.

import { App } from './app.js';
import { dialog } from './dialog.js';
import { byId } from './dom.js';
import { openExports } from './exports.js';
import { openLibrary } from './library.js';
import { isLink, readLink } from './link.js';
import { openMaker } from './maker.js';
import { complain, toast } from './notices.js';
import { printSheets } from './print.js';
import { openShare } from './share.js';
import { resume, VIEWS } from './storage.js';

const app = new App();

/** @type {(id: string, action: () => unknown) => void} */
const onClick = (id, action) => byId(id).addEventListener('click', action);

/** @param {() => Promise<void>} open */
const withPuzzle = (open) => () =>
  app.puzzle.text.trim() ? open().catch(complain) : toast('Paste or choose a puzzle first.');

for (const view of VIEWS) onClick(`to-${view}`, () => app.go(view));
onClick('clear', () => app.clear());
onClick('open-library', () => openLibrary(app));
onClick('open-maker', () => openMaker(app));
onClick(
  'open-share',
  withPuzzle(() => openShare(app.puzzle)),
);
onClick(
  'open-exports',
  withPuzzle(() => openExports(app.puzzle.text)),
);
window.addEventListener('focus', () => app.catchUp());
document.addEventListener('keydown', (event) => dialog.open || app.key(event));

printSheets(() => {
  const report = app.reading?.report;
  if (!report || report.categories.length === 0) return undefined;
  return { text: app.puzzle.text, solved: app.puzzle.view !== 'play' && report.rows.length > 0 };
});

/** @param {string} address */
async function follow(address) {
  const { text, view } = await readLink(address);
  app.open(text, view);
}

app.editor.box.addEventListener('paste', (event) => {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!isLink(pasted)) return;
  event.preventDefault();
  follow(pasted).catch(complain);
});

/** Opens the link in the address bar, and takes it out, or a reload would undo later edits. */
async function followAddress() {
  const { hash, pathname } = location;
  history.replaceState(null, '', pathname);
  await follow(hash);
}

window.addEventListener('hashchange', () => isLink(location.hash) && followAddress().catch(complain));

if (isLink(location.hash)) {
  followAddress().catch((error) => {
    app.resume(resume());
    complain(error);
  });
} else {
  app.resume(resume());
}
