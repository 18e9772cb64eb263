import { text as textOf } from 'node:stream/consumers';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { predictJsonLines, pointBytes } from '../../src-main/predict/streams.ts';
import { AM, PEOPLE, piecesOf, pointedBytes, buildPredictor, WITH } from './support.ts';

const story = (first, second) => `בא ${first} חברים\r\n\r\nשל ${second} ישראל`;

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['windows-1255', false],
])('%s (mark: %s) comes out in its own encoding, a byte at a time too', async (encoding, addBOM) => {
  const bytes = iconv.encode(story('עם', 'עם'), encoding, { addBOM });
  const expected = iconv.encode(story(WITH, PEOPLE), encoding, { addBOM });
  expect(await pointedBytes([bytes])).toEqual(expected);
  expect(await pointedBytes(piecesOf(bytes, 1))).toEqual(expected);
});

test('UTF-16 keeps a lone surrogate and an odd last byte, and is refused without its mark', async () => {
  const wide = (word) => Buffer.concat([Buffer.from(`\uFEFF\uD800 ${word} ישראל`, 'utf16le'), Buffer.of(7)]);
  expect(await pointedBytes([wide('עם')])).toEqual(wide(PEOPLE));
  await expect(pointedBytes([Buffer.from('עם ישראל', 'utf16le')])).rejects.toThrow(
    /text\.txt, line 1: .*UTF-16/,
  );
});

test('only marks are ever added, whatever the bytes and wherever they are cut', async () => {
  const words = ['עם', ' עם ', ' ישראל', '\n', '\r\n', '\r', '😀', '\uFEFF', '. ', '"', 'é'].map((word) =>
    Buffer.from(word),
  );
  const damage = [[0xff], [0xd7], [0x90], [0xf0, 0x9f], [0], [0xc0, 0x80]].map((bytes) => Buffer.from(bytes));
  const input = fc.array(fc.constantFrom(...words, ...damage), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(input, fc.integer({ min: 1, max: 9 }), async (parts, size) => {
      const bytes = Buffer.concat([...parts, Buffer.from(' ואז עם ישראל')]);
      const whole = await pointedBytes([bytes]);
      expect(whole.length).toBeGreaterThan(bytes.length);
      expect(whole.toString('latin1').replace(/\xD6[\xB4\xB7]/g, '')).toBe(bytes.toString('latin1'));
      expect(await pointedBytes(piecesOf(bytes, size))).toEqual(whole);
    }),
  );
});

test.each([
  ['sentences', `${'מילה '.repeat(200)}😀 עם ישראל. `, 120],
  ['no stops', `${'מילה '.repeat(200)}😀 עם ישראל `, 120],
  ['no spaces', `${'😀'.repeat(20_000)}עם😀`, 3],
])('a very long line with %s is read in parts, and its spans run on', async (_, piece, times) => {
  const line = piece.repeat(times);
  const bytes = Buffer.from(`שורה\n${line}`);
  const read = buildPredictor(AM).withOptions();
  const jsonl = await textOf(predictJsonLines(read, piecesOf(bytes, 1001), ''));
  expect(await textOf(predictJsonLines(read, [bytes], ''))).toBe(jsonl);
  const codePoints = [...line];
  const found = jsonl.trim().split('\n').map(JSON.parse);
  expect(found.map(({ line, start, end }) => [line, codePoints.slice(start, end).join('')])).toEqual(
    Array(times).fill([2, 'עם']),
  );
  expect((await pointedBytes([bytes])).toString().replace(/\p{Mn}/gu, '') === bytes.toString()).toBe(true);
});

test('answers each line before it asks for the next', async () => {
  let asked = 0;
  function* endless() {
    for (;;) yield (asked++, Buffer.from('עם ישראל\n'));
  }
  const output = pointBytes(buildPredictor(AM).withOptions(), endless(), '');
  for (const count of [1, 2, 3]) {
    expect((await output.next()).value.toString()).toBe(`${PEOPLE} ישראל\n`);
    expect(asked).toBe(count);
  }
});
