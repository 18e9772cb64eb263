// Whether one sentence is an edit of another. The limits were measured with bench/gold/edited-lines.ts.
import type { Context } from './sentence.ts';

export interface Similarity {
  /** The edit distance, in characters. */
  distance: number;
  /** A `typo` is too small a change to make another sentence. A `revision` or a `rewording` may be one. */
  kind: 'typo' | 'revision' | 'rewording';
}

/** The share of the longer sentence that each kind may change. */
const MAX_SHARES = { typo: 0.1, revision: 0.25, rewording: 0.4 };
/** Swapping two letters is a typo even in a short sentence. */
const TRANSPOSITION_COST = 2;
/** Sentences that have fewer characters in common may share a set phrase by chance. */
const MIN_SHARED = 25;
/** Bounds the work on a very long line. */
const MAX_DISTANCE = 300;

const lengthOf = ({ before, after }: Context): number => before.length + after.length;
const extractNumbers = ({ before, after }: Context): string =>
  `${before} ${after}`.match(/\d+/g)?.join() ?? '';

/** Null for two different sentences, and for two targets in one sentence. */
export function compareSentences(a: Context, b: Context): Similarity | null {
  const [shorter, longer] = lengthOf(a) <= lengthOf(b) ? [a, b] : [b, a];
  const length = lengthOf(longer);
  const added = length - lengthOf(shorter);
  const isExcerpt = longer.before.endsWith(shorter.before) && longer.after.startsWith(shorter.after);
  const distance = isExcerpt
    ? added
    : editDistanceAroundTarget(a, b, Math.min(MAX_DISTANCE, Math.floor(MAX_SHARES.rewording * length)));
  if (distance === Infinity) return null;

  const share = distance / Math.max(length, 1);
  const isSmall =
    share <= MAX_SHARES.typo || (distance <= TRANSPOSITION_COST && share <= MAX_SHARES.revision);
  // Sentences that were made from one template differ in their numbers.
  if (isSmall && extractNumbers(a) === extractNumbers(b)) return { distance, kind: 'typo' };
  if (length - distance < MIN_SHARED && !(distance === added && share <= MAX_SHARES.revision)) return null;
  return { distance, kind: share <= MAX_SHARES.revision ? 'revision' : 'rewording' };
}

/** Infinite past the limit, and where the sentences align better with their targets apart. */
function editDistanceAroundTarget(a: Context, b: Context, limit: number): number {
  const before = editDistance(a.before, b.before, limit);
  const distance = before + editDistance(a.after, b.after, limit - before);
  if (distance === Infinity) return distance;
  const whole = editDistance(a.before + a.target + a.after, b.before + b.target + b.after, distance);
  return whole < distance ? Infinity : distance;
}

/** Levenshtein distance, or infinity past the limit. Only a band around the diagonal is computed (Ukkonen). */
export function editDistance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return Infinity;
  const row = Array.from({ length: b.length + 1 }, (_, column) => column);
  const at = (column: number): number => row[column] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const first = Math.max(1, i - limit);
    let diagonal = at(first - 1);
    let least = (row[first - 1] = i);
    for (let j = first; j <= Math.min(b.length, i + limit); j++) {
      const cost = Math.min(diagonal + Number(a[i - 1] !== b[j - 1]), at(j) + 1, at(j - 1) + 1);
      diagonal = at(j);
      row[j] = cost;
      least = Math.min(least, cost);
    }
    if (least > limit) return Infinity;
  }
  return at(b.length) > limit ? Infinity : at(b.length);
}
