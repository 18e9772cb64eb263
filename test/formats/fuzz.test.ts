// Whatever a file holds, a reader gives a result or a message. MAGIAH_FUZZ_RUNS makes the search longer.
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { readGoldFile } from '../../src-main/formats/gold-files/file.ts';
import { readJsonRecords } from '../../src-main/formats/json-records.ts';
import { isAnalysisName } from '../../src-main/formats/names.ts';
import { recognizeFormat } from '../../src-main/formats/recognize.ts';
import { readCsv } from '../../src-main/formats/sheet/csv.ts';
import { fitsHomograph } from '../../src-main/hebrew/pointing.ts';
import { toFailure } from '../../src-main/util/errors.ts';
import { inventoryOf } from '../support/inventory.ts';
import { readSentences, inputOf, textRow, workbookParts, zipOf } from './support.ts';

const numRuns = Number(process.env.MAGIAH_FUZZ_RUNS ?? 200);
const inventory = inventoryOf({ עם: ['עִם with', 'עַם a people'] });

async function readAnyFile(input) {
  const { archive, format } = recognizeFormat(input);
  for (const entry of archive?.values() ?? []) readGoldFile(entry.path, 'עם', entry);
  return archive || format === 'jsonl' ? [] : readSentences(input, { inventory });
}

async function check(path, content) {
  const sentences = await readAnyFile(inputOf(path, content)).catch((error) => {
    if (toFailure(error).kind !== 'user') throw error;
    return [];
  });
  for (const { homograph, sentence, votes } of sentences) {
    expect(fitsHomograph(sentence.target, homograph)).toBe(true);
    for (const { answer } of votes)
      expect(typeof answer === 'string' || isAnalysisName(answer.pointed)).toBe(true);
  }
}

const PIECES = [
  ...'‡"\',;\t\n\r {}[]<>/\\=-—:(0129e.עםוִַּ\u200F\0😀',
  'null',
  '999999',
  '__proto__',
  'label',
  '&#0;',
  '_x0000_',
  '</row>',
];
const piece = fc.constantFrom(...PIECES);

/** A sound text with a few stretches replaced. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(4), fc.oneof(piece, fc.constant(''))), {
      minLength: 1,
      maxLength: 4,
    })
    .map((edits) =>
      edits.reduce(
        (result, [at, length, insert]) => result.slice(0, at) + insert + result.slice(at + length),
        text,
      ),
    );

const span = { start: 3, end: 5, text: 'עם' };
const RECORDS = {
  'Label Studio': {
    data: { text: 'תה עם חלב', word: 'עם' },
    annotations: [
      {
        completed_by: { id: 1 },
        result: [{ value: { ...span, labels: ['עִם'] } }, { value: { choices: ['2'] } }],
      },
    ],
    predictions: [{ model_version: 'm', result: [{ value: { choices: ['עַם'] } }] }],
  },
  Prodigy: {
    text: 'תה עם חלב',
    spans: [span],
    options: [{ id: 1, text: 'with' }],
    accept: [1],
    answer: 'accept',
  },
  doccano: { text: 'תה עם חלב', label: [[3, 5, 'עִם']] },
};

it.each([
  ['a long sheet', 'a.csv', 'title\nsentence,tagger,label\n"תה, ‡עם‡ חלב",A,עִם — with\nמשאל ‡עם‡,B,2\n'],
  ['a wide sheet with offsets', 'a.tsv', 'משפט\tword\tstart\tend\tA\tB\nתה עם חלב\tעם\t3\t5\t1\tאחר\n'],
  ['a sheet with offsets alone', 'a.csv', 'text,start,end,label\na bass and a bass,2,6,fish\n'],
  ...Object.entries(RECORDS).map(([tool, record]) => [tool, 'a.json', JSON.stringify([record])]),
])('%s with damaged text', async (_, path, text) => {
  await fc.assert(
    fc.asyncProperty(damaged(text), async (content) => check(path, content)),
    { numRuns },
  );
});

const placesIn = (value, path = []) => [
  path,
  ...(typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => placesIn(inner, [...path, key]))
    : []),
];

it.each(Object.entries(RECORDS))('%s with any value in any field', async (_, record) => {
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(12), fc.string({ unit: piece }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...placesIn(record).slice(1)), values, async (path, value) => {
      const copy = structuredClone(record);
      path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
      await check('a.jsonl', JSON.stringify(copy));
    }),
    { numRuns },
  );
});

const PARTS = workbookParts(
  `${textRow('sentence', 'label')}<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2"><f>1</f><v>1</v></c></row><row r="3"><c r="B3"><v>1</v></c></row>`,
  {
    strings: '<si><r><t>תה </t></r><r><rPr><b/></rPr><t>עם</t></r></si>',
    after: '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>',
  },
);

it('a workbook with damaged XML', async () => {
  const parts = fc.oneof(
    ...Object.entries(PARTS).map(([name, xml]) => damaged(xml).map((text) => ({ [name]: text }))),
  );
  await fc.assert(
    fc.asyncProperty(parts, async (part) => check('a.xlsx', zipOf({ ...PARTS, ...part }))),
    { numRuns },
  );
});

it.each([
  ['a workbook', zipOf(PARTS)],
  ['an archive', zipOf({ 'gold/עם/עִם.txt': 'תה ‡עם‡ חלב\n' })],
])('%s with damaged bytes', async (_, zip) => {
  const changes = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(changes, fc.option(fc.nat(zip.length), { freq: 2 }), async (bytes, length) => {
      const copy = Buffer.from(zip);
      for (const [at, byte] of bytes) copy[at] = byte;
      await check('a.zip', copy.subarray(0, length ?? zip.length));
    }),
    { numRuns },
  );
});

// Files are read in pieces of this many bytes. The padding moves each part of the text onto the seam.
const PIECE_BYTES = 1 << 19;
const prose = fc.string({ unit: fc.constantFrom(...'",\n\r{}[]\\ aע😀'), maxLength: 8 });

it('reads the same rows wherever a piece of the file ends', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(prose, prose), { minLength: 1, maxLength: 4 }),
      fc.nat(60),
      async (pairs, shift) => {
        const rows = pairs.map((pair) => [...pair, 'end']);
        const opening = `sentence,label,notes\r\n${'x'.repeat(PIECE_BYTES - 26 - shift)},,\r\n`;
        const table = readCsv(inputOf('a.csv', opening + Papa.unparse(rows)));
        expect(Array.from(table.rows(), ({ cells }) => cells).slice(1)).toEqual(rows);

        const records = pairs.map(([key, value]) => ({ [key]: [value] }));
        const json = inputOf('a.json', ' '.repeat(PIECE_BYTES - shift) + JSON.stringify(records));
        expect(Array.from(readJsonRecords(json), ({ value }) => value)).toEqual(records);
      },
    ),
    { numRuns: Math.ceil(numRuns / 8) },
  );
});
