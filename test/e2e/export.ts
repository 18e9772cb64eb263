import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTree } from '../support/files.ts';
import { SHEET } from './import.ts';
import { corpusOf, enterOn, press, visit } from './support/visit.ts';

export function exporting() {
  test('an export replaces a tagger’s sheet on a second Enter, and never on a held one', async () => {
    const { corpus } = await corpusOf({ 'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב'] });
    const sheet = join(writeTree({ 'tagger.csv': SHEET }), 'tagger.csv');
    const { page } = await visit(corpus);
    await press(page, 'Control+e');
    await enterOn(page, 'Choose where');
    await page.getByPlaceholder('Path').and(page.locator(':focus')).waitFor();
    await page.keyboard.type(sheet);
    await page.keyboard.down('Enter');
    await page.getByText('Press Enter again').waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await page.getByText('Press Enter again').count()).toBe(1);
    expect(readFileSync(sheet, 'utf8')).toBe(SHEET);
    await press(page, 'Enter');
    await page.getByText('Exported 1 sentence').waitFor();
  });
}
