// The columns that may hold answers, with what their headings and their cells show.
import { isPointed, isWord } from '../../hebrew/points.ts';
import { foldName, isOrdinal, parseName, splitName } from '../annotations/name-words.ts';
import { parseWholeNumber } from '../cells.ts';
import { createAgreementMeasure, type Agreement } from './column-agreement.ts';
import type { Column, SheetColumns } from './columns.ts';
import { EXPORT_HEADINGS, extractTagger, isExport, roleOf } from './header.ts';

type HeadingKind =
  /** Answers, but not whose: "label", "Which reading?". */
  | 'label'
  /** The same with a number, as both taggers' columns and lists of choices have: "reading 2". */
  | 'numbered'
  /** Answers, and whose: "label_dana", "tagger 2", or a tagger of the corpus. */
  | 'tagger'
  /** No known word, and so perhaps a name. */
  | 'name'
  /** No one's answers: "confidence", "final", "options". */
  | 'aside'
  /** Both of the last two: "Dana final", "Jim Page". */
  | 'mixed'
  | 'none';

/** What most cells are: labels in words, digits, or neither. `some` has a minority of pointed words. */
type Content = 'words' | 'digits' | 'some' | 'other' | 'empty';

export interface Candidate {
  column: Column;
  heading: HeadingKind;
  content: Content;
  /** With each other column that may be a tagger's. */
  measureAgreement: () => Agreement[];
}

/** Every column that has no other use. */
export function classifyColumns(sheet: SheetColumns, isLabel: (cell: string) => boolean): Candidate[] {
  const measure = createAgreementMeasure(sheet.options.inventory);
  const all: Candidate[] = sheet.all
    .filter(({ use, heading, given }) =>
      given
        ? ['ignore', 'label', 'votes'].includes(use)
        : use === 'ignore' && (roleOf(heading) ?? 'label') === 'label',
    )
    .map((column) => ({
      column,
      heading: classifyHeading(sheet, column),
      content: classifyCells(column, isLabel),
      measureAgreement: () =>
        all.flatMap((other) =>
          other.column === column || other.heading === 'aside' ? [] : measure(column, other.column),
        ),
    }));
  return all;
}

export const followsOthers = (candidate: Candidate): boolean =>
  candidate.measureAgreement().some(({ isBeyondChance }) => isBeyondChance);

/** Those that may hold answers, or will once they are filled in. */
export function selectCandidates(all: readonly Candidate[]): Candidate[] {
  const likely = all.filter(isLikely);
  if (likely.some(({ heading, content }) => content !== 'empty' || heading !== 'name'))
    return dropUnknown(likely);
  // A sheet's only answers are read whatever their heading, and also where none is a known label yet.
  const labels = all.filter(({ column, content }) => content === 'words' && !column.given);
  const unknown = all.filter(
    ({ column, heading, content }) => heading === 'name' && content === 'other' && !column.given,
  );
  return [...likely, ...(labels.length > 0 ? labels : unknown)];
}

function isLikely(candidate: Candidate): boolean {
  const { column, heading, content } = candidate;
  if (column.given) return column.given !== 'ignore';
  if (heading === 'aside') return false;
  // A first column with no heading is the row number that pandas and R write.
  if (heading === 'none') return content === 'words' || (content === 'digits' && column.index > 0);
  if (heading === 'mixed') return content === 'words' || (content === 'digits' && followsOthers(candidate));
  return heading !== 'name' || content !== 'other';
}

/** Beside another label column, a heading such as "tag" or "pointed" over unknown labels is no rival. */
function dropUnknown(candidates: Candidate[]): Candidate[] {
  const kept = candidates.filter(
    ({ column, heading, content }) =>
      heading !== 'label' || content !== 'other' || column.given || foldName(column.heading) === 'label',
  );
  return kept.some(({ heading }) => heading === 'label') ? kept : candidates;
}

function classifyHeading(sheet: SheetColumns, column: Column): HeadingKind {
  const [{ options, table }, { heading }] = [sheet, column];
  if (!heading) return 'none';
  if (roleOf(heading) === 'label') return 'label';
  if (numbersRows(sheet, column)) return 'aside';
  if (isExport(table.header) && EXPORT_HEADINGS.includes(heading)) return 'aside';
  const { kinds, own } = parseName(heading);
  if (kinds.has('model') && options.kind !== 'tagger') return 'name';
  if (kinds.has('aside') || kinds.has('offer') || kinds.has('model')) {
    if (own.every((word) => /\d/.test(word)) && !kinds.has('tagger')) return 'aside';
    return own.length === 0 ? 'aside' : 'mixed';
  }
  if (own.length === 0) return kinds.has('answer') ? 'label' : 'aside';
  if (kinds.has('tagger') || /^\p{L}$/u.test(heading) || options.taggers.isKnown(heading)) return 'tagger';
  if (/\s.*\?/.test(heading)) return 'label';
  if (extractTagger(heading) === null) return 'name';
  if (own.every((word) => /\d/.test(word))) return 'numbered';
  if (/[_():]/.test(heading)) return 'tagger';
  return isOrdinal(splitName(heading).at(-1) ?? '') ? 'numbered' : 'name';
}

/** Whether the column stands before the sentences and counts them, as R and pandas write it. */
function numbersRows(sheet: SheetColumns, { index, sample }: Column): boolean {
  const numbers = Array.from(sample.values(), parseWholeNumber);
  const isSerial = numbers.length > 1 && numbers.every((number, row) => number === (numbers[0] ?? NaN) + row);
  return isSerial && index < (sheet.find('sentence')?.index ?? 0);
}

function classifyCells({ sample }: Column, isLabel: (cell: string) => boolean): Content {
  if (sample.size === 0) return 'empty';
  const labels = [...sample.values()].filter(isLabel);
  const inWords = labels.filter((cell) => parseWholeNumber(cell) === null);
  if (labels.length >= sample.size / 2) return inWords.length > 0 ? 'words' : 'digits';
  return inWords.some((cell) => isPointed(cell) && isWord(cell)) ? 'some' : 'other';
}
