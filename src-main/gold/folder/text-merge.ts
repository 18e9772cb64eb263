// The three-way merge of a line's text: the folder's, the corpus's, and the base.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { FROM_GOLD_FOLDER, type TextBase } from '../../corpus/stores/gold-lines.ts';
import type { Entry } from '../../corpus/stores/log.ts';
import { haveSameWords, toContext, type Sentence } from '../../hebrew/sentence.ts';
import { mayEnterGold, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeReviewState } from '../../state/review-state.ts';
import { computeBase, hasPendingWrite, lineStateOf } from '../rules/base.ts';
import { computePlacement } from '../rules/placement.ts';
import { findTextBase, findTextEdits } from '../rules/texts.ts';
import type { LocatedFolder } from './locate.ts';
import { matchLines, type OldLine } from './match-lines.ts';
import type { Scan, ScannedLine } from './scan.ts';

/** A new line that is an edit of a known sentence. */
export interface EditedLine {
  id: string;
  isCertain: boolean;
}

/** A change of a line's base text. The occurrence's state includes the new base, and the edit if there is one. */
export interface TextUpdate {
  occurrence: OccurrenceWithState;
  base: TextBase;
  /** An edit that was made outside, as an entry in the folder's name. */
  edit?: Entry & { act: { kind: 'text' } };
}

export function findEditedLines(
  corpus: Corpus,
  located: LocatedFolder,
  scan: Scan,
  occurrences: readonly OccurrenceWithState[],
): Map<OccurrenceKey, EditedLine> {
  if (scan.newLines.length === 0) return new Map();
  const formerKeys = corpus.goldLines.findFormerKeys(located.folder.source, scan.homograph);
  const oldLines = occurrences.flatMap((occurrence) => {
    const formerFiles = findFormerFiles(located, scan, occurrence, formerKeys);
    if (!formerFiles) return [];
    const edits = findTextEdits(occurrence.review.entries)?.edits ?? [];
    const texts = [occurrence.sentence, ...edits.flatMap(({ act }) => [act.was, act.value])];
    const contexts = texts.map((text) => toContext(text, scan.homograph));
    return [{ ...formerFiles, key: occurrence.key, contexts }];
  });
  const lines = scan.newLines.map(({ arrival, digits, follows }) => ({ ...arrival, digits, follows }));
  return new Map(
    matchLines(oldLines, lines).map(({ old, line, isCertain }) => [old.key, { id: line.id, isCertain }]),
  );
}

/** The files in which an edited line of the sentence may be. Null if no new line can be an edit of it. */
function findFormerFiles(
  { folder, original }: LocatedFolder,
  scan: Scan,
  occurrence: OccurrenceWithState,
  formerKeys: ReadonlySet<OccurrenceKey>,
): Omit<OldLine, 'contexts'> | null {
  const sources = original === undefined ? [folder.source] : [folder.source, original];
  const lineStates = sources.map((source) => lineStateOf(occurrence, source));
  const base = sources.flatMap((source) => computeBase(occurrence, source));
  const gaps = lineStates.flatMap(({ removed }) => removed);
  const removedFrom = gaps.map(({ digit }) => digit);
  if (scan.knownLines.has(occurrence.key)) {
    // A colleague may have edited the line before pulling Magiah's move, and git then keeps both.
    const followed = gaps.map(({ follows }) => follows);
    return gaps.length > 0 ? { digits: removedFrom, hasJustGone: false, followed } : null;
  }
  if (base.length > 0 || lineStates.some(hasPendingWrite))
    return { digits: [...base, ...removedFrom], hasJustGone: true };
  // Another copy's sync may have added the sentence to a known folder before this copy did.
  const mayBeAdded =
    formerKeys.size > 0 &&
    (mayEnterGold(occurrence) || computePlacement(occurrence, folder).digits.length > 0);
  return gaps.length > 0 || formerKeys.has(occurrence.key) || mayBeAdded
    ? { digits: removedFrom, hasJustGone: false }
    : null;
}

const extractPoints = ({ before, after }: Sentence): string =>
  (before + after).normalize().replace(/\P{M}/gu, '');

/** Undefined if neither the corpus's text nor the base changes. */
export function mergeText(
  occurrence: OccurrenceWithState,
  { folder: { source }, original }: LocatedFolder,
  { arrival, texts }: ScannedLine,
  edited: EditedLine | undefined,
): TextUpdate | undefined {
  const { entries } = occurrence.review;
  const history = findTextEdits(entries);
  if (!history && !edited) return undefined;
  const { target } = occurrence.sentence;
  const textBase = findTextBase(occurrence, edited ? (original ?? source) : source);
  const { position, ...around } = textBase ?? { ...occurrence.sentence, position: 0 };
  const was = { ...around, target };
  const line =
    texts.find(({ id }) => id === edited?.id) ??
    texts.find(({ sentence }) => haveSameWords(sentence, was)) ??
    arrival;
  const value = { ...line.sentence, target };
  const lastPosition = entries.at(-1)?.position ?? 0;
  const rebase = ({ before, after }: Sentence, basePosition: number, next = occurrence): TextUpdate => {
    const base = { before, after, position: basePosition };
    return { occurrence: { ...next, textBases: new Map(occurrence.textBases).set(source, base) }, base };
  };

  const { edits = [], standing = [] } = history ?? {};
  const filterByText = (candidates: typeof edits, text: Sentence): typeof edits =>
    candidates.filter(({ act }) => haveSameWords(act.value, text));
  const isUnchanged = haveSameWords(value, was);
  const replaced = isUnchanged ? [] : filterByText(standing, was);
  // Without a stored base, a line that has one of two rival texts may have had it all along.
  const resolvesConflict =
    occurrence.textBases.has(source) && replaced.length > 0 && filterByText(standing, value).length > 0;
  if (history && !resolvesConflict) {
    if (value.before === history.now.before && value.after === history.now.after)
      return isUnchanged && position >= lastPosition ? undefined : rebase(value, lastPosition);
    // Points alone make no edit, unless the expert's fix is about to be written over them.
    const losesPoints = !haveSameWords(was, history.now) && extractPoints(value) !== extractPoints(was);
    if (isUnchanged && !losesPoints) return undefined;
    // This text was written by another copy's sync, or by an interrupted one.
    if (!isUnchanged && listTextsSince(entries, position).some((text) => haveSameWords(text, value)))
      return rebase(value, position);
  }

  const edit = {
    id: randomUUID(),
    who: source,
    how: FROM_GOLD_FOLDER,
    batch: '',
    at: new Date().toISOString(),
    homograph: occurrence.homograph,
    key: occurrence.key,
    act: { kind: 'text', was, value } as const,
    // The folder has not seen any other standing edit, which therefore stays as a rival.
    supersedes: [...replaced, ...filterByText(edits, value)].map(({ id }) => id),
    position: lastPosition + 1,
  };
  const review = computeReviewState([...entries, edit]);
  return { ...rebase(value, edit.position, { ...occurrence, sentence: value, review }), edit };
}

/** The texts that the sentence was given after that position in the log, by an edit or by undoing one. */
function listTextsSince(entries: readonly Entry[], since: number): Sentence[] {
  return entries.flatMap(({ act, position }, index) => {
    if (position <= since) return [];
    return act.kind === 'text' ? act.value : (findTextEdits(entries.slice(0, index + 1))?.now ?? []);
  });
}
