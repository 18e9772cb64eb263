// Follows words through an outside edit of their documents, so that each keeps its occurrence. As in a patience diff,
// sentences that stand once on both sides are matched first, and the words between them are then compared.
import { diffArrays } from 'diff';
import type { Passage } from '../../concepts/documents.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { StoredPassage } from '../../corpus/stores/documents.ts';
import { foldWord } from '../../hebrew/words.ts';
import { countValues } from '../../util/count-values.ts';
import { memoize } from '../../util/memoize.ts';

/** A passage as its file has it now. */
export interface MatchedPassage {
  read: Passage;
  /** Each word's occurrence, or 0 while it has none. */
  keys: OccurrenceKey[];
  /** The stored passage that has the very same occurrences. */
  stored?: StoredPassage | undefined;
}

export interface Versions {
  stored: readonly StoredPassage[];
  current: readonly MatchedPassage[];
}

/** The cost of a diff grows with the square of this. Past it, the stretch counts as written anew. */
const MOST_EDITED_WORDS = 4000;
/** A stretch in which no more than this share of the words differ has only been cut into sentences anew. */
const MOST_EDITED_IN_RECUT = 0.02;
/** How many words on each side of a sentence show that it is where it was. */
const CONTEXT_WORDS = 2;
/** So many equal words in a row are no coincidence. */
const SURE_RUN = 4;

const foldSpelling = memoize((word: string) => foldWord(word) || word, 500_000);

function listSpellings({ text, spans }: Passage): string[] {
  return Array.from({ length: spans.length / 2 }, (_, index) =>
    foldSpelling(text.slice(spans[2 * index], spans[2 * index + 1])),
  );
}

/** The same however the sentence is pointed, parsed or punctuated. */
export const toWording = (passage: Passage): string => listSpellings(passage).join(' ');

/** Whether two files, each given by its sentences' wordings, are versions of one text. */
export const areVersions = (a: ReadonlySet<string>, b: ReadonlySet<string>): boolean =>
  2 * a.intersection(b).size >= Math.max(a.size, b.size, 1);

const toIdentity = (passage: Passage): string => `${passage.sentId} ${toWording(passage)}`;

/** Gives each of a document's passages its wording with the words around it. */
function addContexts(passages: readonly Passage[], contexts: Map<Passage, string>): void {
  const spellings = passages.map(listSpellings);
  passages.forEach((passage, at) => {
    const [before = [], own, after = []] = [spellings[at - 1], spellings[at], spellings[at + 1]];
    contexts.set(passage, [before.slice(-CONTEXT_WORDS), own, after.slice(0, CONTEXT_WORDS)].join('\n'));
  });
}

export const isUnmatched = ({ keys }: MatchedPassage): boolean => keys.every((key) => key === 0);

/**
 * Fills in the current passages' `keys` and `stored`. A sentence may have moved to another of the documents, also from
 * one whose file has gone: those sentences are `elsewhere`.
 */
export function matchWords(documents: readonly Versions[], elsewhere: readonly StoredPassage[]): void {
  const taken = new Set<StoredPassage>();
  const pair = (current: MatchedPassage, stored: StoredPassage): void => {
    Object.assign(current, { stored, keys: [...stored.keys] });
    taken.add(stored);
  };
  const edited = documents.filter(({ stored, current }) => {
    const isAlike = (one: StoredPassage, at: number): boolean => {
      const { read } = current[at] as MatchedPassage;
      const isSame = one.text === read.text && String(one.spans) === String(read.spans);
      return (isSame && one.sentId === read.sentId) || toIdentity(one) === toIdentity(read);
    };
    if (stored.length !== current.length || !stored.every(isAlike)) return true;
    stored.forEach((one, at) => pair(current[at] as MatchedPassage, one));
    return false;
  });
  const pairEqual = (versions: Versions, toKey: typeof toWording, onlyUnique: boolean): void => {
    const [stored, current] = [
      versions.stored.filter((one) => !taken.has(one)),
      versions.current.filter(isUnmatched),
    ];
    if (stored.length === 0) return;
    const candidates = Map.groupBy(stored, toKey);
    for (const [key, group] of Map.groupBy(current, ({ read }) => toKey(read))) {
      const matches = candidates.get(key) ?? [];
      if (onlyUnique && group.length + matches.length > 2) continue;
      matches.slice(0, group.length).forEach((match, at) => pair(group[at] as MatchedPassage, match));
    }
  };

  // What has stayed in its place comes first. New line breaks or new sentence ids can make a sentence equal to one
  // from elsewhere, which would pass for a move.
  for (const versions of edited.filter(({ stored }) => stored.length > 0)) {
    const contexts = new Map<Passage, string>();
    for (const side of [versions.stored, versions.current.map(({ read }) => read)])
      addContexts(side, contexts);
    pairEqual(versions, (passage) => contexts.get(passage) as string, true);
    for (const stretch of listStretches(versions, taken)) matchStretch(stretch, taken, MOST_EDITED_IN_RECUT);
    pairEqual(versions, toIdentity, true);
  }
  const all = {
    stored: [...edited.flatMap(({ stored }) => stored), ...elsewhere],
    current: edited.flatMap(({ current }) => current),
  };
  pairEqual(all, toWording, true);
  for (const versions of edited)
    for (const stretch of listStretches(versions, taken)) matchStretch(stretch, taken);
  pairEqual(all, toWording, false);
}

/** Each run of unmatched current passages, with the unmatched stored ones that stood beside the same neighbour. */
function listStretches(versions: Versions, taken: ReadonlySet<StoredPassage>): Versions[] {
  // A sentence that came from another file, or went to one, is no neighbour.
  const [own, staying] = [new Set(versions.stored), new Set(versions.current.map((one) => one.stored))];
  const stored = versions.stored.filter((one) => staying.has(one) || !taken.has(one));
  const current = versions.current.filter((one) => !one.stored || own.has(one.stored));
  const indexes = new Map(stored.map((one, at) => [one, at]));
  const indexOf = (passage: MatchedPassage | undefined): number | undefined =>
    passage?.stored && indexes.get(passage.stored);
  const claimed = new Set(taken);
  const claimRun = (from: number, step: 1 | -1): StoredPassage[] => {
    const run = [];
    for (let at = from, one; (one = stored[at]) && !claimed.has(one); at += step) run.push(one);
    for (const one of run) claimed.add(one);
    return step > 0 ? run : run.reverse();
  };
  const stretches: Versions[] = [];
  for (let start = 0, end = 0; start < current.length; start = ++end) {
    while (end < current.length && !current[end]?.stored) end++;
    if (end === start) continue;
    const following = claimRun((indexOf(current[start - 1]) ?? -1) + 1, 1);
    const before = (indexOf(current[end]) ?? stored.length) - 1;
    stretches.push({
      stored: following.length > 0 ? following : claimRun(before, -1),
      current: current.slice(start, end).filter(isUnmatched),
    });
  }
  return stretches.filter((stretch) => stretch.stored.length > 0);
}

/**
 * A word that two unrelated sentences share must not carry a decision from one to the other. So a match counts only in
 * a long run, or where most of both sentences' words are matched. Nothing is matched if a share of more than
 * `mostEdited` of the words differ.
 */
function matchStretch({ stored, current }: Versions, taken: Set<StoredPassage>, mostEdited = 1): void {
  const listWords = <Of>(passages: readonly Of[], toPassage: (of: Of) => Passage) =>
    passages.flatMap((of) =>
      listSpellings(toPassage(of)).map((spelling, index) => ({ of, index, spelling })),
    );
  const [was, now] = [listWords(stored, (one) => one), listWords(current, ({ read }) => read)];
  const spell = (words: readonly { spelling: string }[]) => words.map(({ spelling }) => spelling);
  const maxEditLength = Math.min(MOST_EDITED_WORDS, mostEdited * (was.length + now.length));
  const changes = diffArrays(spell(was), spell(now), { maxEditLength }) ?? [];

  const matches: { old: (typeof was)[number]; word: (typeof now)[number]; run: number }[] = [];
  let [i, j] = [0, 0];
  for (const { added, removed, count } of changes) {
    for (let k = 0; k < count && !added && !removed; k++) {
      const [old, word] = [was[i + k], now[j + k]];
      if (old && word) matches.push({ old, word, run: count });
    }
    if (!added) i += count;
    if (!removed) j += count;
  }
  const counts = new Map(countValues(matches.flatMap(({ old, word }) => [old.of, word.of])));
  const isMostlyMatched = (of: StoredPassage | MatchedPassage): boolean =>
    2 * (counts.get(of) ?? 0) >= of.keys.length;
  for (const { old, word, run } of matches) {
    if (run < SURE_RUN && !(isMostlyMatched(old.of) && isMostlyMatched(word.of))) continue;
    word.of.keys[word.index] = old.of.keys[old.index] as OccurrenceKey;
    taken.add(old.of);
    const isWhole = word.index === word.of.keys.length - 1 && String(word.of.keys) === String(old.of.keys);
    if (isWhole) word.of.stored = old.of;
  }
}
