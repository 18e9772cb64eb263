import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { loadClassifiers } from '../../src-main/hosts/library.ts';
import { GOLD, PEOPLE, WITH } from '../predict/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { corpusOf, pick, press, runFromPalette, visit } from './support/visit.ts';

export function predict() {
  test('points a typed text and a file, saves the result and exports the classifiers', async () => {
    const files = Object.entries(GOLD).map(([name, text]) => [name, text.trim().split('\n')]);
    const { page } = await visit((await corpusOf(Object.fromEntries(files))).corpus);
    await runFromPalette(page, 'Point a text');
    await page.locator('.pointing-input textarea:focus').waitFor();
    await page.keyboard.insertText('<b>משפט 5 עם ישראל.\nמשפט 6 עם חברים.');
    await press(page, 'Control+Enter');
    expect(await page.locator('.running').textContent()).toBe(
      `<b>משפט 5 ${PEOPLE} ישראל.\nמשפט 6 ${WITH} חברים.`,
    );
    await press(page, 'j');
    expect(await page.locator('.chances li').first().textContent()).toContain(WITH);
    await page.evaluate(axe.source);
    expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);

    const edited = join(scratchFolder(), 'edited.txt');
    await page.locator('.pointing-input textarea').fill('משפט 8 עם חברים');
    await page.getByText('This is the text before your last change').waitFor();
    await page.getByRole('button', { name: 'Save the pointed text' }).click();
    await pick(page, edited);
    await page.locator('.running', { hasText: 'משפט 8' }).waitFor();
    expect(readFileSync(edited, 'utf8')).toBe(`משפט 8 ${WITH} חברים`);
    await page.locator('.notice').getByRole('button').click();

    await press(page, 'Escape');
    await runFromPalette(page, 'Point a text');
    await press(page, 'f');
    await pick(page, scratchFile('story.txt', 'משפט 7 עם חברים\r\n'));
    await page.locator('.running', { hasText: 'משפט 7' }).waitFor();
    const [saved, exported] = ['pointed.txt', 'words.classifiers'].map((name) => join(scratchFolder(), name));
    await press(page, 'Control+Shift+s');
    await pick(page, saved);
    await page.getByText('with 1 word pointed').waitFor();
    expect(readFileSync(saved, 'utf8')).toBe(`משפט 7 ${WITH} חברים\r\n`);

    await runFromPalette(page, 'Export the classifiers');
    await pick(page, exported);
    await page.getByText('Wrote 1 classifier').waitFor();
    expect((await loadClassifiers(exported)).homographs).toMatchObject([{ homograph: 'עם' }]);
  });
}
