import { expect, test } from 'vitest';
import { MODAL, outputFor, VERB } from '../parsers/support.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED_FILE, line, POSSIBLE_FILE } from '../support/workspace.ts';
import { magiah } from './support/app.ts';
import { corpusOf, press, runFromPalette, visit } from './support/visit.ts';

export function parsers() {
  test('parses are mapped by keyboard, changed by command, and dispute a label', async () => {
    const { corpus } = await corpusOf({
      [ALLOWED_FILE]: ['a1', 'a2', 'a3', 'a4'].map((tag) => line(tag)),
      [POSSIBLE_FILE]: ['p1', 'p2', 'p3'].map((tag) => line(tag)),
    });
    const output = outputFor({ a1: VERB, a2: VERB, a3: `${VERB}|Person=3`, a4: MODAL, p1: MODAL, p2: MODAL });
    await magiah('import', corpus, scratchFile('udpipe.conllu', output), '--as', 'parser');

    const { page, quit } = await visit(corpus);
    await runFromPalette(page, 'Parsers');
    await page.locator('[data-waiting]:focus-within', { hasText: 'AUX' }).waitFor();
    await press(page, '2', 'Shift+Digit1');
    await page.getByText('Every parse has its analysis').waitFor();
    await page.getByText('Votes: 6 · Sentences waiting for a mapping: 0 · Unaligned: 1').waitFor();
    await press(page, 'Control+z');
    await page.getByText('Undone: Mapped the parse').waitFor();
    await page.locator('[data-waiting]:focus-within', { hasText: 'VERB' }).waitFor();
    await press(page, 'Control+Shift+z');
    await page.getByText('Votes: 6 · Sentences waiting for a mapping: 0').waitFor();
    await page.getByRole('button', { name: /Not in the output/ }).click();
    await page.getByRole('dialog').getByText('p3').waitFor();
    await quit();

    const rows = async (...args) =>
      (await magiah(...args, '--json'))
        .trim()
        .split('\n')
        .map((row) => JSON.parse(row));
    const [forgotten] = await rows('parses', corpus, '1', 'none');
    expect(forgotten).toMatchObject({ partOfSpeech: 'VERB', count: 2, reading: null });
    const [disputed] = await rows('queue', corpus, '--limit', '1');
    expect(disputed.sentence).toBe(line('a4'));
  });
}
