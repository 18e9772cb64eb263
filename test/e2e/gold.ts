import { expect, test } from 'vitest';
import { readTree, writeTree } from '../support/files.ts';
import { magiah } from './support/app.ts';
import { corpusOf, enterOn, press, syncGold, visit } from './support/visit.ts';

const [BOOK, BARBER] = ['ספר/סֵפֶר.txt', 'ספר/סַפָּר.txt'];
const TYPO = 'אתמול קראתי ‡ספר‡ ארוך על תולדות הדפס באיטליה';
const KEPT = 'על המדף עומד ‡ספר‡ בישול ישן';
const GOLD = { [BOOK]: [TYPO, KEPT], [BARBER]: ['בפינת הרחוב עובד ‡ספר‡ ותיק'] };

export function gold() {
  test('two edits of a text come up after the sync, outlast a reload, and are settled by a digit', async () => {
    const { corpus, gold: folder } = await corpusOf(GOLD);
    const { page } = await visit(corpus);
    await press(page, '/');
    await page.keyboard.type('אתמול');
    await page.getByRole('option', { name: /אתמול/ }).waitFor();
    await press(page, 'Enter');
    await page.locator('.occurrence-panel', { hasText: 'אתמול' }).waitFor();
    await press(page, 'Shift+E');
    const ours = TYPO.replace('הדפס', 'הדפוס');
    await page.getByRole('textbox').fill(ours.replaceAll('‡', ''));
    await press(page, 'Enter');
    await page.getByText('1 change not yet in gold').waitFor();
    await press(page, 'j');
    writeTree({ [BOOK]: `${TYPO.replace('ארוך', 'ארוך,')}\n${KEPT}\n` }, folder);

    await syncGold(page);
    await page.locator('.rival-texts').waitFor();
    expect(await page.locator('.rival-text em').allTextContents()).toEqual([
      'ארוך',
      'הדפוס',
      'ארוך,',
      'הדפס',
    ]);
    expect(await magiah('stats', corpus)).toContain('1 conflict');
    await page.reload();
    await page.getByRole('button', { name: '1 conflict waits for you' }).click();
    await page.locator('.rival-texts').waitFor();

    await press(page, '1');
    await page.getByText('1 change not yet in gold').waitFor();
    await press(page, 'Control+z');
    await page.locator('.rival-texts').waitFor();
    await press(page, '1');
    await syncGold(page);
    expect(readTree(folder)[BOOK]).toBe(`${ours}\n${KEPT}\n`);
  });

  test('a deleted line says so in its history, and a folder is forgotten only after a question', async () => {
    const { corpus, gold: folder } = await corpusOf(GOLD);
    const { page } = await visit(corpus);
    writeTree({ [BOOK]: `${KEPT}\n` }, folder);
    await syncGold(page);
    await press(page, '/');
    await page.keyboard.type('אתמול');
    await page.getByRole('option', { name: /אתמול/ }).waitFor();
    await press(page, 'Enter');
    await page.getByText('Choosing an analysis puts it back.').waitFor();
    await press(page, 'Shift+H');
    await page.getByText('Its line was deleted from the gold folder').waitFor();
    await press(page, 'Escape');
    await page.locator('.occurrence-panel').waitFor();
    await press(page, '1', 'Control+s');

    await page.locator('.sync-line').waitFor();
    await page.getByRole('button', { name: 'Forget this folder' }).click();
    await page.getByText('1 change has not been written to it.').waitFor();
    await press(page, 'Escape');
    await page.getByRole('button', { name: 'Forget this folder' }).click();
    await enterOn(page, 'Forget this folder');
    await page.getByText('This corpus has no gold folder yet.').waitFor();
  });
}
