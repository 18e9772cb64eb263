import { copyFileSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { corpusOf, enterOn, pick, press, runFromPalette, visit } from './support/visit.ts';

const GOLD = {
  'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב', 'הלכתי אל ‡ספר‡ השכונה'],
  'ספר/סַפָּר.txt': ['כל ‡ספר‡ גוזז'],
};

async function workAs(expert, path, work) {
  const api = new Api('command line');
  await api.call('app.prefer', { expert });
  await api.call('corpus.open', { path });
  await work(api);
  await api.close();
}

const judge = (reading, text) => async (api) => {
  const [{ id }] = await api.call('review.search', { text: 'השכונה', limit: 1 });
  await api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading } });
  await api.call('review.note', { id, text });
};

export function team() {
  test("a merge leads to the conflict, with both experts' choices and notes, and one key settles it", async () => {
    const { corpus } = await corpusOf(GOLD);
    const other = join(scratchFolder(), 'other.magiah');
    copyFileSync(corpus, other);
    await workAs('Colleague', other, judge(2, 'a barber'));
    await workAs('Tester', corpus, judge(1, 'a book'));
    const { page } = await visit(corpus);

    await runFromPalette(page, 'Merge another copy');
    await pick(page, other);
    await page.getByText('There will be one new conflict.').waitFor();
    await enterOn(page, /^Merge\s*Enter/);
    await enterOn(page, 'Settle the conflicts');
    await page.getByText('Two decisions disagree.').waitFor();
    expect(await page.locator('[data-expert]').allTextContents()).toEqual(['Tester', 'Colleague']);
    expect(await page.locator('.marginalia').textContent()).toMatch(
      /Tester:\s*a book\s*Colleague:\s*a barber/,
    );
    await press(page, '2');
    await page.getByText('No conflict is left').waitFor();
  });

  test('an import is withdrawn while its sentence is in the queue, restored, and its tagger renamed', async () => {
    const { corpus } = await corpusOf(GOLD);
    const sheet = scratchFile('wrong.csv', 'sentence,label,tagger\nכל ‡אם‡ דואגת,אֵם,A\nכל ‡אם‡ דואגת,אִם,B\n');
    await workAs('Tester', corpus, (api) => api.call('import', { paths: [sheet] }));
    const { page } = await visit(corpus);
    await page.getByText('No label: the votes are tied.').waitFor();

    await runFromPalette(page, 'Imports and tagger names');
    await enterOn(page, 'Withdraw');
    await page.getByText('Withdrawn by').waitFor();
    await enterOn(page, 'Restore');
    await page.getByRole('button', { name: 'A', exact: true }).click();
    await page.keyboard.type('B');
    await press(page, 'Enter');
    await page.getByText('Sentences that both had voted on: 1').waitFor();
    expect(await page.locator('[data-error]').count()).toBe(0);
  });

  test('work that a restore went back past is offered, left out, and brought back', async () => {
    const { corpus } = await corpusOf(GOLD);
    await workAs('Tester', corpus, (api) => api.call('backups.make', {}));
    await workAs('Tester', corpus, judge(2, 'a barber'));
    const { page } = await visit(corpus);

    await runFromPalette(page, 'Backups');
    await page.getByText('0 decisions · 3 sentences · 1 import').waitFor();
    await page.getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('dialog').waitFor();
    await press(page, 'Enter');
    await page.getByRole('alert').getByText('1 decision and 1 other act').waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Leave it out' }).click();
    await page.getByText('It can still be brought back').waitFor();
    await runFromPalette(page, 'Backups');
    await page.getByRole('button', { name: 'Bring it back' }).click();
    await page.getByText('Brought back 1 decision').waitFor();
    await expect.poll(() => page.getByRole('button', { name: 'Bring it back' }).count()).toBe(0);
  });

  test('a sync that waits for missing work offers it, also where a copy has gone since the opening', async () => {
    const { corpus } = await corpusOf(GOLD);
    const other = join(scratchFolder(), 'other.magiah');
    copyFileSync(corpus, other);
    await workAs('Colleague', other, judge(2, 'a barber'));
    const { page } = await visit(corpus);
    await page.locator('[data-save-state]').waitFor();
    unlinkSync(other);

    await press(page, 'Control+s');
    await page.getByRole('dialog').getByText('1 decision and 1 other act').waitFor();
    await page.getByRole('dialog').getByRole('button', { name: 'Bring it back' }).click();
    await enterOn(page, 'Sync');
    await page.getByText('Synced:').waitFor();
  });

  test('a corpus that is too damaged to open is restored from the start screen', async () => {
    const { corpus } = await corpusOf(GOLD);
    await workAs('Tester', corpus, (api) => api.call('backups.make', {}));
    writeFileSync(corpus, readFileSync(corpus).subarray(0, 20_000));
    const { page } = await visit();

    await runFromPalette(page, 'Open a corpus');
    await pick(page, corpus);
    await page.getByText('The corpus file is damaged').waitFor();
    await enterOn(page, 'Restore');
    await page.getByText('Restored the backup of').waitFor();
    await runFromPalette(page, 'Look for damage');
    await page.getByText('No damage was found.').waitFor();
    expect(await page.locator('.records li').count()).toBe(2);
  });
}
