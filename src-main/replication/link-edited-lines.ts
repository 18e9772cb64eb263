// If a gold line is edited between two copies' imports of it, each copy has it as a different occurrence. This links
// the two, so that they become one.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { FROM_GOLD_FOLDER } from '../corpus/stores/gold-lines.ts';
import type { NewEntry } from '../corpus/stores/log.ts';
import { matchLines } from '../gold/folder/match-lines.ts';
import { toContext } from '../hebrew/sentence.ts';
import { groupByText } from '../state/duplicates.ts';
import {
  loadOccurrencesWithState,
  mayEnterGold,
  type OccurrenceWithState,
} from '../state/occurrence-state.ts';
import { computeVerdict } from '../state/review-state.ts';
import type { MergeContext } from './replica.ts';

/** A homograph's occurrences that only one side of a merge has, and how many both have. */
export interface UnsharedOccurrences {
  homograph: string;
  ours: OccurrenceKey[];
  theirs: OccurrenceKey[];
  shared: number;
}

/**
 * Returns text edits that turn each of two such occurrences, a typo apart, into the other. Neither copy knows which
 * text came later, so the two are left as rivals for the expert.
 */
export function linkEditedLines(
  { corpus, isRecovery }: MergeContext,
  { homograph, ours, theirs, shared }: UnsharedOccurrences,
): NewEntry[] {
  // Folders that have little in common are two folders of one name.
  if (!isRecovery && shared < Math.min(ours.length, theirs.length)) return [];
  const ourOccurrences = loadOccurrencesWithState(corpus, { keys: ours });
  const theirOccurrences = loadOccurrencesWithState(corpus, { keys: theirs });
  const linked = new Set(groupByText(corpus, homograph).flatMap((group) => group.map(({ key }) => key)));
  const signature = { how: FROM_GOLD_FOLDER, batch: randomUUID(), at: new Date().toISOString(), homograph };

  return [...new Set([...ourOccurrences, ...theirOccurrences].flatMap(listFolders))].flatMap((source) => {
    const isInFolder = (occurrence: OccurrenceWithState): boolean => listFolders(occurrence).includes(source);
    const toLines = (occurrences: readonly OccurrenceWithState[]) =>
      occurrences
        .filter(
          (occurrence) => !linked.has(occurrence.key) && (isInFolder(occurrence) || mayEnterGold(occurrence)),
        )
        .map((occurrence) => {
          const context = toContext(occurrence.sentence, homograph);
          return { occurrence, context, contexts: [context], digits: [], follows: null, hasJustGone: false };
        });
    const buildEdit = (from: OccurrenceWithState, to: OccurrenceWithState): NewEntry => {
      linked.add(from.key);
      const act = { kind: 'text', was: from.sentence, value: to.sentence } as const;
      return { ...signature, id: randomUUID(), who: source, key: from.key, act, supersedes: [] };
    };
    return matchLines(toLines(ourOccurrences), toLines(theirOccurrences))
      .filter(({ old, line }) => isInFolder(old.occurrence) || isInFolder(line.occurrence))
      .filter(({ old, line }) => !isRecovery || mayBeEditOf(corpus, old.occurrence, line.occurrence))
      .flatMap(({ old, line }) => [
        buildEdit(old.occurrence, line.occurrence),
        buildEdit(line.occurrence, old.occurrence),
      ]);
  });
}

/**
 * The journal has only the sentences that were acted on, so the lost file may have had both as separate sentences. It
 * did if ours is older than the act. And an excluded sentence often has a near-duplicate that stays in gold.
 */
function mayBeEditOf(corpus: Corpus, { key }: OccurrenceWithState, { review }: OccurrenceWithState): boolean {
  const [verdict, lastAct] = [computeVerdict(review), review.entries.at(-1)];
  if (!lastAct || verdict === 'excluded' || verdict === 'other') return false;
  const votes = corpus.votes.loadHistory({ keys: [key] }).get(key) ?? [];
  return votes.every(({ stamp }) => stamp > lastAct.at);
}

/** The source names of the gold folders that have had the occurrence's line. */
function listFolders({ originalVotes, goldLines }: OccurrenceWithState): string[] {
  return [
    ...originalVotes.flatMap(({ source }) => (source.kind === 'gold' ? [source.name] : [])),
    ...goldLines.keys(),
  ];
}
