import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src-main/util/paths.ts';
import { PAGES } from './pages.ts';

const WORD_LIMIT = 18_000;

/** Counts as `wc -w` does, so code and the bars of tables count too. */
const countWords = (page) => readFileSync(bundledPath(page), 'utf8').match(/\S+/g).length;

it('keeps the English manual short', () => {
  const english = PAGES.filter((page) => page.startsWith('docs/') && !page.endsWith('.he.md'));
  const words = english.reduce((sum, page) => sum + countWords(page), 0);
  expect(english).toContain('docs/guide.md');
  expect(words, 'Shorten a page, or move methods and figures to bench/README.md').toBeLessThan(WORD_LIMIT);
});
