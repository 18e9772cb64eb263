import { foldQuotes } from '../../hebrew/variants.ts';
import { PREFIXES } from '../../hebrew/words.ts';
import { FOREIGN, IGNORED, QUOTE, SYMBOL_OF_PAIR, symbolAt, toSymbol, SYMBOL_COUNT } from './symbols.ts';

/** A state is the offset of its row in the table. */
const BETWEEN_WORDS = 0;
const IN_OTHER_WORD = SYMBOL_COUNT;
/** Like `BETWEEN_WORDS`, but entered only at the end of a sought word. */
const FOUND = 2 * SYMBOL_COUNT;

/** Finds whole words in UTF-8, pointed or not, without decoding it: one step of an automaton for each byte. */
export class WordFinder {
  readonly #table: Int32Array;
  /** The indexes of the words that end in a state: מהם may be sought, and הם too. */
  readonly #endings = new Map<number, number[]>();
  #found = new Int32Array();

  constructor(words: readonly string[], expandPrefixes: boolean) {
    const table: number[] = [];
    const addState = (): number => {
      const state = table.length;
      for (let symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        table.push(symbol === IGNORED ? state : symbol >= FOREIGN ? IN_OTHER_WORD : BETWEEN_WORDS);
      return state;
    };
    while (table.length <= FOUND) addState();
    for (const [index, word] of words.entries()) {
      // Gershayim may be typed as two gereshes.
      const spellings = [...new Set([foldQuotes(word), foldQuotes(word).replaceAll('"', "''")])];
      const prefixes = ['', ...(expandPrefixes ? PREFIXES : [])];
      for (const written of prefixes.flatMap((prefix) => spellings.map((spelling) => prefix + spelling))) {
        let state = BETWEEN_WORDS;
        for (const symbol of Array.from(written, toSymbol)) {
          const next = table[state + symbol] ?? 0;
          state = table[state + symbol] = next > FOUND ? next : addState();
        }
        this.#endings.set(state, [...(this.#endings.get(state) ?? []), index]);
      }
    }
    for (const state of this.#endings.keys()) {
      for (let symbol = IGNORED + 1; symbol <= QUOTE; symbol++)
        if (table[state + symbol] === BETWEEN_WORDS) table[state + symbol] = FOUND;
    }
    // `FOUND` gets the transitions of `BETWEEN_WORDS`.
    this.#table = Int32Array.from(table).copyWithin(FOUND, BETWEEN_WORDS, SYMBOL_COUNT);
  }

  /**
   * Calls `onWord` for each sought word that ends in [`from`, `to`), with the last byte of the character after it. Part
   * of an acronym may be reported as a word.
   */
  find(bytes: Uint8Array, from: number, to: number, onWord: (word: number, end: number) => void): void {
    // A word and what follows it take three bytes or more.
    if (this.#found.length < to + 2) this.#found = new Int32Array(to + 2);
    const found = this.#found;
    const count = run(this.#table, bytes, from === 0 ? BETWEEN_WORDS : IN_OTHER_WORD, to, found);
    for (let at = 0; at < count; at += 2) {
      const end = found[at + 1] ?? 0;
      if (end >= from) for (const word of this.#endings.get(found[at] ?? 0) ?? []) onWord(word, end);
    }
  }
}

/** The hot loop. Writes each match's last state and end offset into `found`, and returns how many numbers it wrote. */
function run(table: Int32Array, bytes: Uint8Array, start: number, to: number, found: Int32Array): number {
  const symbols = SYMBOL_OF_PAIR;
  let state = start;
  let previous = 0;
  let count = 0;
  for (let index = 0; index < to; index++) {
    const byte = bytes[index] as number;
    const next = table[state + (symbols[(previous << 8) | byte] as number)] as number;
    if (next === FOUND) {
      found[count++] = state;
      found[count++] = index;
    }
    state = next;
    previous = byte;
  }
  if (to < bytes.length || table[state + symbolAt(bytes, to)] !== FOUND) return count;
  found.set([state, to], count);
  return count + 2;
}
