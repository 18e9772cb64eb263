import { groupByCodes, type VoteTable, type VotePattern, type IndexedVote } from './vote-table.ts';
import { inferPosteriors } from './dawid-skene.ts';

/**
 * How many standard errors must part two taggers' records before an even split is settled. Where one or two
 * stand on each side, it takes real evidence. In a crowd, many small differences add up.
 */
function evidenceNeeded(taggersPerSide: number): number {
  return taggersPerSide <= 2 ? 2 : 0.5;
}

/** How often a tagger agrees with the others. Two taggers who only ever meet each other have equal records. */
interface TrackRecord {
  agreement: number;
  variance: number;
}

/** The taggers' consensus on each pattern. Nothing but taggers' votes has any bearing on it. */
export function computeTaggerConsensus(panel: VoteTable): (number | null)[] {
  const listTaggers = ({ voices }: VotePattern): IndexedVote[] =>
    voices.filter(({ source }) => panel.sources[source]!.kind === 'tagger');
  const taggers = panel.patterns.map(listTaggers);
  const verdicts = taggers.map(findUnanimousAnswer);
  if (taggers.every((voices, index) => voices.length === 0 || verdicts[index] !== null)) return verdicts;

  const groups = groupByCodes(taggers, (voices) =>
    voices.map(({ source, answer }) => source * panel.readings.length + answer),
  ).filter(({ codes }) => codes.length > 1);
  const patterns = groups.map(({ members }) => ({
    voices: taggers[members[0]!]!,
    scorers: [],
    torn: false,
    members: members.flatMap((index) => panel.patterns[index]!.members),
  }));
  const posteriors = inferPosteriors({ ...panel, patterns }, []);
  const records = trackRecords(panel.sources.length, patterns);
  groups.forEach(({ members }, group) => {
    const { voices } = patterns[group]!;
    const verdict = findUnanimousAnswer(voices) ?? settle(voices, posteriors[group]!, records);
    for (const index of members) verdicts[index] = verdict;
  });
  return verdicts;
}

/** Null where the voices differ, or there are none. */
export function findUnanimousAnswer(voices: readonly IndexedVote[]): number | null {
  const first = voices[0]?.answer ?? null;
  return voices.every(({ answer }) => answer === first) ? first : null;
}

/** The likeliest of the answers given, unless another has as many taggers who are, for all we know, as good. */
function settle(
  voices: readonly IndexedVote[],
  posterior: Float64Array,
  records: readonly TrackRecord[],
): number | null {
  const answers = [...new Set(voices.map(({ answer }) => answer))].sort(
    (a, b) => posterior[b]! - posterior[a]!,
  );
  const sides = answers.map((side) =>
    voices
      .filter(({ answer }) => answer === side)
      .map(({ source }) => records[source]!)
      .sort((a, b) => b.agreement - a.agreement),
  );
  const matchesWinner = (side: readonly TrackRecord[]): boolean =>
    side.length === sides[0]!.length &&
    side.every((record, rank) => distance(record, sides[0]![rank]!) < evidenceNeeded(side.length));
  return sides.slice(1).some(matchesWinner) ? null : answers[0]!;
}

function distance(a: TrackRecord, b: TrackRecord): number {
  return Math.abs(a.agreement - b.agreement) / Math.sqrt(a.variance + b.variance);
}

function trackRecords(sources: number, patterns: readonly VotePattern[]): TrackRecord[] {
  // One agreement and one disagreement to start with keep a short record from looking certain.
  const tallies = Array.from({ length: sources }, () => ({ count: 2, total: 1, squares: 1 }));
  for (const { voices, members } of patterns) {
    for (const { source, answer } of voices) {
      const allies = voices.filter((voice) => voice.answer === answer).length - 1;
      const share = allies / (voices.length - 1);
      const tally = tallies[source]!;
      tally.count += members.length;
      tally.total += members.length * share;
      tally.squares += members.length * share ** 2;
    }
  }
  return tallies.map(({ count, total, squares }) => ({
    agreement: total / count,
    variance: (squares / count - (total / count) ** 2) / count,
  }));
}
