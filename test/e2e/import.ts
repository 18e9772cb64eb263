import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import { magiah } from './support/app.ts';
import { corpusOf, drop, enterOn, pick, press, runFromPalette, visit } from './support/visit.ts';

export const SHEET = `sentence,label,tagger
קראתי ‡ספר‡ טוב,סֵפֶר,A
קראתי ‡ספר‡ טוב,סֵפֶר,B
הלכתי אל ‡ספר‡ השכונה,סַפָּר,A
הלכתי אל ‡ספר‡ השכונה,סֵפֶר,B
`;

export function importing() {
  test('a file of decisions is previewed, carried out, exported as errata and undone', async () => {
    const { corpus } = await corpusOf({
      'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב', 'הלכתי אל ‡ספר‡ השכונה'],
      'ספר/סַפָּר.txt': ['הוא ‡ספר‡ נשים'],
    });
    const rows = (await magiah('queue', corpus, '--limit', '3', '--json'))
      .trim()
      .split('\n')
      .map((row) => JSON.parse(row));
    const judged = rows.map((row) =>
      JSON.stringify(row.sentence.includes('השכונה') ? { ...row, label: 'סַפָּר' } : row),
    );
    const folder = writeTree({ 'judged.jsonl': judged.join('\n') });
    const { page } = await visit(corpus);
    const table = page.locator('.label-changes tbody');

    await runFromPalette(page, 'Decide from a file');
    await pick(page, join(folder, 'judged.jsonl'));
    expect(await table.textContent()).toBe('סֵפֶר1');
    await enterOn(page, 'Decide 3 sentences');
    await page.getByText('3 sentences decided').waitFor();

    await runFromPalette(page, 'Export the errata');
    expect(await table.textContent()).toBe('סֵפֶר1');
    await enterOn(page, 'Save as CSV');
    await pick(page, join(folder, 'errata.csv'));
    await page.getByText('Exported 1 sentence').waitFor();
    expect(readFileSync(join(folder, 'errata.csv'), 'utf8')).toContain('ספר/סֵפֶר.txt,2,סֵפֶר,');

    await press(page, 'Control+z');
    await runFromPalette(page, 'Export the errata');
    await page.getByText('No label has been corrected').waitFor();
  });

  test('a dropped sheet leads to a new corpus, which is then scored, exported and synced to a new folder', async () => {
    const folder = scratchFolder();
    const { page } = await visit();
    await drop(page, 'votes.csv', SHEET);
    await pick(page, join(folder, 'new.magiah'));
    await enterOn(page, 'Import');
    await page.getByText('Added to the corpus').waitFor();
    await enterOn(page, 'Done');
    await page.getByText('No label: the votes are tied.').waitFor();

    await press(page, 'e');
    await page.getByText('Macro F1').waitFor();
    expect(await page.locator('main').textContent()).not.toContain('NaN');

    await press(page, 'Escape', 'Control+e');
    await enterOn(page, 'Choose where');
    await pick(page, join(folder, 'out'));
    await page.getByText('Exported 2 sentences').waitFor();
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain('קראתי ‡ספר‡ טוב');

    await press(page, 'Control+s');
    await enterOn(page, 'New folder');
    await pick(page, join(folder, 'gold'));
    await page.getByText('without a label').waitFor();
    await enterOn(page, 'Sync');
    await page.getByText('Synced:').waitFor();
    expect(Object.values(readTree(join(folder, 'gold'))).join('')).toBe('קראתי ‡ספר‡ טוב\n');

    await drop(page, 'broken.csv', `${SHEET}משפט בלי סימון,סֵפֶר,A\n`);
    expect(await page.getByRole('alert').textContent()).toContain('broken.csv, line 6');
  });

  test('the preview asks of a column, lets the user settle a label, and shows markup as text', async () => {
    const { corpus } = await corpusOf({ 'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב'] });
    const { page } = await visit(corpus);
    const markup = '<img src=x onerror="document.title=1">';
    const rows = [`<b>כתבתי</b> ‡ספר‡ ${markup}\tbook`, 'הלכתי אל ‡ספר‡ השכונה\t<i>barber</i>'];
    await drop(page, 'dana.tsv', `utterance\tlabel\n${rows.join('\n')}\n`);
    expect(await page.getByRole('radio', { name: 'The sentences' }).isChecked()).toBe(true);
    expect(await page.locator('.examples').first().textContent()).toContain(markup);

    await page.getByLabel(/What .book. means/).selectOption('סֵפֶר');
    await page
      .getByRole('combobox', { name: /barber.* means/ })
      .selectOption({ label: 'A new pointed form…' });
    await page.getByLabel(/The pointed form for/).fill('סַפָּר');
    await press(page, 'Enter');
    await page.getByText('Importing will add').waitFor();
    expect(await page.locator('.figures dd').allTextContents()).toEqual(['0', '1', '2', '2']);
    expect(JSON.parse(await magiah('stats', corpus, '--json')).occurrences).toBe(1);

    await page.getByRole('button', { name: 'Import' }).last().click();
    await enterOn(page, 'Done');
    await press(page, '/');
    await page.keyboard.type('כתבתי');
    await page.getByText(markup).first().waitFor();
    expect(await page.locator('img[src=x]').count()).toBe(0);
  });

  test('a question is answered by keyboard, survives a reload, and is not asked of the next such file', async () => {
    const { corpus } = await corpusOf({ 'ספר/סֵפֶר.txt': ['קראתי ‡ספר‡ טוב'] });
    const { page } = await visit(corpus);
    const sheetOf = (word) => `sentence,A,B,label\n${word} ‡ספר‡ חדש,סֵפֶר,סֵפֶר,סֵפֶר\n`;
    const votes = page.getByRole('radio', { name: "this sheet's tagger" });
    await drop(page, 'noa.csv', sheetOf('קניתי'));
    await page.getByText(/^Sources: .A, B.$/).waitFor();
    await page.getByRole('radio', { name: 'Something else' }).focus();
    await press(page, 'ArrowDown');
    await page.getByText(/Sources: .noa, A, B/).waitFor();

    await page.reload();
    await page.locator('main').waitFor();
    await drop(page, 'noa.csv', sheetOf('קניתי'));
    expect(await votes.isChecked()).toBe(true);
    await enterOn(page, 'Import');
    await enterOn(page, 'Done');

    await drop(page, 'gil.csv', sheetOf('כתבתי'));
    await page.getByText('Answered as in an earlier import').waitFor();
    await enterOn(page, 'Import');
    await enterOn(page, 'Done');
    expect(JSON.parse(await magiah('stats', corpus, '--json')).votes).toMatchObject({ A: 2, noa: 1, gil: 1 });
  });

  test('a dropped corpus is looked for in the picker, which the arrows walk', async () => {
    const folder = writeTree({ 'inner/notes.txt': '' });
    const { page } = await visit();
    await drop(page, 'mine.magiah', '');
    await page.getByText('A browser does not tell where').waitFor();
    const field = page.getByPlaceholder('Path');
    await field.fill(folder.slice(0, -1));
    await page.getByRole('option', { name: folder.slice(-6) }).waitFor();
    await press(page, 'ArrowDown', 'Enter');
    expect(await field.inputValue()).toBe(join(folder, '/'));
    await page.getByRole('option', { name: 'inner' }).waitFor();
    // Or the next Enter would go on into the first entry, not take the folder.
    expect(await page.locator('[role=option][data-focused]').count()).toBe(0);
    await page.keyboard.type('mine.magiah');
    await press(page, 'Enter');
    expect(await page.getByRole('alert').textContent()).toContain('There is no file named');
  });
}
