/** Numbers 32-bit hashes from 0, in the order first seen. Over millions of lookups it is faster than a Map. */
export class Vocabulary {
  size = 0;
  /** An open-addressed table of pairs: a hash, and its number plus 1, which is 0 in a free slot. */
  #slots = new Int32Array(2048);

  numberOf(hash: number): number {
    const at = this.#find(hash);
    if (this.#slots[at + 1] !== 0) return this.#slots[at + 1]! - 1;
    this.#slots[at] = hash;
    this.#slots[at + 1] = ++this.size;
    if (4 * this.size > this.#slots.length) this.#grow();
    return this.size - 1;
  }

  /** In the order of their numbers. */
  hashes(): Int32Array {
    const slots = this.#slots;
    const hashes = new Int32Array(this.size);
    for (let at = 0; at < slots.length; at += 2)
      if (slots[at + 1] !== 0) hashes[slots[at + 1]! - 1] = slots[at]!;
    return hashes;
  }

  #find(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = hash & mask;
    while (slots[at + 1] !== 0 && slots[at] !== hash) at = (at + 2) & mask;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const to = this.#find(old[from]!);
      this.#slots[to] = old[from]!;
      this.#slots[to + 1] = old[from + 1]!;
    }
  }
}
