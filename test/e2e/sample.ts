import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { Settings } from '../../src-main/api/settings.ts';
import { readTree } from '../support/files.ts';
import { untilSaved } from './support/browser.ts';
import { enterOn, press, readOccurrence, syncGold, visit } from './support/visit.ts';

export function sample() {
  test('a newcomer settles a dispute among taggers, a diacritizer and the classifier, and syncs it', async () => {
    const { page } = await visit(undefined, { expert: null });
    await page.getByText('Model-labelled, with simulated taggers').waitFor();
    await enterOn(page, 'Try the sample');
    await page.getByLabel('Your name').waitFor();
    await page.keyboard.type('Newcomer');
    await press(page, 'Enter');

    const gold = join(dirname(new Settings().recent[0]), 'gold');
    const filesWith = (line) =>
      Object.entries(readTree(gold))
        .filter(([, text]) => text.includes(line))
        .map(([name]) => basename(name, '.txt').normalize());
    const isWanted = ({ kinds, likeliest }) =>
      likeliest && ['gold', 'tagger', 'diacritizer', 'classifier'].every((kind) => kinds.includes(kind));
    while (!isWanted(await readOccurrence(page))) await press(page, 'j');
    const { line, label, likeliest, digits } = await readOccurrence(page);
    expect(filesWith(line)).toEqual([label]);

    await press(page, digits[likeliest], 'k');
    await untilSaved(page);
    expect(await page.locator('.explanation').textContent()).toMatch(/Newcomer.* chose/);
    expect(await page.locator('.page-header').textContent()).toContain('1 corrected');
    await syncGold(page);
    expect(filesWith(line)).toEqual([likeliest]);
    await page.getByText('No changes waiting for gold').waitFor();

    await press(page, 'Control+z');
    await syncGold(page);
    await expect.poll(() => filesWith(line), { timeout: 60_000 }).toEqual([label]);
  });
}
