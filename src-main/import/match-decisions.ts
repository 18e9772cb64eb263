// Finds the sentence and the reading that each row of a file of decisions means.
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Decision, Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { buildAnalysisRecord, type AnalysisRecord } from '../corpus/stores/inventory.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { quoteCell, RowError, withLineNumber } from '../formats/cells.ts';
import type { DecisionRow } from '../formats/decisions/read.ts';
import { isNameOf } from '../formats/names.ts';
import { cleanForm } from '../hebrew/forms.ts';
import { findAnalysis, findReading, formatReadings } from '../hebrew/readings.ts';
import { parseMarked } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { findRespelling, isDigitOrOther } from '../review/typed-analysis.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../state/occurrence-state.ts';
import { computeLabel } from '../state/review-state.ts';
import { InputError } from '../util/errors.ts';
import { WordFinder } from './word-finder.ts';
import { nameWordLabel } from './word-labels.ts';

export interface MatchedDecision {
  occurrence: OccurrenceWithState;
  decision: Decision;
  /** Empty where the file leaves the note as it is. */
  note: string;
}

/** A homograph's analyses, and those that the file adds, with the digits that they will get. */
interface Analyses {
  known: AnalysisRecord[];
  added: AnalysisRecord[];
  /** The known ones whose names the file changes. */
  respelled: Set<AnalysisRecord>;
}

export interface MatchedFile {
  /** One for each sentence, in the file's order. */
  decisions: MatchedDecision[];
  analyses: Map<string, Analyses>;
  /** The rows of an export that no one has read or changed, and that therefore decide nothing. */
  unread: number;
}

const toRowError = ({ file, line }: DecisionRow, cause: string): InputError =>
  new InputError(file, line, cause);

/** Every row must have a label or an exclusion. Throws at the first that cannot be carried out. */
export function matchDecisions(corpus: Corpus, rows: readonly DecisionRow[]): MatchedFile {
  const format = corpus.documents.findFormat();
  const words = format && new WordFinder(corpus, format);
  const keys = rows.map((row) => (words ? findWordKey(words, row) : findKey(corpus, row)));
  const occurrences = new Map(
    loadOccurrencesWithState(corpus, { keys }).map((occurrence) => [occurrence.key, occurrence]),
  );
  const analyses: MatchedFile['analyses'] = new Map();
  const matched = new Map<OccurrenceKey, MatchedDecision & { line: number }>();
  let unread = 0;
  rows.forEach((row, index) => {
    const occurrence = occurrences.get(keys[index] as OccurrenceKey) as OccurrenceWithState;
    const { key, homograph } = occurrence;
    const ofHomograph = analyses.get(homograph) ?? {
      known: corpus.inventory.listRecords(homograph),
      added: [],
      respelled: new Set(),
    };
    analyses.set(homograph, ofHomograph);
    const decision = toDecision(
      row,
      occurrence,
      row.label ? matchLabel(format, row, occurrence, ofHomograph) : null,
    );
    if (row.isUnread && 'reading' in decision && decision.reading === occurrence.assessment.consensus) {
      unread++;
      return;
    }
    // Errata have a row for each line, so a sentence on two lines comes twice.
    const earlier = matched.get(key);
    if (earlier && JSON.stringify(earlier.decision) !== JSON.stringify(decision))
      throw toRowError(row, say`line ${earlier.line} decides the same sentence otherwise`);
    matched.set(key, { occurrence, decision, note: row.note || (earlier?.note ?? ''), line: row.line });
  });
  return { decisions: [...matched.values()], analyses, unread };
}

function findWordKey(
  words: WordFinder,
  { file, line, address, homograph, sentence }: DecisionRow,
): OccurrenceKey {
  const reference = { ...address, word: homograph, sentence: parseMarked(sentence) };
  return withLineNumber(file, line, () => words.findOne(reference).key);
}

function findKey(corpus: Corpus, row: DecisionRow): OccurrenceKey {
  const { id } = row.address;
  const key = corpus.occurrences.findKey(id) ?? findKeyBySentence(corpus, row);
  if (key !== undefined) return key;
  throw toRowError(row, id ? say`the corpus has no occurrence ${quoteCell(id)}` : say`the row has no id`);
}

/**
 * The row's sentence counts if the id is one of its own. That may be the former id of a variant that this copy never
 * stored. And a spreadsheet takes about one id in 800 for a number, and saves it rounded.
 */
function findKeyBySentence(
  corpus: Corpus,
  { address: { id }, homograph, sentence }: DecisionRow,
): OccurrenceKey | undefined {
  const marked = parseMarked(sentence);
  if (!marked) return undefined;
  const ids = identifyOccurrence(homograph, marked);
  const isRowId = (whole: string) =>
    whole === id || Math.abs(Number(id.replace(',', '.')) / Number(whole) - 1) < 0.01;
  return isRowId(ids.id) || isRowId(ids.formerId) ? corpus.occurrences.findKeyByText(ids) : undefined;
}

function toDecision(
  row: DecisionRow,
  { review, assessment }: OccurrenceWithState,
  reading: Reading | null,
): Decision {
  const label = computeLabel(review, assessment.consensus);
  if (row.excluded === null)
    return { kind: reading === label ? 'confirm' : 'choose', reading: reading as Reading };
  // Whoever excludes a row of an export may leave its old label standing.
  if (![null, label, assessment.consensus].includes(reading))
    throw toRowError(row, say`the row has both a new label and a reason to exclude; clear one`);
  return { kind: 'exclude', reason: row.excluded };
}

/** A label that is no analysis yet is appended to `added`, if it is an erratum's or a document's word's. */
function matchLabel(
  format: DocumentFormatName | null,
  row: DecisionRow,
  occurrence: OccurrenceWithState,
  { known, added, respelled }: Analyses,
): Reading {
  const [{ label }, { homograph }] = [row, occurrence];
  const live = [...known.filter(({ isRetired }) => !isRetired), ...added];
  const isWordLabel = format !== null && !isDigitOrOther(label);
  const name = isWordLabel ? nameWordLabel(format, label, homograph, live) : label;
  if (name instanceof RowError) throw toRowError(row, name.message);
  const named = findAnalysis(format, name, live);
  if (named) {
    const pointed = findRespelling(format, occurrence, named, name);
    if (pointed !== undefined && known.includes(named)) respelled.add(named);
    named.pointed = pointed ?? named.pointed;
    return named.standsFor;
  }

  // The sender's new analysis may differ from a listed one by a single mark, so a near match will not do.
  if (format === null ? row.isErratum && isNameOf(label, homograph) : isWordLabel) {
    const retired = known.filter(({ isRetired }) => isRetired);
    const digit =
      findAnalysis(format, name, retired)?.digit ??
      1 + Math.max(0, ...[...known, ...added].map((record) => record.digit));
    added.push(buildAnalysisRecord(digit, isWordLabel ? name : cleanForm(label)));
    return digit;
  }
  const choosable = live.filter(({ mergedInto }) => mergedInto === null);
  const reading = findReading(label, choosable);
  if (reading !== null) return reading;
  throw toRowError(
    row,
    say`${quoteCell(label)} is no analysis of ${homograph}; choose from ${formatReadings(choosable)}`,
  );
}
