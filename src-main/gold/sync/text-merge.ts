// The three-way merge of a line's text: the folder's, the corpus's, and the base.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../../corpus/corpus.ts';
import { FROM_GOLD_FOLDER, type TextBase } from '../../corpus/stores/gold-lines.ts';
import type { Entry } from '../../corpus/stores/log.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { toContext, haveSameWords, type Sentence } from '../../hebrew/sentence.ts';
import { mayEnterGold, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeBase, hasPendingWrite, lineStateOf } from '../rules/base.ts';
import { computePlacement } from '../rules/placement.ts';
import { computeReviewState } from '../../state/review-state.ts';
import { findTextBase, findTextEdits } from '../rules/texts.ts';
import type { LocatedFolder } from './locate.ts';
import { matchLines, type OldLine } from './match-lines.ts';
import type { ScannedLine, Scan } from './scan.ts';

/** A new line that is an edit of a known sentence. */
export interface EditedLine {
  id: string;
  isCertain: boolean;
}

/** What the folder's line says of a sentence's text. The case has it in, as `textBases` and perhaps as `edit`. */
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
  const former = corpus.goldLines.findFormerKeys(located.folder.source, scan.homograph);
  const olds = occurrences.flatMap((occurrence) => {
    const place = findFormerPlace(located, scan, occurrence, former);
    if (!place) return [];
    const edits = findTextEdits(occurrence.review.entries)?.edits ?? [];
    const texts = [occurrence.sentence, ...edits.flatMap(({ act }) => [act.was, act.value])];
    return [
      { ...place, key: occurrence.key, contexts: texts.map((text) => toContext(text, scan.homograph)) },
    ];
  });
  const lines = scan.newLines.map(({ arrival, digits, follows }) => ({ ...arrival, digits, follows }));
  return new Map(
    matchLines(olds, lines).map(({ old, line, isCertain }) => [old.key, { id: line.id, isCertain }]),
  );
}

/** The files in which an edit of the sentence may stand. Null where a new line cannot be one. */
function findFormerPlace(
  { folder, original }: LocatedFolder,
  scan: Scan,
  occurrence: OccurrenceWithState,
  former: ReadonlySet<OccurrenceKey>,
): Omit<OldLine, 'contexts'> | null {
  const sources = original === undefined ? [folder.source] : [folder.source, original];
  const traces = sources.map((source) => lineStateOf(occurrence, source));
  const base = sources.flatMap((source) => computeBase(occurrence, source));
  const gaps = traces.flatMap(({ removed }) => removed);
  const left = gaps.map(({ digit }) => digit);
  if (scan.knownLines.has(occurrence.key)) {
    // A colleague may have edited the line before pulling Magiah's move, and git then keeps both.
    const followed = gaps.map(({ follows }) => follows);
    return gaps.length > 0 ? { digits: left, hasJustGone: false, followed } : null;
  }
  if (base.length > 0 || traces.some(hasPendingWrite))
    return { digits: [...base, ...left], hasJustGone: true };
  // To a folder that the corpus knows, another copy's Magiah may have added a sentence before this one did.
  const mayBeAdded =
    former.size > 0 && (mayEnterGold(occurrence) || computePlacement(occurrence, folder).digits.length > 0);
  return gaps.length > 0 || former.has(occurrence.key) || mayBeAdded
    ? { digits: left, hasJustGone: false }
    : null;
}

const pointsOf = ({ before, after }: Sentence): string => (before + after).normalize().replace(/\P{M}/gu, '');

/** Undefined where the corpus has nothing to learn. */
export function mergeText(
  occurrence: OccurrenceWithState,
  { folder: { source }, original }: LocatedFolder,
  { arrival, texts }: ScannedLine,
  edited: EditedLine | undefined,
): TextUpdate | undefined {
  const { entries } = occurrence.review;
  const chain = findTextEdits(entries);
  if (!chain && !edited) return undefined;
  const { target } = occurrence.sentence;
  const { position, ...around } = findTextBase(occurrence, edited ? (original ?? source) : source) ?? {
    ...occurrence.sentence,
    position: 0,
  };
  const was = { ...around, target };
  const line =
    texts.find(({ id }) => id === edited?.id) ??
    texts.find(({ sentence }) => haveSameWords(sentence, was)) ??
    arrival;
  const value = { ...line.sentence, target };
  const end = entries.at(-1)?.position ?? 0;
  const rebase = ({ before, after }: Sentence, seen: number, next = occurrence): TextUpdate => {
    const base = { before, after, position: seen };
    return { occurrence: { ...next, textBases: new Map(occurrence.textBases).set(source, base) }, base };
  };

  const edits = chain?.edits ?? [];
  const withText = (some: typeof edits, text: Sentence): typeof edits =>
    some.filter(({ act }) => haveSameWords(act.value, text));
  const isUnchanged = haveSameWords(value, was);
  const replaced = isUnchanged ? [] : withText(chain?.standing ?? [], was);
  // Without a stored base, a line that has one of two rival texts may have had it all along.
  const settlesConflict =
    occurrence.textBases.has(source) &&
    replaced.length > 0 &&
    withText(chain?.standing ?? [], value).length > 0;
  if (chain && !settlesConflict) {
    if (value.before === chain.now.before && value.after === chain.now.after)
      return isUnchanged && position >= end ? undefined : rebase(value, end);
    // Points alone make no edit, unless the expert's fix is about to be written over them.
    const losesPoints = !haveSameWords(was, chain.now) && pointsOf(value) !== pointsOf(was);
    if (isUnchanged && !losesPoints) return undefined;
    // Another copy's Magiah wrote this text, or a sync that was interrupted did.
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
    // Any other standing edit was not made in the folder's view, and so stays as a rival.
    supersedes: [...replaced, ...withText(edits, value)].map(({ id }) => id),
    position: end + 1,
  };
  const standing = computeReviewState([...entries, edit]);
  return { ...rebase(value, edit.position, { ...occurrence, sentence: value, review: standing }), edit };
}

/** The texts that the sentence was given after that position in the log, by an edit or by undoing one. */
function listTextsSince(entries: readonly Entry[], since: number): Sentence[] {
  return entries.flatMap(({ act, position }, index) => {
    if (position <= since) return [];
    return act.kind === 'text' ? act.value : (findTextEdits(entries.slice(0, index + 1))?.now ?? []);
  });
}
