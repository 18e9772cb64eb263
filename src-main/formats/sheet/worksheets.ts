// Which of a workbook's sheets hold answers, and under what header.
import { cellRef } from 'hucre/xlsx';
import { say } from '../../i18n/say.ts';
import type { Interpretation, ImportOverrides } from '../annotations/interpretation.ts';
import { normalizeCell } from '../cells.ts';
import { unguard } from './formula.ts';
import { findHeader, hasTargetMark, HEADER_SEARCH_ROWS, mayHoldAnswers, roleOf } from './header.ts';
import type { Row, Table } from './table.ts';
import type { Worksheet } from './xlsx.ts';

const GUIDELINE = /guide|instruction|read ?me|legend|הנחי|הוראות|מקרא(?!\p{L})|הסבר/iu;
/** A table of analyses with an example of each has this heading too. */
const EXAMPLE = /^(example|דוגמה)$/i;

/**
 * Only the sheets of the highest rank present are read. Reading those below `answers` mostly yields a precise error.
 */
const RANKS = { empty: 0, prose: 1, headless: 2, aside: 3, answers: 4 };

export function selectTables(
  sheets: readonly Worksheet[],
  interpretation: Interpretation,
  overrides: ImportOverrides['columns'] = [],
): Table[] {
  const ranked = sheets.map((sheet) => {
    const opening = sheet.rows.slice(0, HEADER_SEARCH_ROWS);
    const header = buildHeader(opening);
    const isOverridden = overrides.some(
      ({ file, column, use }) =>
        use === 'sentence' &&
        (file ? file === sheet.file : header?.cells.map(normalizeCell).includes(column)),
    );
    const hasMarks = opening.some(hasTargetMark);
    if (!header) return { sheet, header, hasMarks, rank: RANKS.empty };
    const rank = isOverridden ? RANKS.answers : rankSheet(sheet, header, hasMarks);
    return { sheet, header, hasMarks, rank };
  });
  const best = Math.max(RANKS.prose, ...ranked.map(({ rank }) => rank));
  return ranked.flatMap(({ sheet, header, hasMarks, rank }) => {
    const { name, file } = sheet;
    if (header && rank === best) {
      interpretation.warnings.push(...describeUncertainZeros(header, sheet));
      return [{ name, file, header, rows: () => readBody(header, sheet) }];
    }
    if (header) interpretation.sheets.push({ file, name, headerLine: null, columns: [] });
    const hasAnswerHeadings = ['word', 'label'].every((role) =>
      header?.cells.some((cell) => roleOf(cell) === role),
    );
    if (GUIDELINE.test(name) ? !hasMarks || rank === RANKS.prose : !hasMarks && !hasAnswerHeadings) return [];
    if (sheet.isHidden) interpretation.warnings.push(say`${file} was left out: it is hidden.`);
    else if (rank === RANKS.aside)
      interpretation.warnings.push(say`${file} was left out: it seems to be a guideline.`);
    else interpretation.warnings.push(say`${file} was left out: no header names a sentence column.`);
    return [];
  });
}

function rankSheet({ name, isHidden }: Worksheet, { cells }: Row, hasMarks: boolean): number {
  const sentences = cells.filter((cell) => roleOf(cell) === 'sentence');
  if (sentences.length === 0 || (cells.filter(normalizeCell).length < 2 && !hasMarks))
    return hasMarks && !GUIDELINE.test(name) ? RANKS.headless : RANKS.prose;
  const isAside =
    isHidden || GUIDELINE.test(name) || sentences.every((cell) => EXAMPLE.test(normalizeCell(cell)));
  return isAside ? RANKS.aside : RANKS.answers;
}

function buildHeader(opening: readonly Row[]): Row | undefined {
  const found = findHeader(opening);
  if (!found) return undefined;
  const sentence = found.cells.findIndex((cell) => roleOf(cell) === 'sentence');
  // A sentence heading that is merged over two rows shows that the header has two.
  const [upper = found, lower] = opening.filter(
    ({ line, cells }) =>
      sentence >= 0 && Math.abs(line - found.line) <= 1 && cells[sentence] === found.cells[sentence],
  );
  const width = Math.max(...opening.map(({ line, cells }) => (line >= upper.line ? cells.length : 0)));
  const cells = Array.from({ length: width }, (_, index) => {
    const own = lower?.cells[index];
    if (!lower || !own) return upper.cells[index] ?? '';
    // "Dana" over "label" and "notes", beside "Yossi" over the same.
    const isRepeated = lower.cells.indexOf(own) !== lower.cells.lastIndexOf(own);
    return isRepeated ? `${upper.cells.slice(0, index + 1).findLast(Boolean) ?? ''} ${own}` : own;
  });
  return { line: (lower ?? upper).line, cells };
}

function describeUncertainZeros(header: Row, { file, rows }: Worksheet): string[] {
  const isOfAnswers = header.cells.map(mayHoldAnswers);
  const cells = rows.flatMap(({ line, uncertainZeros = [] }) =>
    uncertainZeros.flatMap((column) =>
      line > header.line && isOfAnswers[column] ? cellRef(line - 1, column) : [],
    ),
  );
  if (cells.length === 0) return [];
  return [
    say`${file}: formulas whose 0 may come from an empty cell, and so is no vote: ${cells.length}, first in ${cells[0] ?? ''}. Where it means "other", type the 0 itself.`,
  ];
}

function* readBody(header: Row, sheet: Worksheet): Generator<Row> {
  const mayBeTagger = header.cells.map((heading) => !roleOf(heading) && mayHoldAnswers(heading));
  for (const { isBanner, across, ...row } of sheet.rows) {
    if (row.line <= header.line || (isBanner && !hasTargetMark(row))) continue;
    // Cells beyond the header are dropped. A formula guard survives when a CSV export is saved as a workbook.
    const cells = header.cells.map((_, index) => {
      // A formula may well work out an offset of 0.
      if (row.uncertainZeros?.includes(index) && roleOf(header.cells[index] ?? '') === 'start') return '0';
      // An answer merged across several taggers' columns counts for each of them.
      const merged = across.find(([first, last]) => first < index && index <= last && mayBeTagger[first]);
      return unguard(row.cells[merged && mayBeTagger[index] ? merged[0] : index] ?? '');
    });
    yield { ...row, cells };
  }
}
