import assert from 'node:assert/strict';
import { example, visit } from './harness.js';

const regatta = example('The Harbour Regatta');

visit('a pasted puzzle is solved, with its options tinted and its clues read back', async (me) => {
  await me.paste(regatta.replace('Four skippers', 'Four 🚤 skippers from Åland'));
  await me.sees('This is the only solution.');
  assert.deepEqual(await me.answer(), [
    'Imogen|Dunlin|55 minutes',
    'Farid|Skua|45 minutes',
    'Noor|Curlew|50 minutes',
    'Tobias|Petrel|40 minutes',
  ]);
  assert.equal(await me.shown('.reply strong').textContent(), 'Farid');
  const clue = me.shown('.clue').nth(2);
  assert.deepEqual(await clue.locator('[title=Boats]').allTextContents(), ['Petrel', 'Curlew']);
  assert.match(await clue.locator('.meaning').innerText(), /Imogen is not Petrel/);
});

visit('an unread clue is underlined, and can be fixed in place and unfixed', async (me) => {
  const broken = regatta.replace('10 minutes more than', 'hardly more than');
  await me.paste(broken);
  await me.sees('Not fully read');
  assert.match(await me.shown('.clue .unread-words').innerText(), /hardly/);
  assert.match(await me.shown('#backdrop .unread-words').innerText(), /hardly/);
  assert.match(await me.shown('.problem').innerText(), /hardly/);
  await me.press('Fix clue 1');
  await me.page.getByLabel('Wording of clue 1').fill('Noor took 10 minutes more than the skipper of the Petrel.');
  await me.keys('Enter');
  await me.sees('This is the only solution.');
  assert.equal(await me.box.inputValue(), regatta);
  await me.press('Undo');
  await me.sees('Not fully read');
  assert.equal(await me.box.inputValue(), broken);
});

visit('clashing clues are lit together', async (me) => {
  await me.paste(regatta.replace('Farid took less time than Noor', 'Imogen sailed the Curlew'));
  await me.sees('No solution');
  assert.deepEqual(await me.shown('.clash .clue-label').allTextContents(), ['3', '5']);
  assert.equal(await me.shown('#backdrop .clashing').count(), 2);
});

visit('guessed categories are corrected in place', async (me) => {
  await me.page.getByRole('button', { name: 'Quince Lane' }).click();
  await me.press('Correct the categories');
  await me.page.getByLabel('Name of pets').fill('animals');
  await me.press('Use these lists');
  await me.page.getByRole('columnheader', { name: 'animals' }).waitFor();
  await me.sees('This is the only solution.');
  assert.match(await me.box.inputValue(), /\nanimals: tortoise, parrot, rabbit\n\n1\. Piet/);
  assert.equal(await me.shown('.lists .tag').count(), 0);
});

visit('markup stays text in every view, and on paper', async (me) => {
  const markup = '<img src=x onerror=alert(1)>';
  const puzzle = JSON.parse(
    await (await me.page.request.post(`${me.page.url()}api/convert`, { data: { text: regatta, to: 'json' } })).text(),
  );
  await me.paste(
    JSON.stringify(puzzle).replaceAll('Skua', markup).replaceAll('The Harbour Regatta', '</style><b id=bold>'),
  );
  for (const view of ['Paste', 'Watch', 'Play']) {
    await me.press(view);
    await me.shown('.chip, th').filter({ hasText: markup }).first().waitFor();
  }
  await me.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.equal(await me.page.locator('#sheet h1').textContent(), '</style><b id=bold>');
  assert.equal(await me.page.locator('main img, #bold').count(), 0);
});

visit(
  'text that is no puzzle, and a server that has gone, are told plainly',
  async (me) => {
    await me.paste('{"version": 99}');
    await me.sees(/version/);
    await me.page.route('**/api/explain', (route) => route.abort());
    await me.paste(regatta);
    await me.sees('The server does not answer');
    await me.page.unrouteAll();
    await me.press('Try again');
    await me.sees('This is the only solution.');
  },
  { expected: /Failed to load resource/ },
);
