// The "Export" dialog.

/** @import {Format} from './types.js' */
import { convert, menu } from './api.js';
import { dialog, openDialog } from './dialog.js';
import { button, fill, h } from './dom.js';
import { notice } from './notices.js';
import { print } from './print.js';
import { capital, messageOf } from './words.js';

/** @param {File} file */
function download(file) {
  const address = URL.createObjectURL(file);
  h('a', { href: address, download: file.name }).click();
  window.setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @param {string} text */
export async function openExports(text) {
  const outcome = h('div', { role: 'status' });
  /** @type {(label: string, name: string, action: () => Promise<void>) => HTMLElement} */
  const offer = (label, name, action) => {
    const attempt = () => {
      fill(outcome);
      action().catch((error) => fill(outcome, notice('warn', messageOf(error))));
    };
    return button(label, attempt, { class: 'small', 'aria-label': `${label}: ${name}` });
  };
  /** @type {(name: string, about: string, offers: HTMLElement[]) => HTMLElement} */
  const line = (name, about, offers) =>
    h('li', {}, h('div', {}, h('strong', {}, name), h('p', { class: 'faint' }, capital(about))), offers);
  /** @param {Format} format */
  const formatLine = ({ name, about, solvable }) => {
    /** @param {boolean} solved */
    const save = (solved) => () => convert(text, name, solved).then(download);
    const offers = solvable
      ? [offer('Blank', name, save(false)), offer('Solved', name, save(true))]
      : [offer('Download', name, save(false))];
    return line(name.toUpperCase(), about, offers);
  };
  /** @param {boolean} solved */
  const printing = (solved) => async () => {
    const sheet = await (await convert(text, 'html', solved)).text();
    dialog.close();
    print(sheet);
  };
  const paper = line('Print', 'the clues and the grid, on paper', [
    offer('Blank', 'print', printing(false)),
    offer('Solved', 'print', printing(true)),
  ]);
  openDialog('Export', outcome, h('ul', { class: 'formats' }, paper, (await menu()).formats.map(formatLine)));
}
