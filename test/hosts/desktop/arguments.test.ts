import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { findCorpusArgument } from '../../../src-main/hosts/desktop/arguments.ts';

const corpus = resolve('מילים 1.magiah');

test.each([
  [['magiah'], undefined],
  [['electron', '.', '--enable-logging'], undefined],
  [['electron', '--inspect=0', '.', corpus], corpus],
  [['magiah', 'מילים 1.magiah'], corpus],
  [['magiah', pathToFileURL(corpus).href], corpus],
])('%j', (argv, expected) => {
  expect(findCorpusArgument(argv, process.cwd())).toBe(expected);
});
