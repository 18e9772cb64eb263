/** Keeps the items that drew the lowest lots, one for each lot. With fair lots, those are a uniform sample. */
export class Reservoir<Item> {
  readonly #capacity: number;
  readonly #items = new Map<number, Item>();
  #bar = 1;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** Every lot below it was kept. It is 1 if nothing was turned away. */
  get threshold(): number {
    return this.#bar;
  }

  accepts(lot: number): boolean {
    return lot < this.#bar && !this.#items.has(lot);
  }

  add(lot: number, item: Item): void {
    this.#items.set(lot, item);
    if (this.#items.size > 1.1 * this.#capacity) this.#trim();
  }

  /** Lowest lot first. */
  toSorted(): Item[] {
    this.#trim();
    return [...this.#items].sort(([a], [b]) => a - b).map(([, item]) => item);
  }

  #trim(): void {
    const losers = Float64Array.from(this.#items.keys()).sort().subarray(this.#capacity);
    this.#bar = losers[0] ?? this.#bar;
    for (const lot of losers) this.#items.delete(lot);
  }
}
