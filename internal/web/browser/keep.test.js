import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { example, server, Visitor, visit } from './harness.js';

const regatta = example('The Harbour Regatta');
const kites = 'Names: Zoë, Jon\nKites: box, sled\n\n1. Zoë flew the box.\n';

visit('text, marks and ticks survive a reload, and another paste', async (me) => {
  await me.paste(regatta);
  await me.press('Play');
  await me.cell('Noor, Skua').click();
  await me.page.getByRole('checkbox', { name: 'Farid took less time' }).check();
  await me.page.reload();
  await me.cell('Noor, Skua: no').waitFor();
  assert.ok(await me.page.getByRole('checkbox', { name: 'Farid took less time' }).isChecked());

  await me.paste(kites);
  await me.press('Examples');
  await me.page.getByRole('button', { name: 'The Harbour Regatta 1 mark' }).click();
  assert.equal(await me.box.inputValue(), regatta);
  await me.press('Play');
  await me.cell('Noor, Skua: no').waitFor();
});

visit('a link carries a puzzle to someone else, without its answer', async (me, stranger) => {
  await me.paste(kites);
  await me.press('Share');
  await me.page.getByLabel('To play').check();
  const field = me.page.getByRole('textbox', { name: 'Link' });
  while (!(await field.inputValue()).includes('view=play')) await me.page.waitForTimeout(20);
  const friend = await stranger(await field.inputValue());
  await friend.cell('Zoë, box: blank').waitFor();
  assert.deepEqual(await friend.answer(), ['Zoë|', 'Jon|']);
  assert.equal(await friend.box.inputValue(), kites);

  await friend.paste(regatta);
  await me.press('Copy');
  await me.sees('Copied.');
  await friend.box.press('ControlOrMeta+v');
  await friend.cell('Zoë, box: blank').waitFor();
});

// The next two tests hold the stored formats to their promise. Their data must never be changed.

visit('a link of version 1 opens', async (_, stranger) => {
  const friend = await stranger(
    `${server}/#v=1&view=watch&text=eJzzS8xNLbZSiMo_vFpHwSs_j8s7swQkkJRfoaNQnJOawsVlqAeWVkjLSS1XKMlIBcnpcQEAOWcTNA`,
  );
  await friend.cell('Zoë, box: blank').waitFor();
  assert.equal(await friend.box.inputValue(), kites);
});

visit('saved state of version 1 opens, less what is damaged', async (me) => {
  const marks = [
    { entity: 'sled', attribute: 'Jon', value: true },
    { entity: 7 },
    { entity: 'Kit', attribute: 'box', value: false },
  ];
  const state = {
    version: 1,
    cross: false,
    puzzles: [null, { id: 'a', text: kites, typed: true, view: 'play', ticked: ['1'], marks }],
  };
  await me.page.evaluate((saved) => {
    sessionStorage.clear();
    localStorage.setItem('nlsolve.v1', saved);
  }, JSON.stringify(state));
  await me.page.reload();
  await me.cell('Jon, sled: yes').waitFor();
  await me.cell('Jon, box: blank').waitFor();
  assert.equal(await me.shown('.clue input:checked').count(), 1);
});

visit('a bad link is explained, and loses nothing', async (me) => {
  await me.paste(kites);
  const huge = deflateSync('a'.repeat(2 << 20)).toString('base64url');
  const links = {
    'v=1&text=eJzzS8xN': 'damaged',
    'v=2&text=': 'newer nlsolve',
    [`v=1&text=${huge}`]: 'past the limit',
  };
  for (const [link, words] of Object.entries(links)) {
    await me.page.goto(`${server}/#${link}`);
    await me.sees(words);
    assert.equal(await me.box.inputValue(), kites);
  }
});

visit('every export downloads', async (me) => {
  await me.paste(regatta);
  await me.press('Export');
  await me.button('Download: json').waitFor();
  const names = [];
  for (const offer of await me.page.getByRole('button', { name: /: (?!print)/ }).all()) {
    const [download] = await Promise.all([me.page.waitForEvent('download'), offer.click()]);
    assert.match(await readFile(await download.path(), 'utf8'), /Curlew/i);
    names.push(download.suggestedFilename().replace('the-harbour-regatta', ''));
    // Chromium drops downloads past the tenth in a second.
    await me.page.waitForTimeout(150);
  }
  for (const name of [
    '.json',
    '.txt',
    '.csv',
    '-solved.csv',
    '.lp',
    '.mzn',
    '.svg',
    '-solved.svg',
    '.html',
    '-solved.html',
  ]) {
    assert.ok(names.includes(name), `${name} is not among ${names}`);
  }
});

visit('the page prints the sheet, and keeps the answer off it during play', async (me) => {
  await me.paste(regatta);
  for (const [view, cells] of Object.entries({ Paste: 1, Play: 0 })) {
    await me.press(view);
    await me.page.emulateMedia({ media: 'print' });
    await me.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    assert.equal(await me.shown('#sheet svg').count(), 1);
    assert.equal(await me.shown('td').filter({ hasText: 'Dunlin' }).count(), cells);
    assert.equal(await me.shown('.top').count(), 0);
    await me.page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await me.page.emulateMedia({ media: 'screen' });
  }
});

visit('two tabs keep each other’s work', async (me) => {
  await me.paste(regatta);
  const other = new Visitor(await me.page.context().newPage());
  await other.page.goto(server);
  await other.press('Play');
  await other.cell('Noor, Skua').click();
  await other.paste(kites);
  // A browser without a screen gives every tab the focus all the time.
  await me.page.evaluate(() => dispatchEvent(new Event('focus')));
  await me.press('Play');
  await me.cell('Noor, Skua: no').waitFor();
  await other.page.reload();
  await other.sees('This is the only solution.');
  assert.equal(await other.box.inputValue(), kites);
});
