/** Bottom-k sampling: the items with the lowest random priorities, one for each, are a uniform sample. */
export class Reservoir<Item> {
  readonly #capacity: number;
  readonly #items = new Map<number, Item>();
  /** Every item with a lower priority was kept. It is 1 until an item is dropped. */
  threshold = 1;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  accepts(priority: number): boolean {
    return priority < this.threshold && !this.#items.has(priority);
  }

  add(priority: number, item: Item): void {
    this.#items.set(priority, item);
    if (this.#items.size > 1.1 * this.#capacity) this.#trim();
  }

  /** Lowest priority first. */
  toSorted(): Item[] {
    this.#trim();
    return [...this.#items].sort(([a], [b]) => a - b).map(([, item]) => item);
  }

  #trim(): void {
    const dropped = Float64Array.from(this.#items.keys()).sort().subarray(this.#capacity);
    this.threshold = dropped[0] ?? this.threshold;
    for (const priority of dropped) this.#items.delete(priority);
  }
}
