// A tagger's workbook. It is read back like any tagger sheet.
import type { Cell, CellStyle } from 'hucre';
import { writeXlsx, type WriteSheet } from 'hucre/xlsx';
import type { Analysis } from '../../concepts/index.ts';
import { formatMarked, TARGET_MARK, type Context } from '../../hebrew/sentence.ts';
import { normalizeCell } from '../cells.ts';
import { escapeForWorkbook } from '../sheet/formula.ts';

interface BatchSheet {
  tagger: string;
  analyses: readonly Analysis[];
  guideline: string | null;
  sentences: readonly { id: string; context: Context }[];
}

const OTHER = 'קריאה אחרת';
const UNSURE = 'לא בטוח';
const SENTENCES_SHEET = 'משפטים';
const GUIDELINE_SHEET = 'הנחיות';
const INSTRUCTIONS = [
  `בכל משפט מסומנת מילה אחת בין שני סימני ${TARGET_MARK}. בעמודה label יש לבחור מהרשימה כיצד היא נקראת (Alt וחץ למטה פותחים את הרשימה).`,
  `אם הקריאה אינה ברשימה יש לבחור "${OTHER}", ואם אי אפשר להכריע, "${UNSURE}". אין לשנות את המשפטים.`,
];

const POINTS = { line: 17, padding: 8, highestRow: 409 };
const FONT = { name: 'Arial', size: 13 };
const TARGET_FONT = { ...FONT, bold: true, color: { rgb: 'B53A18' } };
/** The text format keeps a cell from becoming a formula or a number, even once it has been edited. */
const TEXT: CellStyle = {
  font: FONT,
  numFmt: '@',
  alignment: { readingOrder: 'rtl', horizontal: 'right', vertical: 'center', wrapText: true },
};
const shade = (rgb: string): CellStyle => ({
  ...TEXT,
  fill: { type: 'pattern', pattern: 'solid', fgColor: { rgb } },
});
const HEADING: CellStyle = { ...shade('E4DCCD'), font: { ...FONT, bold: true } };
const ANSWER: CellStyle = {
  ...shade('FDF6E0'),
  border: { bottom: { style: 'thin', color: { rgb: 'C9BFAC' } } },
};
const ASIDE: CellStyle = { ...TEXT, font: { ...FONT, size: 9, color: { rgb: '675F52' } } };

type Content = Partial<Cell>;

const cell = (text: string, style = TEXT): Content => ({ value: escapeForWorkbook(text) || null, style });

function buildSentenceCell(context: Context): Content {
  const runs = [
    { text: escapeForWorkbook(context.before), font: FONT },
    { text: TARGET_MARK + context.target + TARGET_MARK, font: TARGET_FONT },
    { text: escapeForWorkbook(context.after, false), font: FONT },
  ];
  return { ...cell(formatMarked(context)), richText: runs.filter(({ text }) => text !== '') };
}

/** Not every program fits a row to its wrapped text. */
function estimateHeight(row: Content[], widths: number[]): number {
  const lines = row.map(({ value }, column) =>
    typeof value === 'string' ? Math.ceil(value.length / (widths[column] ?? 1)) : 1,
  );
  return Math.min(POINTS.highestRow, POINTS.padding + POINTS.line * Math.max(...lines));
}

function buildSheet(name: string, widths: number[], rows: Content[][]): WriteSheet {
  return {
    name,
    view: { rightToLeft: true },
    pageSetup: { orientation: 'landscape', fitToPage: true, fitToWidth: 1, fitToHeight: 0 },
    columns: widths.map((width) => ({ width })),
    rowDefs: new Map(rows.map((row, y) => [y, { height: estimateHeight(row, widths) }])),
    rows: rows.map((row) => row.map(({ value = null }) => value)),
    cells: new Map(rows.flatMap((row, y) => row.map((content, x) => [`${y},${x}`, content] as const))),
  };
}

export function buildBatchWorkbook(batch: BatchSheet): Promise<Uint8Array> {
  const { tagger, analyses, guideline, sentences } = batch;
  const choices = [
    ...analyses.map(({ pointed, gloss }) => (gloss ? `${pointed} — ${normalizeCell(gloss)}` : pointed)),
    OTHER,
    UNSURE,
  ];
  const guide = [
    [cell('האפשרויות לבחירה', HEADING)],
    ...choices.map((choice) => [cell(choice)]),
    [cell('איך מתייגים', HEADING)],
    ...INSTRUCTIONS.map((line) => [cell(line)]),
    ...(guideline ? [[cell('הנחיות למילה הזאת', HEADING)]] : []),
    ...(guideline?.split(/\r?\n/) ?? []).map((line) => [cell(line)]),
  ];
  // Each row names its tagger and its sentence, so that the file may be renamed and its rows sorted.
  const rows = [
    ['sentence', 'label', 'tagger', 'id'].map((heading) => cell(heading, HEADING)),
    ...sentences.map(({ id, context }) => [
      buildSentenceCell(context),
      cell('', ANSWER),
      cell(tagger, ASIDE),
      cell(id, ASIDE),
    ]),
  ];
  return writeXlsx({
    defaultFont: FONT,
    sheets: [
      {
        ...buildSheet(SENTENCES_SHEET, [95, 32, 14, 17], rows),
        freezePane: { rows: 1 },
        dataValidations: [
          {
            range: `B2:B${rows.length}`,
            type: 'list',
            // A list that is written out could hold no comma, and only 255 characters.
            formula1: `'${GUIDELINE_SHEET}'!$A$2:$A$${choices.length + 1}`,
            allowBlank: true,
            showErrorMessage: true,
            errorMessage: 'יש לבחור תשובה מהרשימה.',
          },
          // A stray key must not change a sentence, and locking the cells would also forbid sorting.
          {
            range: `A1:A${rows.length} C1:D${rows.length}`,
            type: 'custom',
            formula1: 'FALSE()',
            showErrorMessage: true,
            errorMessage: 'יש למלא רק את העמודה label.',
          },
        ],
      },
      buildSheet(GUIDELINE_SHEET, [120], guide),
    ],
  });
}
