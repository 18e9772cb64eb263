import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ByteReader } from '../../../src-main/formats/word-vectors/byte-reader.ts';
import { readWordVectors } from '../../../src-main/formats/word-vectors/read.ts';
import { normalizeSpelling } from '../../../src-main/models/built-in/tokens.ts';
import { Cancelled, InputError } from '../../../src-main/util/errors.ts';
import { scratchFile } from '../../support/files.ts';
import { quietly } from '../../support/workspace.ts';

// make_fixtures.py wrote them.
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const EXPECTED = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
const LISTED = ['ילד', 'צה"ל', '.'];
const UNSEEN = ['הילדים', 'ו'];

const read = (path, words = [...LISTED, ...UNSEEN], report = quietly) =>
  readWordVectors(path, new Set(words), normalizeSpelling, report);
const plain = ({ byWord }) => Object.fromEntries([...byWord].map(([word, vector]) => [word, [...vector]]));
const expected = (words) =>
  Object.fromEntries(words.map((word) => [word, EXPECTED[word].map((value) => expect.closeTo(value, 6))]));
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
const binary = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

it.each(['gensim.txt', 'gensim.vec.gz', 'gensim.bin', 'gensim.bin.gz', 'headless.txt'])(
  'keeps the wanted words of %s, and no others',
  async (name) => {
    expect(plain(await read(fixture(name)))).toEqual(expected(LISTED));
  },
);

it("gives fastText's own vectors from its model, also for words that it never met", async () => {
  const vectors = await read(fixture('fasttext.bin'));
  expect(plain(vectors)).toEqual(expected([...LISTED, ...UNSEEN]));
  expect(vectors.listed).toEqual(new Set(LISTED));
});

it.each([
  [
    'a mark of byte order, CRLF, trailing spaces and blank lines',
    '\uFEFF2 2\r\nאב 1 2 \r\n\r\nגד 3e0 -.5 \r\n\r\n',
  ],
  ['tabs, and no heading or last new line', '\uFEFFאב\t1\t2\nגד\t3\t-0.5'],
  ['a word with a no-break space', '3 2\nא\u00A0ב 0 0\nאב 1 2\nגד 3 -0.5\n'],
  ['points, unless the bare word is there too', '4 2\nאָב 9 9\nאב 1 2\nגַּד 3 -0.5\nגֵּד 9 9\n'],
  ['control characters in early words', '4 2\n\x01 0 0\nא\x1Fב 0 0\nאב 1 2\nגד 3 -0.5\n'],
  ['a control character, and no heading', 'א\x02 0 0\nאב 1 2\nגד 3 -0.5\n'],
  [
    'a control character among binary words',
    binary('3 2\nא\x02 ', floats(0, 0), 'אב ', floats(1, 2), 'גד ', floats(3, -0.5)),
  ],
  ["the original tool's new lines", binary('2 2\nאב ', floats(1, 2), '\nגד ', floats(3, -0.5), '\n')],
])('reads a file with %s', async (_, content) => {
  expect(plain(await read(scratchFile('v', content), ['אב', 'גד']))).toEqual({ אב: [1, 2], גד: [3, -0.5] });
});

it('reads a binary file that is too small to hold a control character', async () => {
  const path = scratchFile('v', binary('1 2\nאב ', floats(0.1, -0.2)));
  expect(plain(await read(path, ['אב']))).toEqual({ אב: [Math.fround(0.1), Math.fround(-0.2)] });
});

const MODEL = readFileSync(fixture('fasttext.bin'));

it.each([
  ['v.vec', '', /v\.vec: the file is empty/],
  ['v.vec', '2 2\nאב 1 2\nגד 3\n', /line 3: expected a word and 2 numbers, found 1/],
  ['v.vec', '2 2\nאב 1 nan\nגד 3 4\n', /line 2: "nan" is not a number/],
  ['v.vec', '1 2\nילד 1 1e99\n', /line 2: a number is too large/],
  ['v.vec', '3 2\nאב 1 2\nגד 3 4\n', /line 3: the file ends after 2 of the 3 words/],
  ['v.vec', '1 2\nאב 1 2\nגד 3 4\n', /line 3: the file goes on after the 1 words/],
  ['v.txt', 'אב 1 2\nגד 3 4 5\n', /line 2: expected a word and 2 numbers, found 3/],
  ['v.txt', 'סתם משפט בעברית\n', /line 1: these are not word vectors/],
  ['v.model', Buffer.from('800495a1030000000000008c', 'hex'), /save_word2vec_format/],
  ['v.bin', binary('2 2\nאב ', floats(1, 2), 'גד ', floats(3)), /ends after 1 of the 2 words/],
  ['v.bin', binary('2 2\nאב ', floats(1, 2), 'גד ', floats(3, NaN)), /damaged at its word number 2/],
  ['v.bin', binary('2 1\nאב ', floats(1, 2), 'גד ', floats(3, 4)), /damaged at its word number 2/],
  ['v.vec.gz', gzipSync('1 2\nאב 1 2\n').subarray(0, -6), /damaged or cut short/],
  ['v.bin', MODEL.subarray(0, 1000), /fastText model is damaged or cut short/],
  ['v.ftz', Buffer.from(MODEL).fill(0, 84, 92), /quantized/],
])('refuses a bad %s with the cause (%#)', async (name, content, message) => {
  await expect(read(scratchFile(name, content))).rejects.toThrow(message);
});

it('reads or refuses a file with any one byte changed, and never fails in another way', async () => {
  const files = fc.constantFrom(
    ...['gensim.txt', 'gensim.bin', 'fasttext.bin'].map((name) => readFileSync(fixture(name))),
  );
  await fc.assert(
    fc.asyncProperty(files, fc.nat(180), fc.nat(255), async (file, at, byte) => {
      const outcome = await read(scratchFile('v', file.with(at, byte))).catch((error) => error);
      expect(
        outcome instanceof InputError || Object.values(plain(outcome)).flat().every(Number.isFinite),
      ).toBe(true);
    }),
  );
});

it('finds the same lines however the stream is cut', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.stringMatching(/^[ab\n]{0,5}$/)), async (pieces) => {
      const bytes = new ByteReader(ReadableStream.from([...pieces, '\n'].map((piece) => Buffer.from(piece))));
      const lines = [];
      for (let line; (line = await bytes.until(0x0a, 1000));) lines.push(line.toString());
      expect(lines).toEqual(pieces.join('').split('\n'));
    }),
  );
});

it('stops when cancelled', async () => {
  const cancel = () => {
    throw new Cancelled();
  };
  await expect(read(fixture('gensim.vec.gz'), LISTED, cancel)).rejects.toThrow(Cancelled);
});
