import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import {
  detectEncoding,
  encodeText,
  readText,
  readTextChunks,
  transcodeToUtf8,
} from '../../src-main/formats/text.ts';
import { inputOf } from './support.ts';

const SENTENCE = 'תה ‡עִם‡ חלב\r\n';
const LONG_ASCII = 'ascii\n'.repeat(100_000);
const readInChunks = (input) => [...readTextChunks(input)].join('');
const concat = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

it.each([
  ['utf-8', false, SENTENCE],
  ['utf-8', false, `\uFFFD ${SENTENCE}`],
  ['utf-8', true, SENTENCE],
  ['utf-16le', true, SENTENCE],
  ['utf-16be', true, SENTENCE],
  ['windows-1255', false, SENTENCE],
  ['windows-1255', false, '‡לָהּ‡\n'],
  ['windows-1255', false, 'id,label\n1,עם'],
  ['windows-1255', false, 'a ‡bass‡\n'],
  ['windows-1255', false, LONG_ASCII + SENTENCE],
])(
  '%s (mark: %s) reads alike whole and in chunks, and is written back: %#',
  async (encoding, hasBom, text) => {
    const bytes = Buffer.from(iconv.encode(text, encoding, { addBOM: hasBom }));
    const file = readText(inputOf('a.txt', bytes));
    expect(file).toEqual({ text, encoding, hasBom });
    expect(bytes.equals(encodeText(file))).toBe(true);
    expect(readInChunks(inputOf('a.txt', bytes))).toBe(text);
    const chunks = [bytes.subarray(0, 5000), bytes.subarray(5000)];
    expect(String(await buffer(transcodeToUtf8(chunks)))).toBe(text);
  },
);

it.each(['utf-8', 'windows-1255'])('%s is recognized whatever stray byte it holds', (encoding) => {
  const sentence = iconv.encode(SENTENCE, encoding);
  for (let byte = 0x80; byte <= 0xff; byte++) expect(detectEncoding(concat([byte], sentence))).toBe(encoding);
});

it.each([
  ['a bad byte', concat(SENTENCE, SENTENCE, [0xff], SENTENCE), 3],
  ['a character that is cut short', concat(SENTENCE, [0xd7]), 2],
  ['Windows-1255 after UTF-8', concat(SENTENCE, LONG_ASCII, iconv.encode(SENTENCE, 'windows-1255')), 100_002],
  ['a byte that Windows-1255 lacks', concat(iconv.encode(SENTENCE, 'windows-1255'), [0xff]), 2],
  ['UTF-16 with no mark', Buffer.from(SENTENCE, 'utf16le'), 1],
])('names the line of %s', (_, bytes, line) => {
  for (const read of [readText, readInChunks])
    expect(() => read(inputOf('a.txt', bytes))).toThrow(`a.txt, line ${line}: this is not text in UTF-8`);
});
