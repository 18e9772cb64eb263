import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Sentence } from '../hebrew/sentence.ts';

/** About how much a spool keeps in memory. */
const BUFFER_BYTES = 16_000_000;

/** Items under their keys, one key at a time. A `Map` is one. */
export type Grouped<Item> = Iterable<[string, Item[]]> & { size: number };

/** Each group is converted when its turn comes. */
export function mapGroups<Item, Result>(
  groups: Grouped<Item>,
  convert: (items: Item[], key: string) => Result[],
): Grouped<Result> {
  const converted = Iterator.from(groups).map(([key, items]): [string, Result[]] => [
    key,
    convert(items, key),
  ]);
  return Object.assign(converted, { size: groups.size });
}

/** About how much memory a sentence takes, with a few small things about it. */
export const estimateBytes = ({ before, after }: Sentence): number =>
  300 + 2 * (before.length + after.length);

interface Group<Item> {
  /** Where its earlier items are in the file. */
  extents: { start: number; length: number }[];
  held: Item[];
  count: number;
}

/** Groups more items than memory holds. The overflow waits in a temporary file, and comes back as copies. */
export class Spool<Item> {
  readonly #groups = new Map<string, Group<Item>>();
  #heldBytes = 0;
  #file: number | undefined;
  #fileBytes = 0;

  /** `bytes` is a guess at the memory that the item takes. Returns how many items the key has now. */
  add(key: string, item: Item, bytes: number): number {
    let group = this.#groups.get(key);
    if (!group) this.#groups.set(key, (group = { extents: [], held: [], count: 0 }));
    group.held.push(item);
    if ((this.#heldBytes += bytes) > BUFFER_BYTES) this.#spill();
    return ++group.count;
  }

  /** In the order in which they were added. */
  get(key: string): Item[] {
    const { extents = [], held = [] } = this.#groups.get(key) ?? {};
    const spilled = extents.flatMap(({ start, length }) => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(this.#file as number, bytes, 0, length, start);
      return deserialize(bytes) as Item[];
    });
    return spilled.concat(held);
  }

  /** The groups, to go through once, after which the spool is closed. */
  drain(): Grouped<Item> {
    return Object.assign(this.#iterate(), { size: this.#groups.size });
  }

  *#iterate(): Generator<[string, Item[]]> {
    for (const key of this.#groups.keys()) yield [key, this.get(key)];
    this.close();
  }

  /** A job that fails need not get here: its thread's files are closed as it ends. */
  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
    this.#groups.clear();
  }

  #spill(): void {
    this.#file ??= openUnlinkedFile();
    for (const group of this.#groups.values()) {
      if (group.held.length === 0) continue;
      const bytes = serialize(group.held.splice(0));
      writeFileSync(this.#file, bytes);
      group.extents.push({ start: this.#fileBytes, length: bytes.length });
      this.#fileBytes += bytes.length;
    }
    this.#heldBytes = 0;
  }
}

/** The file is unlinked at once, so that a crash cannot leave it behind. */
function openUnlinkedFile(): number {
  const path = join(tmpdir(), `magiah-${randomUUID()}`);
  const file = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return file;
}
