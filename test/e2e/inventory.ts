import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { ALLOWED, POSSIBLE } from '../support/workspace.ts';
import { visitGold } from './support/planted-errors.ts';
import { corpusOf, enterOn, pick, press, runFromPalette, visit } from './support/visit.ts';

export function inventory() {
  test('an analysis is pointed anew by keyboard, and the history reverts and restores it', async () => {
    const { page } = await visitGold({ wrong: 0, right: 2 });
    const forms = async () => {
      await press(page, 'i');
      await page.locator('.inventory').waitFor();
      return page.locator('.inventory .pointed').allTextContents();
    };
    await press(page, 'i', '1');
    await page.getByLabel('Pointed form').and(page.locator(':focus')).waitFor();
    await press(page, '1', 'Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const edited = ALLOWED.replace('\u05B4', '\u05B7');
    expect(await forms()).toEqual([edited, POSSIBLE]);

    await press(page, 'h');
    await enterOn(page, 'Revert');
    await page.getByRole('button', { name: 'Restore' }).waitFor();
    expect(await forms()).toEqual([ALLOWED, POSSIBLE]);
    await press(page, 'h');
    await enterOn(page, 'Restore');
    await page.getByRole('button', { name: 'Revert' }).waitFor();
    expect(await forms()).toEqual([edited, POSSIBLE]);
  });

  test('glosses go out as a sheet, come back onto the cards, and are undone at once', async () => {
    const { corpus } = await corpusOf({ 'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב'], 'ספר/סַפָּר.txt': [] });
    const sheet = join(scratchFolder(), 'glosses.csv');
    const { page } = await visit(corpus);
    await press(page, 'r');
    await runFromPalette(page, 'Export glosses');
    await pick(page, sheet);
    await page.getByText('Exported the glosses').waitFor();
    const filled = readFileSync(sheet, 'utf8')
      .replace(',,', ',book,Books are read.')
      .replace(',,', ',barber,');

    writeFileSync(sheet, `${filled}ספר,סִפֵּר,told,\n`);
    await runFromPalette(page, 'Import glosses');
    await pick(page, sheet);
    await page.getByText(/line 4: .* names no one analysis/).waitFor();

    writeFileSync(sheet, filled);
    await runFromPalette(page, 'Import glosses');
    await pick(page, sheet);
    await page.getByText('Glosses changed: 2. Guidelines changed: 1.').waitFor();
    expect(await page.locator('.gloss, .guideline p').allTextContents()).toEqual([
      'Books are read.',
      'book',
      'barber',
    ]);
    await press(page, 'Control+z');
    await expect.poll(() => page.locator('.gloss, .guideline').count(), { timeout: 30_000 }).toBe(0);
  });
}
