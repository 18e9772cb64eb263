import { readFileSync } from 'node:fs';
import * as tokenizers from '@huggingface/tokenizers';
import type { Context } from '../../../hebrew/sentence.ts';

/** The package's own types do not resolve under Node's rules for modules. */
interface Tokenizer {
  encode(text: string, options?: { add_special_tokens: boolean }): { ids: number[] };
  id_to_token(id: number): string | undefined;
}
const Tokenizer = tokenizers.Tokenizer as new (definition: unknown, settings: object) => Tokenizer;

const REMEMBERED_WORDS = 100_000;

/** More letters than any window's pieces hold. It bounds the work on a very long sentence or word. */
const MAX_SIDE = 500;

/** What the encoder reads, and where in it the target's pieces start and end. */
export interface Window {
  ids: number[];
  start: number;
  end: number;
}

/** Mirrors `Reference.window` in training/pretrained/encoder_reference.py. */
export class Windows {
  readonly #tokenizer: Tokenizer;
  readonly #reach: number;
  readonly #opening: number;
  readonly #closing: number;
  readonly #words = new Map<string, number[]>();

  constructor(tokenizerPath: string, reach: number) {
    this.#tokenizer = new Tokenizer(JSON.parse(readFileSync(tokenizerPath, 'utf8')), {});
    this.#reach = reach;
    [this.#opening, this.#closing] = this.#tokenizer.encode('').ids as [number, number];
  }

  /** No piece spans a space, so words are cut into pieces one by one, and only as far as the window reaches. */
  around(context: Context): Window {
    const wordsBefore = context.before.slice(-MAX_SIDE).split(' ');
    const wordsAfter = context.after.slice(0, MAX_SIDE).split(' ');
    const word = this.#targetWord(wordsBefore.pop()!, context.target, wordsAfter.shift()!);
    const before = word.ids.slice(0, word.start);
    const after = word.ids.slice(word.end);
    while (before.length < this.#reach && wordsBefore.length > 0)
      before.unshift(...this.#idsOf(wordsBefore.pop()!));
    while (after.length < this.#reach && wordsAfter.length > 0)
      after.push(...this.#idsOf(wordsAfter.shift()!));
    const lead = [this.#opening, ...before.slice(-this.#reach)];
    const target = word.ids.slice(word.start, word.end);
    return {
      ids: [...lead, ...target, ...after.slice(0, this.#reach), this.#closing],
      start: lead.length,
      end: lead.length + target.length,
    };
  }

  /** The tokenizer gives no offsets, so the target's pieces are found by counting the letters that it uses. */
  #targetWord(prefix: string, target: string, suffix: string): Window {
    const ids = this.#idsOf(prefix + target + suffix);
    const letters = new Set(target);
    const count = (text: string) => Array.from(text).filter((letter) => letters.has(letter)).length;
    let seen = 0;
    const ends = ids.map((id) => (seen += count(this.#tokenizer.id_to_token(id) ?? '')));
    if (seen !== count(prefix + target + suffix)) {
      // An unknown or respelled piece spoils the count, so the target is cut as a word of its own.
      const [lead, own] = [this.#idsOf(prefix), this.#idsOf(target)];
      return {
        ids: [...lead, ...own, ...this.#idsOf(suffix)],
        start: lead.length,
        end: lead.length + own.length,
      };
    }
    return {
      ids,
      start: ends.findIndex((end) => end > count(prefix)),
      end: ends.findIndex((end) => end >= count(prefix + target)) + 1,
    };
  }

  #idsOf(word: string): number[] {
    let ids = this.#words.get(word);
    if (!ids) {
      if (this.#words.size >= REMEMBERED_WORDS) this.#words.clear();
      ids = this.#tokenizer.encode(word, { add_special_tokens: false }).ids;
      this.#words.set(word, ids);
    }
    return ids;
  }
}
