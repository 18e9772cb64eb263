// Glosses and guidelines as a sheet, with a row for each analysis.
import { extname, resolve } from 'node:path';
import { LONGEST_TEXTS, type Analysis } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { hasOrHadForm, type AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Author } from '../corpus/stores/log.ts';
import { InputError, UserError } from '../util/errors.ts';
import type { GlossRow } from '../formats/glosses/columns.ts';
import { writeExport, type ExportTarget } from '../formats/export-file.ts';
import { readGlosses, type PlacedGlossRow } from '../formats/glosses/read.ts';
import { writeGlosses } from '../formats/glosses/write.ts';
import { openInput } from '../formats/input.ts';
import { withLineNumber, quoteCell, RowError, normalizeCell, parseWholeNumber } from '../formats/cells.ts';
import { matchAnalysis } from '../hebrew/pointing.ts';
import { toBareWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { editGlosses, type GlossEdit } from '../review/inventory.ts';

/** An empty cell changes nothing, so that a half-filled or older sheet wipes out no one's work. */
const REMOVAL = /^[-–—־]$/;
const PROBLEMS_SHOWN = 10;

/** A guideline stands on its homograph's first row. */
export function listGlosses(corpus: Corpus): GlossRow[] {
  return corpus.read(() =>
    corpus.inventory.listHomographs().flatMap(({ form, guideline }) => {
      const analyses = corpus.inventory.listAnalyses(form);
      return (analyses.length > 0 ? analyses : [null]).map((analysis, index) => ({
        homograph: form,
        analysis: analysis?.pointed ?? '',
        gloss: analysis?.gloss ?? '',
        guideline: index === 0 ? (guideline ?? '') : '',
      }));
    }),
  );
}

export async function exportGlosses(
  corpus: Corpus,
  target: ExportTarget,
): Promise<{ path: string; rows: number }> {
  const path = resolve(target.path);
  const format = extname(path).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'xlsx')
    throw new UserError(say`A sheet of glosses is saved as .csv or .xlsx: ${path}`);
  const rows = listGlosses(corpus);
  writeExport(corpus.path, target, await writeGlosses(rows, format));
  return { path, rows: rows.length };
}

/** All of the sheet in one act, or none of it. Counts what changed; where nothing does, there is no act. */
export async function importGlosses(
  corpus: Corpus,
  author: Author,
  path: string,
): Promise<{ glosses: number; guidelines: number }> {
  const rows = await readGlosses(openInput(path));
  return corpus.write(() => {
    const edits = planEdits(corpus, rows);
    if (edits.length > 0) editGlosses(corpus, author, edits);
    const guidelines = edits.filter(({ digit }) => digit === null).length;
    return { glosses: edits.length - guidelines, guidelines };
  });
}

function planEdits(corpus: Corpus, rows: readonly PlacedGlossRow[]): GlossEdit[] {
  const guidelines = new Map(
    corpus.inventory.listHomographs().map(({ form, guideline }) => [form, guideline]),
  );
  const inventory = new Map(
    guidelines
      .keys()
      .map((form) => [
        form,
        corpus.inventory
          .listRecords(form)
          .filter(({ mergedInto, isRetired }) => mergedInto === null && !isRetired),
      ]),
  );
  const edits: GlossEdit[] = [];
  const firstRows = new Map<string, PlacedGlossRow>();

  function take(row: PlacedGlossRow, homograph: string, analysis: Analysis | null): void {
    const column = analysis ? 'gloss' : 'guideline';
    const [cell, digit] = [row[column], analysis?.digit ?? null];
    const subject = `${homograph} ${digit ?? ''}`;
    const first = firstRows.get(subject);
    if (first && normalizeCell(first[column]) !== normalizeCell(cell)) {
      throw new RowError(
        analysis
          ? say`line ${first.line} gives ${analysis.pointed} another gloss`
          : say`line ${first.line} gives ${homograph} another guideline`,
      );
    }
    if (first) return;
    firstRows.set(subject, row);
    const present = analysis ? analysis.gloss : (guidelines.get(homograph) ?? null);
    const text = REMOVAL.test(normalizeCell(cell)) ? null : cell;
    if (text === present || (present !== null && isSameText(present, cell, column))) return;
    if (cell.length > LONGEST_TEXTS[column])
      throw new RowError(
        say`the text under "${column}" is over the limit of ${LONGEST_TEXTS[column]} characters`,
      );
    edits.push({ homograph, digit, text });
  }

  const problems = rows.flatMap((row) => {
    try {
      withLineNumber(row.file, row.line, () => {
        const homograph = findHomograph(row, inventory);
        if (row.gloss) take(row, homograph, findAnalysis(row, homograph, inventory.get(homograph) ?? []));
        if (row.guideline) take(row, homograph, null);
      });
      return [];
    } catch (error) {
      if (error instanceof InputError) return [error.message];
      throw error;
    }
  });
  if (problems.length === 0) return edits;
  const more = problems.length - PROBLEMS_SHOWN;
  const ending =
    more > 0 ? say`Further rows with a problem: ${more}. Nothing was changed.` : say`Nothing was changed.`;
  throw new UserError([...problems.slice(0, PROBLEMS_SHOWN), ending].join('\n'));
}

/** But for what a sheet does not keep. Only a guideline has lines. */
function isSameText(present: string, cell: string, column: 'gloss' | 'guideline'): boolean {
  const plain = (text: string): string =>
    column === 'gloss'
      ? normalizeCell(text)
      : text
          .trim()
          .split(/\r\n?|\n/)
          .map(normalizeCell)
          .join('\n');
  return plain(present) === plain(cell);
}

/** People leave the homograph out under its first row, and the pointed form then tells it. */
function findHomograph(row: GlossRow, inventory: ReadonlyMap<string, AnalysisRecord[]>): string {
  if (row.homograph) {
    const form = toBareWord(row.homograph);
    if (!inventory.has(form)) throw new RowError(say`the corpus has no homograph ${quoteCell(form)}`);
    return form;
  }
  const [owner, rival] = [...inventory].filter(([, analyses]) =>
    analyses.some((analysis) => hasOrHadForm(analysis, row.analysis)),
  );
  if (!owner || rival) throw new RowError(say`the row does not say which homograph it is about`);
  return owner[0];
}

function findAnalysis({ analysis: name }: GlossRow, homograph: string, analyses: AnalysisRecord[]): Analysis {
  if (!name) throw new RowError(say`the row has a gloss, but no analysis`);
  const digit =
    analyses.find(({ pointed }) => pointed === name)?.digit ??
    analyses.find((analysis) => hasOrHadForm(analysis, name))?.digit ??
    parseWholeNumber(name) ??
    matchAnalysis(name, analyses);
  const found = analyses.find((analysis) => analysis.digit === digit);
  if (found) return found;
  const choices = analyses.map(({ pointed }) => pointed).join(', ') || '–';
  throw new RowError(say`${quoteCell(name)} names no one analysis of ${homograph}, which has: ${choices}`);
}
