import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { CHUNK_BYTES } from '../../../src-main/formats/raw-text/bytes.ts';
import { MARGIN_BYTES } from '../../../src-main/formats/raw-text/read.ts';
import { unpoint } from '../../../src-main/hebrew/points.ts';
import { scratchFile, writeTree } from '../../support/files.ts';
import { commonSentences, scanFor, scanText, wrapped } from '../support.ts';

const SENTENCES = commonSentences(60);
const TEXT = SENTENCES.join(' ');
const marked = (sentence) => sentence.replace('אפשר', '‡אפשר‡');

test.each([
  ['עם ישראל חי', '‡עם‡ ישראל חי'],
  ['זה משאל־עם', 'זה משאל־‡עם‡'],
  ['אמר "עם" ושתק', 'אמר "‡עם‡" ושתק'],
  ["אמר 'זה עם' ושתק", "אמר 'זה ‡עם‡' ושתק"],
  ['😀 הלך\u00A0עִם\u200F חבר', '😀 הלך ‡עִם‡\u200F חבר'],
  ['בא \u202Bעם\u202C חבר', 'בא \u202B‡עם‡\u202C חבר'],
  ['הלך ‡עם‡ ‡חבר‡', 'הלך ‡עם‡ חבר'],
  ['קודם. עם—אחד! אחר כך.', '‡עם‡—אחד!'],
  ['טעם, עםם, ועם, עם"ש, עם\' 5, עם2', undefined],
])('finds the whole word in %s', async (text, line) => {
  expect((await scanText('עם', text)).lines).toEqual(line ? [line] : []);
});

test('a prefix stays glued before the target, and only a real one counts', async () => {
  const { lines } = await scanText('עם', 'וְכָעָם הזה\nטעם טוב\nבא מהעם', { prefixes: true });
  expect(lines.sort()).toEqual(['בא מה‡עם‡', 'וְכָ‡עָם‡ הזה']);
});

test.each([
  ['a.txt', `\uFEFF${SENTENCES.join('\r\n')}`],
  ['a.txt', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
  ['a.txt', iconv.encode(TEXT, 'utf-16be', { addBOM: true })],
  ['a.txt', iconv.encode(`${'ascii\n'.repeat(50_000)}${TEXT}`, 'windows-1255')],
  ['a.txt', wrapped(TEXT, 72).replaceAll('\n', '\r\n')],
  ['a.txt', TEXT.replaceAll('אפשר', 'אֶפְשָׁר').replaceAll('היום', 'הַיּוֹם')],
  ['a.txt', SENTENCES.map(marked).toReversed().join('\n')],
  ['a.txt', `${TEXT}\n${TEXT}\n${SENTENCES[0]}`],
  ['a.txt.gz', gzipSync(TEXT)],
  ['a.jsonl', SENTENCES.map((text) => JSON.stringify({ text }).replaceAll('פ', '\\u05e4')).join('\r\n')],
  ['a.jsonl.gz', gzipSync(JSON.stringify({ text: TEXT }))],
])('however the text is saved, a seed draws the same sentences (%#: %s)', async (name, content) => {
  const { lines } = await scanFor('אפשר', [scratchFile(name, content)], { maxSentences: 20 });
  expect(lines.map(unpoint)).toEqual((await scanText('אפשר', TEXT, { maxSentences: 20 })).lines);
  expect(lines).toHaveLength(20);
});

test('a sentence is found once wherever the pieces are cut', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: 30 }), async (shift) => {
      const padding = '\n'.repeat(CHUNK_BYTES + MARGIN_BYTES - shift);
      const { lines, matches } = await scanText('אפשר', `${padding}${SENTENCES[0]}${padding}`);
      expect([matches, lines]).toEqual([1, [marked(SENTENCES[0])]]);
    }),
    { numRuns: 25 },
  );
});

test('every sentence has the same chance, however often it is copied', async () => {
  const sentences = SENTENCES.slice(0, 10);
  const path = scratchFile('a.txt', [...sentences, ...Array(30).fill(sentences[0])].join('\n'));
  const drawn = [];
  for (let seed = 0; seed < 200; seed++)
    drawn.push(...(await scanFor('אפשר', [path], { maxSentences: 5, seed: `${seed}` })).lines);
  // Four standard deviations.
  for (const sentence of sentences)
    expect(Math.abs(drawn.filter((line) => line === marked(sentence)).length - 100)).toBeLessThan(28);
});

test('each sentence keeps its document and genre, whatever the order of the paths', async () => {
  const folder = writeTree({
    'texts/news/2020/a.txt': SENTENCES[0],
    'texts/b.jsonl': `{"text":"${SENTENCES[1]}","id":7,"genre":"law"}\n{"text":"${SENTENCES[2]}"}`,
    'texts/.hidden': SENTENCES[3],
    'loose.txt': `${SENTENCES[4]} ${SENTENCES[0]}`,
  });
  const paths = [join(folder, 'texts'), join(folder, 'loose.txt'), join(folder, 'texts/news')];
  const { sentences: hits } = await scanFor('אפשר', paths);
  expect(hits.map(({ document, genre }) => `${document} ${genre}`).sort()).toEqual([
    '7 law',
    'loose.txt null',
    'loose.txt null',
    'texts/b.jsonl:2 texts',
  ]);
  expect((await scanFor('אפשר', paths.toReversed())).sentences).toEqual(hits);
});

test('a binary file, a huge line and damaged bytes are reported, and the rest is read', async () => {
  const folder = writeTree({
    'a.png': Buffer.concat([Buffer.alloc(4), Buffer.from(SENTENCES[0])]),
    'b.txt': `${'מילה '.repeat(120_000)}אפשר ${'מילה '.repeat(120_000)}. ${SENTENCES[1]}`,
    'c.txt': Buffer.concat([Buffer.from(`${SENTENCES[2]} אפשר לומר `), Buffer.of(0xff), Buffer.from(' כך.')]),
  });
  const { lines, warnings } = await scanFor('אפשר', [folder]);
  expect(lines.sort()).toEqual(SENTENCES.slice(1, 3).map(marked).sort());
  expect(warnings).toEqual(
    [
      /a\.png was skipped: it is a binary/,
      /b\.txt has a line of 2\.2 MB/,
      /runs past 1000 characters: 1/,
      /damaged characters: 1/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a .json file is read as documents, or skipped, and never as prose', async () => {
  const folder = writeTree({
    'dump.json': JSON.stringify({ text: SENTENCES[0] }),
    'info.json': JSON.stringify({ about: SENTENCES[1] }, null, 2),
  });
  expect(await scanFor('אפשר', [folder])).toMatchObject({
    lines: [marked(SENTENCES[0])],
    warnings: [expect.stringContaining('info.json was skipped: JSON')],
  });
});

test.each([
  ['a.jsonl', '{"text":"א"}\n\n{"text":', 'a.jsonl, line 3: the line is not'],
  ['a.jsonl', '{"words":"א"}', 'a.jsonl, line 1: the line has no field'],
  ['a.gz', gzipSync(TEXT).subarray(0, 200), 'a.gz: the gzip file is damaged'],
  ['a.tar.xz', Buffer.alloc(9), 'There is no text in'],
])('%s that cannot be read is refused with the cause', async (name, content, cause) => {
  await expect(scanFor('אפשר', [scratchFile(name, content)])).rejects.toThrow(cause);
});
