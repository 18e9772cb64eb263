import type { Context } from '../../../hebrew/sentence.ts';
import { type SubwordTokenizer, splitWords } from './tokenizer.ts';

/** More letters than any window's pieces hold. It bounds the work on a very long sentence or word. */
const MAX_SIDE = 500;

/** What the encoder reads, and where in it the target's pieces start and end. */
export interface Window {
  ids: number[];
  start: number;
  end: number;
}

export interface WindowSize {
  /** Pieces read on each side of the target. */
  reach: number;
  /** The most pieces that the encoder can read. */
  positions: number;
}

/** Mirrors `window` in training/pretrained/encoder_reference.py. */
export class WindowBuilder {
  readonly #tokenizer: SubwordTokenizer;
  readonly #reach: number;
  readonly #longestTarget: number;

  constructor(tokenizer: SubwordTokenizer, { reach, positions }: WindowSize) {
    this.#tokenizer = tokenizer;
    this.#reach = reach;
    this.#longestTarget = positions - 2 * reach - tokenizer.specialIds.length;
  }

  /** No piece spans two words, so they are cut one by one, and only as far as the window reaches. */
  build(context: Context): Window {
    const wordsBefore = splitWords(context.before.slice(-MAX_SIDE));
    const wordsAfter = splitWords(context.after.slice(0, MAX_SIDE));
    const suffix = context.after.startsWith(' ') ? '' : wordsAfter.shift()!;
    const word = this.#locateTarget(wordsBefore.pop()!, context.target, suffix);
    const before = word.ids.slice(0, word.start);
    const after = word.ids.slice(word.end);
    while (before.length < this.#reach && wordsBefore.length > 0)
      before.unshift(...this.#tokenizer.encodeWord(wordsBefore.pop()!));
    while (after.length < this.#reach && wordsAfter.length > 0)
      after.push(...this.#tokenizer.encodeWord(wordsAfter.shift()!));
    const [opening, closing] = this.#tokenizer.specialIds as [number, number];
    const lead = [opening, ...before.slice(-this.#reach)];
    const target = word.ids.slice(word.start, Math.min(word.end, word.start + this.#longestTarget));
    return {
      ids: [...lead, ...target, ...after.slice(0, this.#reach), closing],
      start: lead.length,
      // A target that the tokenizer drops altogether is read at the piece after it.
      end: lead.length + Math.max(1, target.length),
    };
  }

  /** The tokenizer gives no offsets, so the target's pieces are found by counting the letters that it uses. */
  #locateTarget(prefix: string, target: string, suffix: string): Window {
    const tokenizer = this.#tokenizer;
    const ids = tokenizer.encodeWord(prefix + target + suffix);
    const letters = new Set(tokenizer.toSurfaceForm(target));
    const count = (text: string) => Array.from(text).filter((letter) => letters.has(letter)).length;
    const countInText = (text: string) => count(tokenizer.toSurfaceForm(text));
    let seen = 0;
    const ends = ids.map((id) => (seen += count(tokenizer.pieceOf(id))));
    if (seen > 0 && seen === countInText(prefix + target + suffix)) {
      const [first, last] = [countInText(prefix), countInText(prefix + target)];
      const start = ends.findIndex((end) => end > first);
      return { ids, start, end: ends.findIndex((end) => end >= last) + 1 };
    }
    // An unknown piece spoils the count. The target is then what its prefix and its suffix do not account for.
    const start = countShared(ids, tokenizer.encodeWord(prefix));
    const end = ids.length - countShared(ids.toReversed(), tokenizer.encodeText(suffix).toReversed());
    if (start < end) return { ids, start, end };
    // Nothing is left over where the target shares one unknown piece with its prefix or its suffix.
    const place = tokenizer.encodeWord(prefix + target).length > start ? start : start - 1;
    const shared = Math.max(0, Math.min(place, ids.length - 1));
    return { ids, start: shared, end: shared + 1 };
  }
}

/** How many ids both lists start with. */
function countShared(a: readonly number[], b: readonly number[]): number {
  const first = a.findIndex((id, index) => id !== b[index]);
  return first < 0 ? a.length : first;
}
