// Pairs a folder's new lines with the sentences that they are edits of.
import type { Digit } from '../../concepts/index.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { compareSentences } from '../../hebrew/similarity.ts';
import { splitTokens } from '../../hebrew/words.ts';

interface NewLine {
  context: Context;
  digits: readonly Digit[];
  /** The line above it, or null at the top of a file. */
  follows: string | null;
}

export interface OldLine {
  /** Every text that the sentence has had. */
  contexts: readonly Context[];
  digits: readonly Digit[];
  /** The line has gone from these files since the base. A line that left earlier is matched only up to a typo. */
  hasJustGone: boolean;
  /** The lines above the places where Magiah removed it. Git puts a colleague's edit back at such a place. */
  followed?: readonly (string | null)[];
}

interface Match<Old, New> {
  old: Old;
  line: New;
  /** No more than a typo has changed, and no other pairing comes close. */
  isCertain: boolean;
}

/** A new line is compared with the old ones that share most of its rarest words. */
const RARE_WORDS = 6;
const CANDIDATES = 8;

/** Greedy one-to-one matching: the closest pairs first, and equally close ones in the order given. */
export function matchLines<Old extends OldLine, New extends NewLine>(
  oldLines: readonly Old[],
  lines: readonly New[],
): Match<Old, New>[] {
  if (oldLines.length === 0 || lines.length === 0) return [];
  const findCandidates = indexByWords(oldLines);
  const pairs = lines
    .flatMap((line) => findCandidates(line.context).flatMap((old) => comparePair(old, line) ?? []))
    .sort(
      (a, b) =>
        Number(b.old.hasJustGone) - Number(a.old.hasJustGone) ||
        a.distance - b.distance ||
        Number(b.isSameFile) - Number(a.isSameFile),
    );

  const byLine = Map.groupBy(pairs, ({ line }) => line);
  const byOld = Map.groupBy(pairs, ({ old }) => old);
  const taken = new Set<Old | New>();
  return pairs.flatMap((pair) => {
    const { old, line, kind, distance } = pair;
    if (taken.has(old) || taken.has(line)) return [];
    taken.add(old).add(line);
    const hasRival = [...(byLine.get(line) ?? []), ...(byOld.get(old) ?? [])].some(
      (other) => other !== pair && other.distance <= distance + 1,
    );
    return [{ old, line, isCertain: kind === 'typo' && old.hasJustGone && !hasRival }];
  });
}

function comparePair<Old extends OldLine, New extends NewLine>(old: Old, line: New) {
  if (old.followed && !old.followed.includes(line.follows)) return null;
  const [closest] = old.contexts
    .flatMap((context) => compareSentences(context, line.context) ?? [])
    .sort((a, b) => a.distance - b.distance);
  if (!closest) return null;
  const isSameFile = line.digits.some((digit) => old.digits.includes(digit));
  const isPlausible = {
    typo: true,
    revision: old.hasJustGone,
    rewording: old.hasJustGone && isSameFile,
  }[closest.kind];
  return isPlausible ? { old, line, isSameFile, ...closest } : null;
}

const listWords = ({ before, target, after }: Context): string[] => [
  target,
  ...splitTokens(`${before} ${after}`),
];

/** Builds an inverted index, and returns the function that lists a sentence's likeliest matches in the order given. */
function indexByWords<Old extends OldLine>(oldLines: readonly Old[]): (context: Context) => Old[] {
  const postings = new Map<string, number[]>();
  for (const [index, { contexts }] of oldLines.entries()) {
    for (const word of new Set(contexts.flatMap(listWords))) {
      if (!postings.get(word)?.push(index)) postings.set(word, [index]);
    }
  }
  return (context) => {
    const rarest = Array.from(new Set(listWords(context)), (word) => postings.get(word))
      .filter((indexes) => indexes !== undefined)
      .sort((a, b) => a.length - b.length)
      .slice(0, RARE_WORDS);
    const scores = new Map<number, number>();
    for (const indexes of rarest) {
      // A common word tells nothing more once there are enough candidates, and would cost a pass over all of them.
      if (indexes.length > 10 * CANDIDATES && scores.size > 0) break;
      for (const index of indexes) scores.set(index, (scores.get(index) ?? 0) + 1 / indexes.length);
    }
    return [...scores]
      .sort(([, a], [, b]) => b - a)
      .slice(0, CANDIDATES)
      .sort(([a], [b]) => a - b)
      .flatMap(([index]) => oldLines[index] ?? []);
  };
}
