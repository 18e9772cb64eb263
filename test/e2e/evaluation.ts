import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, line, POSSIBLE, POSSIBLE_FILE } from '../support/workspace.ts';
import { magiah } from './support/app.ts';
import { corpusOf, pick, press, runFromPalette, visit } from './support/visit.ts';

export function evaluation() {
  test('the screen sets two sources side by side, and saves the tables that the command prints', async () => {
    const { corpus } = await corpusOf({ [ALLOWED_FILE]: [line('a')], [POSSIBLE_FILE]: [line('p')] });
    const sheet = `sentence,tagger,label\n${line('a')},old,${POSSIBLE}\n${line('p')},old,${POSSIBLE}\n${line('a')},new,${ALLOWED}\n${line('p')},new,${POSSIBLE}\n`;
    await magiah('import', corpus, scratchFile('votes.csv', sheet), '--as', 'parser');

    const { page } = await visit(corpus);
    await runFromPalette(page, 'Evaluation');
    await page.getByRole('row', { name: /All words 1 0\.333 .* 1\.000 .* \+0\.667/ }).waitFor();
    const path = join(scratchFolder(), 'tables.tex');
    await press(page, 'Shift+S');
    await page.getByRole('option', { name: 'LaTeX' }).click();
    await pick(page, path);
    await page.getByText('The tables are saved').waitFor();
    expect(readFileSync(path, 'utf8')).toBe(
      await magiah('evaluate', corpus, '--source', 'old', '--source', 'new', '--format', 'latex'),
    );
  });
}
