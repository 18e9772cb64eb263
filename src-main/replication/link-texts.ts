// A gold line that was edited between two copies' first sight of it is another occurrence in each.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import { FROM_GOLD_FOLDER } from '../corpus/stores/gold-lines.ts';
import type { NewEntry } from '../corpus/stores/log.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { toContext } from '../hebrew/sentence.ts';
import {
  loadOccurrencesWithState,
  mayEnterGold,
  type OccurrenceWithState,
} from '../state/occurrence-state.ts';
import { computeVerdict } from '../state/review-state.ts';
import { groupByText } from '../state/duplicates.ts';
import { matchLines } from '../gold/sync/match-lines.ts';

/** A homograph's occurrences that only one side of a merge has, and how many both have. */
export interface Unshared {
  homograph: string;
  ours: OccurrenceKey[];
  theirs: OccurrenceKey[];
  shared: number;
}

/**
 * The entries that make one sentence of two which one folder had, a typo apart. Neither copy knows which text came
 * later, so the two stand as rivals.
 */
export function linkTexts(
  corpus: Corpus,
  { homograph, ours, theirs, shared }: Unshared,
  { isRecovery }: { isRecovery: boolean },
): NewEntry[] {
  // Folders that have little in common are two folders of one name.
  if (!isRecovery && shared < Math.min(ours.length, theirs.length)) return [];
  const [own, other] = [
    loadOccurrencesWithState(corpus, { keys: ours }),
    loadOccurrencesWithState(corpus, { keys: theirs }),
  ];
  const linked = new Set(groupByText(corpus, homograph).flatMap((group) => group.map(({ key }) => key)));
  const signature = { how: FROM_GOLD_FOLDER, batch: randomUUID(), at: new Date().toISOString(), homograph };

  return [...new Set([...own, ...other].flatMap(listFolders))].flatMap((source) => {
    const isFolders = (found: OccurrenceWithState): boolean => listFolders(found).includes(source);
    const linesOf = (cases: readonly OccurrenceWithState[]) =>
      cases
        .filter((found) => !linked.has(found.key) && (isFolders(found) || mayEnterGold(found)))
        .map((found) => ({
          found,
          context: toContext(found.sentence, homograph),
          digits: [],
          follows: null,
        }));
    const edit = (
      { key, sentence: was }: OccurrenceWithState,
      { sentence: value }: OccurrenceWithState,
    ): NewEntry => {
      linked.add(key);
      return {
        ...signature,
        id: randomUUID(),
        who: source,
        key,
        act: { kind: 'text', was, value },
        supersedes: [],
      };
    };
    const olds = linesOf(own).map((line) => ({ ...line, contexts: [line.context], hasJustGone: false }));
    return matchLines(olds, linesOf(other))
      .filter(({ old, line }) => isFolders(old.found) || isFolders(line.found))
      .filter(({ old, line }) => !isRecovery || mayBeEditOf(corpus, old.found, line.found))
      .flatMap(({ old, line }) => [edit(old.found, line.found), edit(line.found, old.found)]);
  });
}

/**
 * The journal has only the sentences that were acted on, so the lost file may have had both of these. It did if ours
 * is older than the act. And a sentence that was taken out of gold often has a near-duplicate that stays there.
 */
function mayBeEditOf(
  corpus: Corpus,
  { key }: OccurrenceWithState,
  { review: standing }: OccurrenceWithState,
): boolean {
  const [verdict, lastAct] = [computeVerdict(standing), standing.entries.at(-1)];
  if (!lastAct || verdict === 'excluded' || verdict === 'other') return false;
  const votes = corpus.votes.loadHistory({ keys: [key] }).get(key) ?? [];
  return votes.every(({ stamp }) => stamp > lastAct.at);
}

/** The source names of the gold folders that have had its line. */
function listFolders({ originalVotes: cast, goldLines }: OccurrenceWithState): string[] {
  return [
    ...cast.flatMap(({ source }) => (source.kind === 'gold' ? [source.name] : [])),
    ...goldLines.keys(),
  ];
}
