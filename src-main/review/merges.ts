// Merging two analyses alters no vote and no log entry. They are read through the merge, so it can be undone.
import type { Answer, Digit, Vote } from '../concepts.ts';
import type { Merges } from '../corpus/inventory.ts';
import type { Entry } from '../corpus/log.ts';

export function successorOf<Said extends Answer>(answer: Said, merges: Merges | undefined): Said | Digit {
  return (typeof answer === 'number' ? merges?.get(answer) : undefined) ?? answer;
}

export function afterMerges(votes: readonly Vote[], merges: Merges | undefined): readonly Vote[] {
  if (!merges) return votes;
  return votes.map(({ source, answer, probabilities: cast }) => {
    if (!cast) return { source, answer: successorOf(answer, merges), probabilities: null };
    const probabilities: Record<Digit, number> = {};
    for (const [digit, p] of Object.entries(cast)) {
      const successor = successorOf(Number(digit), merges);
      probabilities[successor] = (probabilities[successor] ?? 0) + p;
    }
    // A line in the two files of one analysis is no longer torn.
    const [only, another] = Object.keys(probabilities);
    if (source.kind === 'gold' && another === undefined)
      return { source, answer: Number(only), probabilities: null };
    return { source, answer: successorOf(answer, merges), probabilities };
  });
}

export function entryAfterMerges(entry: Entry, merges: Merges | undefined): Entry {
  const { act } = entry;
  return merges && 'reading' in act
    ? { ...entry, act: { ...act, reading: successorOf(act.reading, merges) } }
    : entry;
}
