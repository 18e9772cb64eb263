import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { GOLD, judge, workAs } from './support/experts.ts';
import { corpusOf, enterOn, pick, press, runFromPalette, visit } from './support/visit.ts';

export function replication() {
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
    await enterOn(page, 'Resolve the conflicts');
    await page.getByText('Two decisions disagree.').waitFor();
    expect(await page.locator('[data-expert]').allTextContents()).toEqual(['Tester', 'Colleague']);
    expect(await page.locator('.flags-and-notes').textContent()).toMatch(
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
}
