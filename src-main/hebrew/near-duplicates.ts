import type { Context } from './sentence.ts';

/** Of all the words in either sentence, the share that both must have: one word in nine may be another. */
const SHARED = 0.8;

interface Entry<Value> {
  words: readonly string[];
  value: Value;
}

/** Sentences, looked up by nearly the same words, whatever their punctuation and order. It misses none. */
export class NearDuplicateIndex<Value> {
  readonly #byWord = new Map<string, Entry<Value>[]>();

  add(context: Context, value: Value): void {
    const entry = { words: distinctWords(context), value };
    for (const word of signatureOf(entry.words)) {
      const entries = this.#byWord.get(word);
      if (entries) entries.push(entry);
      else this.#byWord.set(word, [entry]);
    }
  }

  find(context: Context): Value | undefined {
    const words = distinctWords(context);
    const own = new Set(words);
    const isNear = ({ words: theirs }: Entry<Value>): boolean => {
      let spare = theirs.length - (SHARED * (own.size + theirs.length)) / (1 + SHARED) + 1e-9;
      return spare >= 0 && theirs.every((word) => own.has(word) || --spare >= 0);
    };
    for (const word of signatureOf(words)) {
      const match = this.#byWord.get(word)?.find(isNear);
      if (match) return match.value;
    }
    return undefined;
  }
}

/** Longest first, since long words are rare. */
function distinctWords({ before, target, after }: Context): string[] {
  const words = new Set((before + target + after).match(/[\p{L}\p{N}]+/gu));
  return [...words].sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
}

/** Near duplicates share one of their first few words, in any fixed order. */
function signatureOf(words: readonly string[]): string[] {
  return words.slice(0, words.length - Math.ceil(SHARED * words.length - 1e-9) + 1);
}
