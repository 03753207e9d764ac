// The "New puzzle" dialog.

/** @import {App} from './app.js' */
/** @import {Bounds, Family, Menu} from './types.js' */
import { generate, Latest, menu } from './api.js';
import { dialog, openDialog } from './dialog.js';
import { fill, form, h } from './dom.js';
import { complain, notice } from './notices.js';
import { capital, messageOf, sentence } from './words.js';

/** @type {Record<string, string | number>} the last choices, so that "Play another" gives more of the same */
let wishes = { family: 'grid' };

const request = new Latest();
dialog.addEventListener('close', () => request.abandon());

/** @type {(label: string, wish: string, values: (string | number)[], usual: string | number) => HTMLElement} */
function choice(label, wish, values, usual) {
  const chosen = wishes[wish] ?? usual;
  const options = values.map((value) => h('option', { selected: value === chosen }, capital(String(value || 'any'))));
  const select = h('select', { id: `wish-${wish}` }, options);
  select.addEventListener('change', () => {
    wishes[wish] = values[select.selectedIndex] ?? usual;
  });
  return h('div', { class: 'field' }, h('label', { for: select.id }, label), select);
}

/** @type {(label: string, wish: string, bounds: Bounds) => HTMLElement} */
function amount(label, wish, { least, usual, most }) {
  const values = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  return choice(label, wish, values, usual);
}

/** @type {(family: Family, offers: Menu) => import('./dom.js').Child[]} */
function choices({ size, categories, themed }, { grades, themes }) {
  return [
    size && amount(categories ? 'Options in a list' : 'People', 'size', size),
    categories && amount('Lists', 'categories', categories),
    themed && choice('Grade', 'grade', ['', ...grades], ''),
    themed && choice('Theme', 'theme', ['', ...themes], ''),
  ];
}

/** @type {(app: App, progress: HTMLElement) => void} */
function make(app, progress) {
  fill(progress, h('p', { class: 'faint' }, 'Making a puzzle…'));
  request.start(
    (signal) => generate(wishes, signal),
    ({ text }) => {
      dialog.close();
      app.open(text, 'play');
    },
    (error) => fill(progress, notice('warn', messageOf(error))),
  );
}

/** @param {App} app */
export function openMaker(app) {
  menu().then((offers) => {
    const fields = h('div', { class: 'fields' });
    const kinds = offers.families.map((family) => {
      const radio = h('input', { type: 'radio', name: 'family', checked: family.name === wishes.family });
      if (radio.checked) fill(fields, choices(family, offers));
      radio.addEventListener('change', () => {
        wishes = { family: family.name };
        fill(fields, choices(family, offers));
      });
      return h(
        'label',
        { class: 'tile' },
        radio,
        h('strong', {}, family.title),
        ' ',
        h('span', {}, sentence(family.about)),
      );
    });
    const progress = h('div', { role: 'status' });
    const submit = h('div', { class: 'row' }, h('button', { class: 'primary' }, 'Make it'));
    const tiles = h('div', { class: 'tiles', role: 'radiogroup', 'aria-label': 'Family' }, kinds);
    openDialog(
      'New puzzle',
      form([tiles, fields, submit, progress], () => make(app, progress)),
    );
  }, complain);
}
