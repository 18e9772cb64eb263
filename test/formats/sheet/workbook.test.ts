import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { createInterpretation } from '../../../src-main/formats/annotations/interpretation.ts';
import { scratchFile } from '../../support/files.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { readSheet, RELATIONSHIPS, summary, textCell, textRow, workbookParts, zipOf } from '../support.ts';

const inventory = inventoryOf({ עם: ['עִם with', 'עַם a people'] });
const TEA = 'תה ‡עם‡ חלב';
const POLL = 'משאל ‡עם‡';
const HEADER = ['sentence', 'tagger', 'label'];
const ROWS = [
  [TEA, 'A', 'עִם'],
  [TEA, 'B', 'עַם'],
  [POLL, 'A', 'עַם'],
];
const merge = (startRow, startCol, endRow, endCol) => ({ startRow, startCol, endRow, endCol });
const one = (rows, ...merges) => [{ name: 'Sheet1', rows, merges }];
const read = async (sheets, options = {}) =>
  summary(await readSheet(scratchFile('dana.xlsx', await writeXlsx({ sheets })), { inventory, ...options }));
const readXml = async (...parts) =>
  summary(await readSheet(scratchFile('dana.xlsx', zipOf(workbookParts(...parts))), { inventory }));
const solo = (name, ...rows) => ({ name, rows: [['משפט', 'תיוג'], ...rows] });

describe('the same answers, as people lay them out', async () => {
  it.each([
    ['clean', one([HEADER, ...ROWS])],
    [
      'a merged title, and empty rows',
      one([['Sentences, batch 3'], [], HEADER, [], ROWS[0], [], ROWS[1], ROWS[2]], merge(0, 0, 0, 2)),
    ],
    [
      'a title between the rows',
      one([HEADER, ROWS[0], ROWS[1], ['Second half'], ROWS[2]], merge(3, 0, 3, 2)),
    ],
    ['away from the corner', one([[], [], ...[HEADER, ...ROWS].map((row) => [null, null, ...row])])],
    ['digits as numbers', one([HEADER, [TEA, 'A', 1], [TEA, 'B', 2], [POLL, 'A', 2]])],
    [
      'a sentence merged over its taggers',
      one([HEADER, ROWS[0], [null, 'B', 'עַם'], ROWS[2]], merge(1, 0, 2, 0)),
    ],
    [
      'a tagger merged over their sentences',
      one([HEADER, ROWS[0], [POLL, null, 'עַם'], ROWS[1]], merge(1, 1, 2, 1)),
    ],
    [
      'a header of two rows',
      one(
        [
          ['משפט', 'תיוג'],
          [null, 'A', 'B'],
          [TEA, 1, 2],
          [POLL, 2],
        ],
        merge(0, 0, 1, 0),
        merge(0, 1, 0, 2),
      ),
    ],
    [
      'a header with each tagger over their columns',
      one(
        [
          ['sentence', 'A', null, 'B'],
          [null, 'label', 'notes', 'label', 'notes'],
          [TEA, 1, 'hm', 2],
          [POLL, 2],
        ],
        merge(0, 0, 1, 0),
      ),
    ],
    ['a note beside the table', one([HEADER, [...ROWS[0], null, 'ask about this'], ROWS[1], ROWS[2]])],
    ['a sheet for each tagger', [solo('A', [TEA, 1], [POLL, 2]), solo('B', [TEA, 2])]],
    [
      'a guideline, a table of examples, a hidden sheet and an empty one',
      [
        solo('הנחיות', ['דוגמה ‡עם‡ תשובה', 1]),
        {
          name: 'Readings',
          rows: [
            ['analysis', 'example'],
            ['עִם', 'דוגמה ‡עם‡ תשובה'],
          ],
        },
        { ...solo('key', [TEA, 2]), hidden: true },
        { name: 'Work', rows: [HEADER, ...ROWS] },
        { name: 'Sheet3', rows: [] },
      ],
    ],
    [
      'labels from a drop-down list',
      one([HEADER, [TEA, 'A', 'עִם — with'], [TEA, 'B', 'עַם — a people'], [POLL, 'A', '2. a people']]),
    ],
  ])('%s', async (_, sheets) => {
    expect(await read(sheets)).toEqual([
      [TEA, 'A: עִם', 'B: עַם'],
      [POLL, 'A: עַם'],
    ]);
  });
});

it("takes sheets that are named for words or parts as one tagger's", async () => {
  const sheets = [solo('עם', [TEA, 1]), solo('גיליון2', [POLL, 2])];
  expect(await read(sheets)).toEqual([
    [TEA, 'dana: עִם'],
    [POLL, 'dana: עַם'],
  ]);
});

it('says which sheets with sentences it left out', async () => {
  const interpretation = createInterpretation();
  await read([solo('A', [TEA, 1]), { name: 'B', rows: [[POLL, 2]] }, { name: 'Guideline', rows: [[TEA]] }], {
    interpretation,
  });
  expect(interpretation.warnings).toEqual([expect.stringMatching(/sheet "B" was left out: no header/)]);
});

it('names the sheet and the row of a problem', async () => {
  await expect(read([solo('A', [TEA, 1]), solo('B', [], [], [TEA, 7])])).rejects.toThrow(
    /dana\.xlsx, sheet "B", line 4: עם has no analysis 7/,
  );
  await expect(read(one([[TEA, 1]]))).rejects.toThrow(/sheet "Sheet1", line 1: no header/);
  await expect(read(one([]))).rejects.toThrow(/dana\.xlsx: the file is empty/);
});

describe('cells, as programs write them', () => {
  const withCell = async (cell, parts) =>
    (await readXml(`${textRow('sentence', 'label')}<row>${cell}<c><v>1</v></c></row>`, parts))[0][0];
  const run = (text, style = '') => `<r><rPr>${style}</rPr><t>${text}</t></r>`;
  const shared = (string) => withCell('<c t="s"><v>0</v></c>', { strings: `<si>${string}</si>` });

  it('joins rich text, without its phonetic guide', async () => {
    expect(await shared(`${run('תה ')}${run('‡עם‡', '<b/>')}${run(' חלב')}<rPh><t>x</t></rPh>`)).toBe(TEA);
  });

  it('takes the one bold or underlined word for the target', async () => {
    expect(await shared(run('עם ', '<b val="0"/>') + run('עם ', '<b/>') + run('זר'))).toBe('עם ‡עם‡ זר');
    expect(await shared(run('תה ') + run('ועם', '<u/>'))).toBe('תה ו‡עם‡');
    await expect(shared(run('פ') + run('עם', '<b/>'))).rejects.toThrow(/not marked/);
  });

  it('decodes entities and escapes', async () => {
    expect(await withCell(textCell('&#128512; &lt;b&gt; ‡עם‡_x000D_ _x005F_x0041_'))).toBe(
      '😀 <b> ‡עם‡\r _x0041_',
    );
  });

  it.each([
    ['<c><f>‡עם‡ זאת</f><v/></c>', '=‡עם‡ זאת'],
    ['<c><f>‡עם‡ זאת</f><v>0</v></c>', '=‡עם‡ זאת'],
    ['<c t="e"><f>-‡עם‡ זאת</f><v>#NAME?</v></c>', '-‡עם‡ זאת'],
    ['<c t="str"><f>"‡"&amp;C2&amp;"‡"</f><v>‡עם‡</v></c>', '‡עם‡'],
    [textCell("'-‡עם‡ זאת"), '-‡עם‡ זאת'],
  ])('reads the sentence of %s', async (cell, sentence) => expect(await withCell(cell)).toBe(sentence));

  it('reads elements with a namespace prefix', async () => {
    const rows = textRow('sentence', 'label') + textRow(TEA, '1');
    expect(await readXml(rows.replace(/<(\/?)/g, '<$1x:'))).toEqual([[TEA, 'dana: עִם']]);
  });

  const withLabel = (cell) => readXml(`${textRow('sentence', 'label')}<row>${textCell(TEA)}${cell}</row>`);

  it.each(['#N/A', '#REF!', '#NAME?'])('takes the error %s for no vote', async (error) => {
    expect(await withLabel(`<c t="e"><v>${error}</v></c>`)).toEqual([[TEA]]);
  });

  it('refuses a formula that was never worked out', async () => {
    await expect(withLabel('<c><f>C2</f></c>')).rejects.toThrow(/line 2: the label/);
  });
});

it('gives an answer that is merged under two taggers to both', async () => {
  const sheets = one(
    [
      ['sentence', 'A', 'B', 'notes'],
      [TEA, 'עִם'],
      [POLL, 'עַם'],
    ],
    merge(1, 1, 1, 3),
  );
  expect(await read(sheets)).toEqual([
    [TEA, 'A: עִם', 'B: עִם'],
    [POLL, 'A: עַם'],
  ]);
});

it('says that it left out a sheet of words and labels whose sentence heading it does not know', async () => {
  const interpretation = createInterpretation();
  const under = (name, heading) => ({
    name,
    rows: [
      [heading, 'מילה', 'תיוג'],
      ['תה עם חלב', 'עם', 'עִם'],
    ],
  });
  await read([under('A', 'משפט'), under('B', 'המשפט המלא')], { interpretation });
  expect(interpretation.warnings).toEqual([expect.stringMatching(/sheet "B" was left out: no header/)]);
});

describe('a tab that is no worksheet', () => {
  const readWithTab = (type) => {
    const parts = workbookParts(textRow('sentence', 'label') + textRow(TEA, '1'));
    const insert = (name, before, xml) => (parts[name] = parts[name].replace(before, xml + before));
    insert('xl/workbook.xml', '<sheet ', '<sheet name="תרשים &amp; סיכום" r:id="tab"/>');
    insert(
      'xl/_rels/workbook.xml.rels',
      '</Relationships>',
      `<Relationship Id="tab" Type="${RELATIONSHIPS}/${type}" Target="${type}s/sheet1.xml"/>`,
    );
    const zip = zipOf({ ...parts, 'xl/chartsheets/sheet1.xml': '<chartsheet/>' });
    return readSheet(scratchFile('dana.xlsx', zip), { inventory });
  };

  it('is passed over if it is a chart', async () => {
    expect(summary(await readWithTab('chartsheet'))).toEqual([[TEA, 'dana: עִם']]);
  });

  it('is damage if its worksheet is missing', async () => {
    await expect(readWithTab('worksheet')).rejects.toThrow(/damaged/);
  });
});
