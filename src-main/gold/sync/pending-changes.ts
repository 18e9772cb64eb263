import { Spool } from '../../util/spool.ts';
import type { Merge } from './three-way-merge.ts';

/** About how much memory a sentence takes, with its dossier. */
const CASE_BYTES = 1500;

/** The merges that a sync will carry out, each cut down to what either half of the work needs. */
export class PendingSyncChanges {
  readonly incoming = new Spool<Merge>();
  readonly outgoing = new Spool<Merge>();

  add(merge: Merge): void {
    const { homograph, files, writes, rewrites, arrivals, outsideEdits, textUpdates, recovered, inherited } =
      merge;
    const bytesOf = (...lists: unknown[][]): number =>
      CASE_BYTES * lists.reduce((sum, { length }) => sum + length, 1);
    const bare: Merge = {
      ...merge,
      files: new Map(Array.from(files, ([digit, file]) => [digit, { ...file, text: '', lines: [] }])),
      writes: [],
      rewrites: [],
      strays: [],
      arrivals: [],
      outsideEdits: [],
      textUpdates: [],
      recovered: [],
      inherited: [],
      conflicts: [],
      held: [],
      positions: new Map(),
    };
    const incoming = { arrivals, outsideEdits, textUpdates, recovered, inherited };
    const voted = [
      ...arrivals.map(({ arrival }) => arrival.id),
      ...outsideEdits.map(({ found }) => found.key),
    ];
    const positions = new Map(voted.map((identity) => [identity, merge.positions.get(identity) ?? []]));
    const lines = Array.from(files.values(), (file) => file.lines);
    // An arrival is cut from its file's text, and keeps all of it in memory.
    const heldByArrivals = arrivals.length + textUpdates.length > 0 ? lines : [];
    this.incoming.add(
      homograph,
      { ...bare, ...incoming, positions },
      bytesOf(...Object.values(incoming), ...heldByArrivals),
    );
    const { strays } = merge;
    if (writes.length + rewrites.length + strays.length > 0)
      this.outgoing.add(
        homograph,
        { ...bare, files, writes, rewrites, strays },
        bytesOf(writes, rewrites, ...lines),
      );
  }
}
