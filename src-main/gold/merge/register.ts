// Gives a gold its source in the corpus, and stores the three-way merge's bases.
import type { Source } from '../../concepts/index.ts';
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { updateQueueFlags } from '../../review/queue-flags.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { findVotedDigits, lineStateOf } from '../rules/base.ts';
import type { IncomingMerge } from './three-way-merge.ts';

export type IncomingChanges = Pick<IncomingMerge, 'outsideEdits' | 'recovered' | 'inherited'>;

export function findFreeName(corpus: Corpus, preferred: string): string {
  const { names } = corpus.votes;
  const isTaken = (source: Source): boolean => names.find(source) !== undefined || names.isTaken(source);
  let name = preferred;
  for (let n = 2; isTaken({ name, kind: 'gold' }); n++) name = `${preferred} (${n})`;
  return name;
}

export function stageFolder(corpus: Corpus, changeset: Changeset, folder: GoldFolder): void {
  changeset.stage([folder.source], (name) => changeset.addSource({ name, kind: 'gold' }));
  changeset.onPublish(() => corpus.goldFolders.save(folder));
}

/** The occurrences on which the gold takes over a vote, and that have no outside edit to replace it. */
export function listInheritedVotes(source: string, changes: IncomingChanges): OccurrenceWithState[] {
  const edited = new Set(changes.outsideEdits.map(({ occurrence }) => occurrence.key));
  return changes.inherited.filter(
    (occurrence) => findVotedDigits(occurrence, source).length > 0 && !edited.has(occurrence.key),
  );
}

/** An occurrence that is seen for the first time usually has no state to store, and a first import has thousands. */
export function listChangedStates(
  source: string,
  changes: IncomingChanges,
): [OccurrenceKey, GoldLineState][] {
  const edited = changes.outsideEdits
    .map(({ occurrence }) => occurrence)
    .filter((occurrence) => lineStateOf(occurrence, source).editedAt !== null);
  return [...changes.recovered, ...changes.inherited, ...edited].map((occurrence) => [
    occurrence.key,
    lineStateOf(occurrence, source),
  ]);
}

/** Call it in a transaction. */
export function saveLineStates(
  corpus: Corpus,
  source: string,
  states: ReadonlyMap<OccurrenceKey, GoldLineState>,
  homographs: readonly string[],
): void {
  if (states.size === 0) return;
  corpus.goldLines.saveStates(source, states);
  updateQueueFlags(corpus, [...states.keys()], homographs);
}
