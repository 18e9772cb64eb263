// The one rule for what is undone: an entry is undone while some undo or redo that names it is not undone itself.
// It does not depend on the entries' order, so every copy of a corpus finds the same.

export interface Reversible {
  id: string;
  act: { kind: string };
  /** For an undo or a redo, the entries that it reverses. */
  supersedes: string[];
}

export const isReversal = ({ act }: Pick<Reversible, 'act'>): boolean =>
  act.kind === 'undo' || act.kind === 'redo';

export class UndoIndex<Item extends Reversible> {
  /** The undos and redos, by the id of the entry that they name. */
  readonly #reversals = new Map<string, Item[]>();

  constructor(entries: Iterable<Item> = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Item): void {
    if (!isReversal(entry)) return;
    for (const id of entry.supersedes) this.#reversals.set(id, [...(this.#reversals.get(id) ?? []), entry]);
  }

  isUndone(id: string): boolean {
    return this.#reversals.has(id) && this.listReversalsInEffect(id).length > 0;
  }

  /** `path` ends the search in a cycle, which only an edited export can contain. */
  listReversalsInEffect(id: string, path: readonly string[] = []): Item[] {
    const visited = [...path, id];
    return (this.#reversals.get(id) ?? []).filter(
      (reversal) =>
        !visited.includes(reversal.id) && this.listReversalsInEffect(reversal.id, visited).length === 0,
    );
  }
}
