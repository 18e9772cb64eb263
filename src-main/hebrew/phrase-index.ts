/** A hashed inverted index of a text's n-grams of `size` words, with words given as numbers. */
export class PhraseIndex {
  readonly #size: number;
  readonly #shift: number;
  /** The positions, sorted by their phrase's hash, and where each hash's positions begin. */
  readonly #positions: Int32Array;
  readonly #starts: Int32Array;

  constructor(words: readonly number[], size: number) {
    const count = Math.max(0, words.length - size + 1);
    this.#size = size;
    this.#shift = Math.clz32(count + 1);
    this.#positions = new Int32Array(count);
    const starts = new Int32Array(2 ** (32 - this.#shift) + 1);
    const hashes = this.#positions.map((_, position) => this.#hash(words, position));
    for (const hash of hashes) starts[hash] = (starts[hash] ?? 0) + 1;
    let total = 0;
    this.#starts = starts.map((size) => (total += size));
    hashes.forEach((hash, position) => {
      const slot = (this.#starts[hash] ?? 0) - 1;
      this.#starts[hash] = slot;
      this.#positions[slot] = position;
    });
  }

  /** At most `limit` positions at which the words may begin, by their rarest n-grams. Each must be checked. */
  findCandidateStarts(words: readonly number[], limit: number): Set<number> {
    const phrases = [];
    for (let offset = 0; offset + this.#size <= words.length; offset++) {
      const hash = this.#hash(words, offset);
      phrases.push({ offset, from: this.#starts[hash] ?? 0, to: this.#starts[hash + 1] ?? 0 });
    }
    phrases.sort((a, b) => a.to - a.from - (b.to - b.from));
    const starts = new Set<number>();
    let left = limit;
    for (const { offset, from, to } of phrases) {
      for (let slot = from; slot < to && left > 0; slot++, left--)
        starts.add((this.#positions[slot] ?? 0) - offset);
    }
    return starts;
  }

  #hash(words: readonly number[], start: number): number {
    let hash = 0;
    for (let index = start; index < start + this.#size; index++) {
      hash = Math.imul((hash ^ (hash >>> 15)) + (words[index] ?? 0) + 1, 0x9e3779b1);
    }
    return hash >>> this.#shift;
  }
}
