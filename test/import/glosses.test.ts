import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { exportGlosses, listGlosses } from '../../src-main/export/glosses.ts';
import { importGlosses } from '../../src-main/import/glosses.ts';
import { editAnalysis, editGlosses } from '../../src-main/review/inventory.ts';
import { magiah } from '../e2e/support/app.ts';
import { COLLEAGUE, copyWorkspace, mergeInto } from '../replication/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, GOLD, POSSIBLE } from '../support/workspace.ts';

// הקשר is also a heading of tagger sheets.
const LINK = 'הַקֶּשֶׁר'.normalize();
const HEADER = 'homograph,analysis,gloss,guideline\n';
const SHEET = `${HEADER}אפשר,${ALLOWED},he allowed,Look for a subject.\nאפשר,${POSSIBLE},ייתכן,\nהקשר,${LINK},the link,\n`;
const FILLED = [
  ['he allowed', 'Look for a subject.'],
  ['ייתכן', ''],
  ['the link', ''],
];
const EMPTY = FILLED.map(() => ['', '']);

const newWorkspace = () => Workspace.withGold({ ...GOLD, [`הקשר/${LINK}.txt`]: 'זה ‡הקשר‡ ביניהם\n' });
const importSheet = (workspace, content, author = EXPERT) =>
  importGlosses(workspace.corpus, author, scratchFile('g.csv', content));
const listTexts = (workspace) =>
  listGlosses(workspace.corpus).map(({ gloss, guideline }) => [gloss, guideline]);

it('is one step of undo, and a second import is no step', async () => {
  const workspace = await newWorkspace();
  expect(await importSheet(workspace, SHEET)).toEqual({ glosses: 3, guidelines: 1 });
  expect(await importSheet(workspace, SHEET)).toEqual({ glosses: 0, guidelines: 0 });
  workspace.undo();
  expect(listTexts(workspace)).toEqual(EMPTY);
  workspace.redo();
  workspace.restart();
  expect(listTexts(workspace)).toEqual(FILLED);
});

it('keeps a text whose cell is empty, and removes it for a hyphen', async () => {
  const workspace = await newWorkspace();
  await importSheet(workspace, SHEET);
  await importSheet(workspace, `${HEADER}אפשר,${ALLOWED},,-\nאפשר,${POSSIBLE},-,\nאין,,,\n`);
  expect(listTexts(workspace)).toEqual([['he allowed', ''], ['', ''], FILLED[2]]);
});

it.each([
  [
    'Windows-1255 with semicolons',
    iconv.encode(SHEET.replaceAll(',', ';').replaceAll('\n', '\r\n'), 'win1255'),
  ],
  ['UTF-16 with tabs', iconv.encode(SHEET.replaceAll(',', '\t'), 'utf16le', { addBOM: true })],
  [
    'a title, Hebrew headings in another order, a column of notes and stray marks',
    `הפירושים שלנו\n\nהנחיה,פירוש,הערות,ניתוח,מילה\nLook for a subject., he allowed ,x,\u200F${ALLOWED},אפשר \n` +
      `,,,,\nLook for a subject.,ייתכן,,${POSSIBLE.normalize('NFD')},\n\u200F,the link,,1,הקשר\n`,
  ],
])('reads %s', async (_, content) => {
  const workspace = await newWorkspace();
  await importSheet(workspace, content);
  expect(listTexts(workspace)).toEqual(FILLED);
});

it("reads a workbook's merged cells, passes over its other sheets, and names the sheet of a problem", async () => {
  const [workspace, path] = [await newWorkspace(), join(scratchFolder(), 'g.xlsx')];
  const rows = SHEET.trim()
    .split('\n')
    .map((line) => line.split(',').map((cell) => cell || null));
  rows[2][0] = null;
  const merges = [0, 3].map((column) => ({ startRow: 1, endRow: 2, startCol: column, endCol: column }));
  const save = async () =>
    writeFileSync(
      path,
      await writeXlsx({
        sheets: [
          { name: 'Read me', rows: [['Hello']] },
          { name: 'Ours', rows, merges },
        ],
      }),
    );
  await save();
  await importGlosses(workspace.corpus, EXPERT, path);
  expect(listTexts(workspace)).toEqual(FILLED);
  rows.push(['אין', null, null, 'x']);
  await save();
  await expect(importGlosses(workspace.corpus, EXPERT, path)).rejects.toThrow('sheet "Ours", line 5');
});

it.each([
  ['אין,אֵין,none,', 'the corpus has no homograph "אין"'],
  ['אפשר,אֲפַשֵּׁר,x,', `names no one analysis of אפשר, which has: ${ALLOWED}, ${POSSIBLE}`],
  ['אפשר,אפשר,x,', 'names no one analysis'],
  ['אפשר,,x,', 'has a gloss, but no analysis'],
  [',,,x', 'does not say which homograph'],
  [`אפשר,${POSSIBLE},maybe,`, `line 3 gives ${POSSIBLE} another gloss`],
  ['אפשר,,,Toss a coin.', 'line 2 gives אפשר another guideline'],
  [`הקשר,,,${'x'.repeat(10_001)}`, 'over the limit of 10000 characters'],
  [`הקשר,${LINK},the link, the bond,`, 'more cells than the header'],
  ['הקשר,,,"open', 'does not close'],
])('refuses the whole sheet for a bad row (%#)', async (row, cause) => {
  const workspace = await newWorkspace();
  const { message } = await importSheet(workspace, `${SHEET}${row}\n`).catch((error) => error);
  expect(message).toContain('g.csv, line 5: ');
  expect(message).toContain(cause);
  expect([listTexts(workspace), workspace.undo()]).toEqual([EMPTY, null]);
});

it('lists several problems at once, and tells a sheet of another kind', async () => {
  const workspace = await newWorkspace();
  await expect(importSheet(workspace, HEADER + 'אין,,,x\n'.repeat(12))).rejects.toThrow(
    /line 11.*\nFurther rows with a problem: 2/,
  );
  await expect(importSheet(workspace, 'sentence,label\nזה ‡אפשר‡,1\n')).rejects.toThrow(
    'no sheet of glosses',
  );
  await expect(importSheet(workspace, 'analysis,gloss,meaning\n')).rejects.toThrow(
    'two columns could be "gloss"',
  );
  await expect(workspace.import(scratchFile('g.csv', SHEET))).rejects.toThrow('glosses --from');
  await expect(exportGlosses(workspace.corpus, { path: workspace.corpus.path })).rejects.toThrow(
    '.csv or .xlsx',
  );
});

it('knows an analysis by a former spelling, and its glosses merge into another copy', async () => {
  const workspace = await newWorkspace();
  const copy = copyWorkspace(workspace);
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, { pointed: 'אַפְשֵׁר', gloss: null, naturalShare: 0.1 });
  await importSheet(copy, SHEET, COLLEAGUE);
  mergeInto(workspace, copy);
  expect(listTexts(workspace)).toEqual(FILLED);
  await importSheet(workspace, SHEET.replace('he allowed', 'allow!'));
  expect(workspace.corpus.inventory.listAnalyses('אפשר')[0]).toMatchObject({
    gloss: 'allow!',
    naturalShare: 0.1,
  });
});

it.each(['csv', 'xlsx'])('carries any text through %s', async (extension) => {
  const [workspace, other, path] = [
    await newWorkspace(),
    await newWorkspace(),
    join(scratchFolder(), `g.${extension}`),
  ];
  const pieces = [
    '=',
    '+',
    '-',
    '@',
    "'",
    '"',
    ',',
    ';',
    '|',
    ' ',
    '\t',
    'a',
    'שָׁ',
    '007',
    '<b>&',
    '_x000A_',
    'gloss',
  ];
  const textOf = (...more) =>
    fc
      .array(fc.constantFrom(...pieces, ...more), { minLength: 1 })
      .map((some) => some.join('').trim())
      .filter((text) => text !== '' && text !== '-');
  await fc.assert(
    fc.asyncProperty(textOf(), textOf('\n'), async (gloss, guideline) => {
      const edit = ({ corpus }, texts) =>
        editGlosses(
          corpus,
          EXPERT,
          [1, null].map((digit, n) => ({ homograph: 'אפשר', digit, text: texts[n] })),
        );
      edit(workspace, [gloss, guideline]);
      edit(other, [null, null]);
      await exportGlosses(workspace.corpus, { path });
      expect(await importGlosses(workspace.corpus, EXPERT, path)).toEqual({ glosses: 0, guidelines: 0 });
      await importGlosses(other.corpus, EXPERT, path);
      expect(listTexts(other)[0]).toEqual([gloss, guideline]);
    }),
    { numRuns: 40 },
  );
});

it('works from the command line', async () => {
  const [{ corpus }, other, path] = [
    await newWorkspace(),
    await newWorkspace(),
    join(scratchFolder(), 'g.xlsx'),
  ];
  expect(await magiah('glosses', corpus.path, '--from', scratchFile('g.csv', SHEET))).toBe(
    'Changed 3 glosses and 1 guideline.\n',
  );
  expect(JSON.parse(await magiah('glosses', corpus.path, '--out', path, '--json'))).toEqual({
    path,
    rows: 3,
  });
  await importGlosses(other.corpus, EXPERT, path);
  expect(listTexts(other)).toEqual(FILLED);
  expect(await magiah('glosses', corpus.path)).toContain(`אפשר ${POSSIBLE}: ייתכן\n`);
});
