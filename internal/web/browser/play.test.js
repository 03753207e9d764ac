import assert from 'node:assert/strict';
import { example, PHONE, visit } from './harness.js';

const regatta = example('The Harbour Regatta');

visit('a puzzle is played to the end, with a mistake and a hint', async (me) => {
  await me.paste(regatta);
  await me.press('Play it yourself');
  assert.deepEqual(await me.answer(), ['Imogen||', 'Farid||', 'Noor||', 'Tobias||']);

  await me.cell('Imogen, Petrel').click({ button: 'right' });
  await me.press('Check my marks');
  await me.sees('1 mark is wrong.');
  await me.cell('Imogen, Petrel: yes, wrong').waitFor();
  await me.press('Rub it out');

  await me.press('Hint');
  await me.sees('Hint 1 of 3');
  assert.equal(await me.shown('.clue[aria-current]').count(), 1);
  await me.press('Tell me more');
  assert.equal(await me.shown('td.new').count(), 0);
  await me.press('Show the mark');
  const hinted = await me.shown('td.new').count();
  await me.press('Write it in');
  assert.ok(hinted > 0);
  assert.equal(await me.shown('td.o, td.x:not(.passing)').count(), hinted);

  const names = [
    'Imogen, Dunlin',
    'Farid, Skua',
    'Noor, Curlew',
    'Tobias, Petrel',
    'Imogen, 55',
    'Farid, 45',
    'Noor, 50',
  ];
  for (const name of names) await me.cell(name).click({ button: 'right' });
  await me.press('Check my marks');
  await me.sees('No mistakes');
  await me.cell('40 minutes, Petrel').click({ button: 'right' });
  await me.sees('You solved it!');
  assert.equal((await me.answer())[3], 'Tobias|Petrel|40 minutes');
});

visit('the keyboard alone marks cells, ticks clues and undoes', async (me) => {
  await me.paste(regatta);
  await me.button('Play').press('Enter');
  /** @param {string} selector */
  const tabTo = async (selector) => {
    for (let tabs = 0; (await me.page.locator(`${selector}:focus`).count()) === 0; tabs++) {
      assert.ok(tabs < 30, `Tab does not reach ${selector}`);
      await me.keys('Tab');
    }
  };
  await tabTo('.clue input');
  await me.keys('Space');
  assert.equal(await me.shown('.clue input:checked').count(), 1);
  await tabTo('.cell');
  await me.keys('x', 'ArrowRight', 'ArrowDown', 'o');
  await me.cell('Imogen, Curlew: no').waitFor();
  await me.cell('Farid, Dunlin: yes').waitFor();
  assert.equal(await me.shown('td.passing').count(), 6);
  await me.keys('Delete');
  await me.cell('Farid, Dunlin: blank').waitFor();
  await me.keys('Control+z', 'Control+z', 'Control+Shift+z');
  await me.cell('Farid, Dunlin: yes').waitFor();
  await tabTo('.switch input');
  await me.keys('Space');
  assert.equal(await me.shown('td.passing').count(), 0);
});

visit(
  'a new puzzle is played by touch',
  async (me) => {
    await me.press('New puzzle');
    await me.page.getByLabel('Options in a list').selectOption('3');
    await me.page.getByLabel('Lists', { exact: true }).selectOption('3');
    await me.press('Make it');
    const cell = me.shown('td.cell').first();
    for (const sign of ['no', 'yes', 'blank']) {
      await cell.tap();
      assert.match(String(await cell.getAttribute('aria-label')), new RegExp(`: ${sign}$`));
    }
    assert.equal(await me.shown('td.cell').count(), 27);
  },
  PHONE,
);

visit('a Lion and Unicorn puzzle is played by picking a day', async (me) => {
  await me.press('New puzzle');
  await me.page.getByLabel('Lion and Unicorn').check();
  const response = me.page.waitForResponse('**/api/generate');
  await me.press('Make it');
  const { reply: today } = await (await response).json();
  const other = today === 'Monday' ? 'Friday' : 'Monday';
  await me.press(other);
  await me.sees(`No, it is not ${other}.`);
  await me.sees(new RegExp(`on ${other}, but the statement is (true|false)`));
  assert.equal(await me.shown('.week').count(), 0);
  await me.press(today);
  await me.sees(`Yes, it is ${today}!`);
  assert.equal(await me.page.getByText('That fits.').count(), 2);
});
