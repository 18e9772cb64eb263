// Imports glosses and guidelines from a sheet with a row for each analysis.
import { LONGEST_TEXTS, type Analysis } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { type AnalysisRecord } from '../corpus/stores/inventory.ts';
import type { Author } from '../corpus/stores/log.ts';
import { withLineNumber, quoteCell, RowError, normalizeCell, parseWholeNumber } from '../formats/cells.ts';
import type { GlossRow } from '../formats/glosses/columns.ts';
import { readGlosses, type PlacedGlossRow } from '../formats/glosses/read.ts';
import { openInput } from '../formats/input.ts';
import { findByForm, findByTypedForm } from '../hebrew/readings.ts';
import { say } from '../i18n/say.ts';
import { editGlosses, type GlossEdit } from '../review/inventory.ts';
import { InputError, UserError } from '../util/errors.ts';

/** A dash removes a text. An empty cell changes nothing, so that a half-filled or older sheet wipes out no one's work. */
const REMOVAL = /^[-–—־]$/;
const PROBLEMS_SHOWN = 10;

/** Applies the whole sheet as one act, or none of it, and counts what changed. No change, no act. */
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

  function planEdit(row: PlacedGlossRow, homograph: string, analysis: Analysis | null): void {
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
        const homograph = findHomograph(corpus, row, inventory);
        if (row.gloss) planEdit(row, homograph, findAnalysis(row, homograph, inventory.get(homograph) ?? []));
        if (row.guideline) planEdit(row, homograph, null);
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

/** Ignores the spacing that a sheet does not keep. Only a guideline's line breaks count. */
function isSameText(present: string, cell: string, column: 'gloss' | 'guideline'): boolean {
  const normalize = (text: string): string =>
    column === 'gloss'
      ? normalizeCell(text)
      : text
          .trim()
          .split(/\r\n?|\n/)
          .map(normalizeCell)
          .join('\n');
  return normalize(present) === normalize(cell);
}

/** People name a homograph on its first row only. On the other rows, the pointed form identifies it. */
function findHomograph(
  corpus: Corpus,
  row: GlossRow,
  inventory: ReadonlyMap<string, AnalysisRecord[]>,
): string {
  if (row.homograph) {
    const form = corpus.inventory.resolveHomograph(row.homograph);
    if (!inventory.has(form)) throw new RowError(say`the corpus has no homograph ${quoteCell(form)}`);
    return form;
  }
  const [match, secondMatch] = [...inventory].filter(([, analyses]) => findByForm(row.analysis, analyses));
  if (!match || secondMatch) throw new RowError(say`the row does not say which homograph it is about`);
  return match[0];
}

function findAnalysis({ analysis: name }: GlossRow, homograph: string, analyses: AnalysisRecord[]): Analysis {
  if (!name) throw new RowError(say`the row has a gloss, but no analysis`);
  const digit = parseWholeNumber(name) ?? findByTypedForm(name, analyses)?.digit;
  const match = analyses.find((analysis) => analysis.digit === digit);
  if (match) return match;
  const choices = analyses.map(({ pointed }) => pointed).join(', ') || '–';
  throw new RowError(say`${quoteCell(name)} names no one analysis of ${homograph}, which has: ${choices}`);
}
