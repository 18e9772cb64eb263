import { Spool } from '../../util/spool.ts';
import type { ThreeWayMerge } from './three-way-merge.ts';

/** About how much memory a sentence takes, with its dossier. */
const CASE_BYTES = 1500;

/** The merges that a sync will carry out, each cut down to what either half of the work needs. */
export class PendingSyncChanges {
  readonly incoming = new Spool<ThreeWayMerge>();
  readonly outgoing = new Spool<ThreeWayMerge>();

  add(merge: ThreeWayMerge): void {
    const { homograph, files, moves, rewrites, newLines, outsideEdits, textUpdates, recovered, inherited } =
      merge;
    const bytesOf = (...lists: unknown[][]): number =>
      CASE_BYTES * lists.reduce((sum, { length }) => sum + length, 1);
    const bare: ThreeWayMerge = {
      ...merge,
      files: new Map(Array.from(files, ([digit, file]) => [digit, { ...file, text: '', lines: [] }])),
      moves: [],
      rewrites: [],
      misfiledLines: [],
      newLines: [],
      outsideEdits: [],
      textUpdates: [],
      recovered: [],
      inherited: [],
      conflicts: [],
      holdReasons: [],
      positions: new Map(),
    };
    const incoming = { newLines, outsideEdits, textUpdates, recovered, inherited };
    const voted = [
      ...newLines.map(({ arrival }) => arrival.id),
      ...outsideEdits.map(({ occurrence }) => occurrence.key),
    ];
    const positions = new Map(voted.map((identity) => [identity, merge.positions.get(identity) ?? []]));
    const lines = Array.from(files.values(), (file) => file.lines);
    // An arrival is cut from its file's text, and keeps all of it in memory.
    const heldByArrivals = newLines.length + textUpdates.length > 0 ? lines : [];
    this.incoming.add(
      homograph,
      { ...bare, ...incoming, positions },
      bytesOf(...Object.values(incoming), ...heldByArrivals),
    );
    const { misfiledLines } = merge;
    if (moves.length + rewrites.length + misfiledLines.length > 0)
      this.outgoing.add(
        homograph,
        { ...bare, files, moves, rewrites, misfiledLines },
        bytesOf(moves, rewrites, ...lines),
      );
  }
}
