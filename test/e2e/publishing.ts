import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answered, workspaceToTag } from '../publishing/support.ts';
import { scratchFolder } from '../support/files.ts';
import { untilSaved } from './support/browser.ts';
import { enterOn, pick, press, runFromPalette, visit } from './support/visit.ts';

async function pressButton(page, name) {
  await page.getByRole('button', { name, exact: true }).first().focus();
  await enterOn(page, name);
}

export function publishing() {
  test('a batch goes out and comes back, a tagger answers in the app, and the capped set is published', async () => {
    const workspace = await workspaceToTag(2);
    const { page } = await visit(workspace.corpus.path);
    const [batches, set] = ['batches', 'set'].map((name) => join(scratchFolder(), name));

    await runFromPalette(page, 'Send to taggers');
    await pressButton(page, 'New round');
    await page.getByLabel('Taggers', { exact: true }).fill('A, B');
    await page.getByLabel('To two taggers').fill('100');
    await page.getByText('Sentences that go out: 2. To two taggers: 2.').waitFor();
    await page.getByLabel('Known answers').fill('2');
    await press(page, 'Enter');
    await pick(page, batches);
    await page.getByText('Wrote 2 batches').waitFor();
    await workspace.import(
      await answered(join(batches, readdirSync(batches)[0]), (_, choices) => choices[0]),
    );

    await pressButton(page, 'Tag here');
    await page.getByText('0 of 4 answered').waitFor();
    await press(page, '2', '2', 'Control+z');
    await page.getByText('1 of 4 answered').waitFor();
    await press(page, 'Backspace', '1', '1', '1', '1');
    await untilSaved(page);
    await press(page, 'Escape');
    await page.getByRole('button', { name: 'Leave, as' }).click();
    await expect
      .poll(() => page.getByRole('row', { name: /4 of 4 1 of 2 Returned/ }).count(), { timeout: 60_000 })
      .toBe(2);

    await runFromPalette(page, 'Cap collocations');
    await pressButton(page, 'Cap');
    await page.keyboard.type('50');
    await page.getByText('2 of 3 stay, and make up 50%').waitFor();
    await press(page, 'Enter');
    await page.getByRole('button', { name: 'At most 50%' }).waitFor();

    await runFromPalette(page, 'Publish');
    await page.getByText('1 over a collocation’s cap').waitFor();
    await page.getByLabel('Licence').fill('cc0-1.0');
    await press(page, 'Enter');
    await pick(page, set);
    await page.getByRole('button', { name: 'Publish there again' }).waitFor();
    expect(readFileSync(join(set, 'README.md'), 'utf8')).toMatch(
      /cc0-1.0[^]*\| B \| tagger \| \d \| 1 of 2 \|/,
    );
  });
}
