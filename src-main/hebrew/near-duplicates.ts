import type { Context } from './sentence.ts';

/** The Jaccard similarity of two sets of words at which one word in nine may be another. */
const MIN_JACCARD = 0.8;

interface Entry<Value> {
  words: readonly string[];
  value: Value;
}

/** Finds sentences with nearly the same set of words, whatever their punctuation and order. The search is exact. */
export class NearDuplicateIndex<Value> {
  readonly #byWord = new Map<string, Entry<Value>[]>();

  add(context: Context, value: Value): void {
    const entry = { words: listDistinctWords(context), value };
    for (const word of takePrefix(entry.words)) {
      const entries = this.#byWord.get(word);
      if (entries) entries.push(entry);
      else this.#byWord.set(word, [entry]);
    }
  }

  find(context: Context): Value | undefined {
    const words = listDistinctWords(context);
    const own = new Set(words);
    const isNear = ({ words: other }: Entry<Value>): boolean => {
      let spare = other.length - (MIN_JACCARD * (own.size + other.length)) / (1 + MIN_JACCARD) + 1e-9;
      return spare >= 0 && other.every((word) => own.has(word) || --spare >= 0);
    };
    for (const word of takePrefix(words)) {
      const match = this.#byWord.get(word)?.find(isNear);
      if (match) return match.value;
    }
    return undefined;
  }
}

/** Longest first, since long words are rare. */
function listDistinctWords({ before, target, after }: Context): string[] {
  const words = new Set((before + target + after).match(/[\p{L}\p{N}]+/gu));
  return [...words].sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
}

/** Prefix filtering: in any fixed order, two near duplicates share one of their first few words. */
function takePrefix(words: readonly string[]): string[] {
  return words.slice(0, words.length - Math.ceil(MIN_JACCARD * words.length - 1e-9) + 1);
}
