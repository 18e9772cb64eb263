// Merging two analyses rewrites no vote or log entry. Both are translated as they are read, so the merge can be undone.
import type { Answer, Digit, Reading, SourceKind, Vote } from '../concepts/index.ts';
import type { AnalysisMerges } from '../corpus/stores/inventory.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { countValues } from '../util/count-values.ts';

export function resolveMerged<Said extends Answer>(
  answer: Said,
  merges: AnalysisMerges | undefined,
): Said | Digit {
  return (typeof answer === 'number' ? merges?.get(answer) : undefined) ?? answer;
}

export function resolveMergedVotes(
  votes: readonly Vote[],
  merges: AnalysisMerges | undefined,
): readonly Vote[] {
  if (!merges) return votes;
  return votes.map(({ source, answer, probabilities: original }) => {
    if (!original) return { source, answer: resolveMerged(answer, merges), probabilities: null };
    const probabilities: Record<Digit, number> = {};
    for (const [digit, p] of Object.entries(original)) {
      const successor = resolveMerged(Number(digit), merges);
      probabilities[successor] = (probabilities[successor] ?? 0) + p;
    }
    // A gold line that lies in the files of two merged analyses is no longer a conflict.
    const [only, another] = Object.keys(probabilities);
    if (source.kind === 'gold' && another === undefined)
      return { source, answer: Number(only), probabilities: null };
    return { source, answer: resolveMerged(answer, merges), probabilities };
  });
}

/** `loggedReading` is what the entry itself names. */
export type MergedEntry = Entry & { loggedReading?: Reading };

export function resolveMergedEntry(entry: Entry, merges: AnalysisMerges | undefined): MergedEntry {
  const { act } = entry;
  return merges && 'reading' in act
    ? { ...entry, loggedReading: act.reading, act: { ...act, reading: resolveMerged(act.reading, merges) } }
    : entry;
}

/**
 * Of the analyses that are merged into `label`, the one that the occurrence would have without the merges: by its
 * decisions, else its gold folders, else most of its taggers. A tie gives `label`.
 */
export function findUnmergedLabel(
  label: Reading,
  decisions: readonly MergedEntry[],
  original: readonly Vote[],
  merges: AnalysisMerges,
): Reading {
  const listAnswers = (kind: SourceKind): Answer[] =>
    original.flatMap((vote) => (vote.source.kind === kind && !vote.probabilities ? [vote.answer] : []));
  const decided = decisions.flatMap(({ loggedReading }) => loggedReading ?? []);
  const answers = [decided, listAnswers('gold'), listAnswers('tagger')]
    .map((some) => some.filter((answer): answer is Reading => resolveMerged(answer, merges) === label))
    .find(({ length }) => length > 0);
  const [most, next] = countValues(answers ?? []);
  return most && most[1] !== next?.[1] ? most[0] : label;
}
