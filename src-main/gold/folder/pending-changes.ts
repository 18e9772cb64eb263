import { Spool } from '../../util/spool.ts';
import type { IncomingHalf, OutgoingHalf, HomographMerge } from './homograph-merge.ts';

/** About how much memory an occurrence takes, with its state. */
const OCCURRENCE_BYTES = 1500;

const estimateBytes = (...lists: unknown[][]): number =>
  OCCURRENCE_BYTES * lists.reduce((sum, { length }) => sum + length, 1);

/** The planned merges, spooled to disk where they are large. Each is split into its incoming and its outgoing half. */
export class PendingSyncChanges {
  readonly incoming = new Spool<IncomingHalf>();
  readonly outgoing = new Spool<OutgoingHalf>();

  add(merge: HomographMerge): void {
    const { homograph, analyses, files, hasKnownLines, moves, rewrites, misfiledLines } = merge;
    const { newLines, outsideEdits, textUpdates, recovered, inherited, strays, spellings } = merge;
    const changes = { newLines, outsideEdits, textUpdates, recovered, inherited, strays, spellings };
    const voted = [
      ...newLines.map(({ arrival }) => arrival.id),
      ...outsideEdits.map(({ occurrence }) => occurrence.key),
    ];
    const positions = new Map(voted.map((identity) => [identity, merge.positions.get(identity) ?? []]));
    const lines = Array.from(files.values(), (file) => file.lines);
    // A new line is a slice of its file's text, and keeps that whole string in memory.
    const retainedLines = newLines.length + textUpdates.length > 0 ? lines : [];
    this.incoming.add(
      homograph,
      { homograph, analyses, files: new Set(files.keys()), hasKnownLines, positions, ...changes },
      estimateBytes(...Object.values(changes), ...retainedLines),
    );
    if (moves.length + rewrites.length + misfiledLines.length === 0) return;
    const outgoing = { homograph, analyses, files, moves, rewrites, misfiledLines };
    this.outgoing.add(homograph, outgoing, estimateBytes(moves, rewrites, ...lines));
  }
}
