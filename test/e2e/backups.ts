import { copyFileSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { GOLD, judge, workAs } from './support/experts.ts';
import { corpusOf, enterOn, pick, press, runFromPalette, visit } from './support/visit.ts';

export function backups() {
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
