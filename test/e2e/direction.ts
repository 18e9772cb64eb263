import { expect, test } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { magiah } from './support/app.ts';
import { untilSaved } from './support/browser.ts';
import { corpusOf, press, visit } from './support/visit.ts';

/** Each ends in a full stop, which a left-to-right pane would paint at the wrong end. */
const SENTENCES = Array.from({ length: 6 }, (_, n) => `Book ${n} הוא ‡ספר‡ טוב מאוד.`);

/** For each place where a sentence's end shows, whether its full stop is to the left of its last word. */
function stopsAtTheLeft() {
  const results = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const index = node.data.indexOf('מאוד.');
    if (index < 0) continue;
    const [word, stop] = [index, index + 4].map((start) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, start + 1);
      return range.getBoundingClientRect();
    });
    if (stop.width > 0) results.push(stop.left < word.left);
  }
  return results;
}

export function direction() {
  test('Hebrew runs right to left in every pane of the English window', async () => {
    const { corpus } = await corpusOf({ 'ספר/סֵפֶר.txt': SENTENCES, 'ספר/סַפָּר.txt': [] });
    await magiah(
      'import',
      corpus,
      scratchFile('votes.csv', `sentence,דנה כ.\n${SENTENCES.map((text) => `${text},סַפָּר\n`).join('')}`),
    );
    const { page } = await visit(corpus);
    await page.locator('[data-occurrence]').waitFor();
    const voter = page.locator('[data-kind=tagger]').first();
    expect(
      await voter.evaluate((element) => getComputedStyle(element.querySelector('bdi') ?? element).direction),
    ).toBe('rtl');
    await press(page, '2');
    await untilSaved(page);

    const panes = [
      ['review', ['d'], '.next-lines'],
      ['concordance', ['c'], '.sentence-line'],
      ['history', ['h'], '.sentence-line'],
      ['sync preview', ['Control+s'], '.sync-line'],
    ];
    for (const [name, keys, sign] of panes) {
      await press(page, ...keys);
      await page.locator(sign).first().waitFor();
      await expect
        .poll(async () => [...new Set(await page.evaluate(stopsAtTheLeft))], {
          message: name,
          timeout: 30_000,
        })
        .toEqual([true]);
      await press(page, 'Escape');
    }
  });
}
