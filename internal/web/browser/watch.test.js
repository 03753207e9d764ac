import assert from 'node:assert/strict';
import { example, visit } from './harness.js';

visit('steps light their clue, premises and marks, and fill the answer', async (me) => {
  await me.paste(example('The Harbour Regatta'));
  await me.press('Watch the steps');
  assert.deepEqual(await me.answer(), ['Imogen||', 'Farid||', 'Noor||', 'Tobias||']);
  await me.keys('ArrowRight');
  const caption = await me.shown('.caption').innerText();
  assert.match(caption, /^Step 1/);
  assert.ok(caption.includes(await me.shown('.clue[aria-current] .clue-text').innerText()), caption);
  assert.ok((await me.shown('td.cell.new').count()) > 0);

  const slider = me.page.getByRole('slider');
  await slider.fill(String(Number(await slider.getAttribute('max')) - 1));
  assert.ok((await me.shown('td.cell.premise').count()) > 0);
  assert.equal((await me.answer())[1], 'Farid|Skua|45 minutes');
  await me.press('Next step');
  await me.sees('This is the only solution.');
  assert.deepEqual([await me.shown('td.o').count(), await me.shown('td.x').count()], [12, 36]);

  await me.keys('Home');
  assert.equal(await me.shown('td.o, td.x').count(), 0);
  await me.press('Play the steps');
  await me.sees(/^Step [2-9]$/);
  await me.button('Pause the steps').waitFor();
});

visit('the marks of a supposition are taken back when it fails', async (me) => {
  const made = await me.page.request.post(`${me.page.url()}api/generate`, {
    data: { family: 'grid', grade: 'expert', seed: 1 },
  });
  await me.paste((await made.json()).text);
  await me.press('Watch');
  /** @param {boolean} wanted */
  const stepUntilSupposed = async (wanted) => {
    while ((await me.shown('td.supposed').count()) > 0 !== wanted) {
      assert.equal(await me.shown('.caption .notice').count(), 0, 'the steps ended');
      await me.keys('ArrowRight');
    }
  };
  await stepUntilSupposed(true);
  const [cell, sign] = String(await me.shown('td.new').getAttribute('aria-label')).split(': ');
  await stepUntilSupposed(false);
  assert.equal(await me.cell(`${cell}: ${sign?.startsWith('yes') ? 'no' : 'yes'}, new`).count(), 1);
});

visit('a Lion and Unicorn puzzle shows its sets on the week', async (me) => {
  await me.paste(example('The Lion and the Unicorn'));
  await me.press('Watch');
  assert.equal(await me.shown('.week .result .member').count(), 0);
  await me.keys('ArrowRight');
  assert.ok((await me.shown('.week .current .result .member').count()) > 0);
  await me.keys('End');
  assert.equal(await me.shown('.week tfoot .member').count(), 1);
});

visit('knights and knaves show their table of cases', async (me) => {
  await me.paste(example('Knights and knaves'));
  await me.press('Watch');
  assert.equal(await me.shown('.cases tbody tr').count(), 8);
  assert.equal(await me.shown('.cases .fits').count(), 1);
  assert.equal(await me.shown('.cases .fits s').count(), 0);
});
