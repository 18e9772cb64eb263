/** Numbers 32-bit hashes from 0, in the order first seen. Over millions of lookups it is faster than a Map. */
export class Vocabulary {
  /** In the order of their numbers. */
  readonly hashes: number[] = [];
  /** An open-addressed table of pairs: a hash, and its number plus 1, which is 0 in a free slot. */
  #slots = new Int32Array(2048);

  numberOf(hash: number): number {
    const at = this.#find(hash);
    if (this.#slots[at + 1] !== 0) return this.#slots[at + 1]! - 1;
    this.#slots[at] = hash;
    const size = (this.#slots[at + 1] = this.hashes.push(hash));
    if (4 * size > this.#slots.length) this.#grow();
    return size - 1;
  }

  #find(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = hash & mask;
    while (slots[at + 1] !== 0 && slots[at] !== hash) at = (at + 2) & mask;
    return at;
  }

  #grow(): void {
    this.#slots = new Int32Array(2 * this.#slots.length);
    this.hashes.forEach((hash, number) => {
      const at = this.#find(hash);
      this.#slots[at] = hash;
      this.#slots[at + 1] = number + 1;
    });
  }
}
