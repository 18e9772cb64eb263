// Stores the folder's side of a three-way merge in the corpus. Sync and import both use it.
import { randomUUID } from 'node:crypto';
import type { Digit } from '../../concepts/index.ts';
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { updateQueueFlags } from '../../review/queue-flags.ts';
import { applyTextEdits } from '../../state/apply-edits.ts';
import { listChangedStates, listInheritedVotes, saveLineStates, stageFolder } from '../merge/register.ts';
import { findVotedDigits, toGoldVote } from '../rules/base.ts';
import { stageCopyMerges } from './analysis-copies.ts';
import type { LocatedFolder } from './locate.ts';
import type { LineIdentity } from './scan.ts';
import type { IncomingHalf } from './homograph-merge.ts';

/** Registers the folder, whose homographs' files have been read. */
export function stageReading(
  corpus: Corpus,
  changeset: Changeset,
  { folder, homographs }: LocatedFolder,
): void {
  stageFolder(corpus, changeset, folder);
  changeset.onPublish(() => corpus.expectedWrites.clear(folder.source, homographs));
}

/** About how many sentences `stageIncomingChanges` writes. */
export function countIncoming({ positions, outsideEdits, inherited, textUpdates }: IncomingHalf): number {
  return positions.size + outsideEdits.length + inherited.length + textUpdates.length;
}

/** The folder's new lines and outside edits become its votes. */
export function stageIncomingChanges(
  corpus: Corpus,
  changeset: Changeset,
  { source }: GoldFolder,
  merge: IncomingHalf,
): void {
  const { homograph, analyses, newLines, outsideEdits, strays, spellings } = merge;
  const voter = { name: source, kind: 'gold' } as const;
  const addPositions = (key: OccurrenceKey, identity: LineIdentity): void =>
    changeset.addPositions(key, voter, merge.positions.get(identity) ?? []);
  const addVote = (key: OccurrenceKey, digits: Digit[]): void => {
    const vote = toGoldVote(source, digits);
    changeset.addVote(homograph, key, voter, vote?.answer ?? null, vote?.probabilities ?? null);
  };
  // An analysis whose adding was undone comes back only if someone has put a line in its file.
  const voted = new Set([
    ...newLines.flatMap(({ digits }) => digits),
    ...outsideEdits.flatMap(({ to }) => to),
  ]);
  const present = analyses.filter(
    ({ digit }) => merge.files.has(digit) && !spellings.some(({ copy }) => copy.digit === digit),
  );
  changeset.stage(present, (analysis) =>
    changeset.inventory.addAnalysis(homograph, {
      ...analysis,
      isRetired: analysis.isRetired && !voted.has(analysis.digit),
    }),
  );
  changeset.stage(spellings, ({ copy }) =>
    changeset.inventory.mentionAnalysis(homograph, changeset.inventory.createAnalysis(homograph, copy)),
  );
  stageCopyMerges(corpus, changeset, { source, homograph }, [...strays, ...spellings]);
  changeset.stage(listInheritedVotes(source, merge), (occurrence) =>
    addVote(occurrence.key, findVotedDigits(occurrence, source)),
  );
  changeset.stage(newLines, ({ arrival, digits }) => {
    const key = changeset.addOccurrence(arrival);
    addVote(key, digits);
    addPositions(key, arrival.id);
  });
  changeset.stage(outsideEdits, ({ occurrence, to }) => addVote(occurrence.key, to));
  // An import repeats the unchanged votes, so that they stay if an earlier import is withdrawn.
  if (changeset.kind === 'import' && merge.hasKnownLines)
    changeset.stage([homograph], () => changeset.repeatVotes(homograph, voter));
  changeset.stage(
    merge.positions.keys().filter((identity) => typeof identity === 'number'),
    (key) => addPositions(key, key),
  );

  const lineStates = new Map(listChangedStates(source, merge));
  if (lineStates.size > 0) changeset.onPublish(() => saveLineStates(corpus, source, lineStates, [homograph]));
  stageTextUpdates(corpus, changeset, source, merge);
}

/** An outside edit of a text is logged in the folder's name, so that the history shows it and it can be undone. */
function stageTextUpdates(corpus: Corpus, changeset: Changeset, source: string, merge: IncomingHalf): void {
  const { homograph, textUpdates } = merge;
  if (textUpdates.length === 0) return;
  const batch = randomUUID();
  const edits = textUpdates.flatMap(({ edit }) => edit ?? []);
  changeset.stage(edits, (edit) => changeset.addEntry({ ...edit, batch }));
  changeset.onPublish(() => {
    const logged = new Map(corpus.log.loadBatch(batch).map(({ key, position }) => [key, position]));
    for (const { occurrence, base } of textUpdates) {
      const position = logged.get(occurrence.key) ?? base.position;
      corpus.goldLines.saveTextBase(source, occurrence.key, { ...base, position });
    }
    const keys = textUpdates.map(({ occurrence }) => occurrence.key);
    applyTextEdits(corpus, keys);
    updateQueueFlags(corpus, keys, [homograph]);
  });
}
