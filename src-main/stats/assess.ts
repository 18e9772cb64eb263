import type { Digit, Reading, SourceKind } from '../concepts/index.ts';
import { computeTaggerConsensus, findUnanimousAnswer } from './consensus.ts';
import { inferPosteriors } from './dawid-skene.ts';
import { buildLogRatioWriter } from './log-ratios.ts';
import { smoothReliability } from './priors.ts';
import { argmax } from './vectors.ts';
import {
  buildVoteTable,
  indexOfReading,
  type OccurrenceVotes,
  type VoteTable,
  type VotePattern,
} from './vote-table.ts';

export interface Assessment {
  /** The label before any decision: the gold folders' vote, else the taggers'. Null for a tie or no vote. */
  consensus: Reading | null;
  /** The likeliest reading; null where nothing speaks for any. */
  suggestion: Reading | null;
  /** The probability that the consensus is wrong; 1 where there is none. */
  risk: number;
}

export interface HomographAssessment {
  /** The digits, rising, and then "other". */
  readings: Reading[];
  /** For each occurrence, the probability of each of the readings. */
  posteriors: Float64Array[];
  assessments: Assessment[];
  reliability: Map<string, number>;
}

/**
 * Assesses every occurrence of a homograph by its votes alone, in the order given, and estimates each source's
 * accuracy on the homograph. Occurrences with equal votes may share their result objects.
 */
export function assessHomograph(
  digits: readonly Digit[],
  occurrences: readonly OccurrenceVotes[],
): HomographAssessment {
  const table = buildVoteTable(digits, occurrences);
  const { readings, patterns } = table;
  const taggerConsensus = computeTaggerConsensus(table);
  const byPattern = inferPosteriors(table, taggerConsensus, buildLogRatioWriter(table, occurrences));

  const assessments = new Array<Assessment>(occurrences.length);
  const posteriors = new Array<Float64Array>(occurrences.length);
  patterns.forEach((pattern, index) => {
    const answer = chooseConsensus(table, pattern, taggerConsensus[index]!);
    const consensus = answer === null ? null : readings[answer]!;
    const hasVotes = pattern.answers.length + pattern.probabilisticModels.length > 0;
    const assess = (row: number): [Float64Array, Assessment] => {
      const posterior = byPattern[index]!.subarray(row * readings.length, (row + 1) * readings.length);
      return [posterior, hasVotes ? assessPosterior(readings, posterior, consensus) : UNASSESSED];
    };
    const shared = pattern.probabilisticModels.length === 0 ? assess(0) : null;
    pattern.members.forEach((member, row) => {
      [posteriors[member], assessments[member]] = shared ?? assess(row);
    });
  });
  const reliability = estimateReliability(readings, occurrences, posteriors);
  return { readings, posteriors, assessments, reliability };
}

/** The labels alone, as `assessHomograph` gives them. */
export function computeConsensus(
  digits: readonly Digit[],
  occurrences: readonly OccurrenceVotes[],
): (Reading | null)[] {
  // Nearly always there is one gold vote, which takes no fit of the taggers.
  const byGold = occurrences.map(({ votes }) => {
    const gold = votes.filter(({ source }) => source.kind === 'gold');
    const answer = gold.length === 1 ? gold[0]!.answer : null;
    return typeof answer === 'number' && digits.includes(answer) ? answer : null;
  });
  if (!byGold.includes(null)) return byGold;

  const table = buildVoteTable(digits, occurrences);
  const taggerConsensus = computeTaggerConsensus(table);
  const labels = new Array<Reading | null>(occurrences.length);
  table.patterns.forEach((pattern, index) => {
    const answer = chooseConsensus(table, pattern, taggerConsensus[index]!);
    for (const member of pattern.members) labels[member] = answer === null ? null : table.readings[answer]!;
  });
  return labels;
}

export const UNASSESSED: Assessment = { consensus: null, suggestion: null, risk: 1 };

export function assessPosterior(
  readings: readonly Reading[],
  posterior: Float64Array,
  consensus: Reading | null,
): Assessment {
  return {
    consensus,
    suggestion: readings[argmax(posterior)]!,
    risk: consensus === null ? 1 : sumOtherReadings(posterior, indexOfReading(readings, consensus)),
  };
}

function chooseConsensus(
  { sources }: VoteTable,
  { answers, isGoldAmbiguous }: VotePattern,
  taggerAnswer: number | null,
): number | null {
  if (isGoldAmbiguous) return null;
  const folders = answers.filter(({ source }) => sources[source]!.kind === 'gold');
  return folders.length > 0 ? findUnanimousAnswer(folders) : taggerAnswer;
}

/** Sums the other readings, since 1 minus the reading's own probability would round the smallest risks into ties. */
function sumOtherReadings(posterior: Float64Array, reading: number): number {
  let total = 0;
  for (let k = 0; k < posterior.length; k++) if (k !== reading) total += posterior[k]!;
  return total / (total + posterior[reading]!);
}

/** The share of each source's answers that are expected to be right, by the source's name. */
export function estimateReliability(
  readings: readonly Reading[],
  occurrences: readonly OccurrenceVotes[],
  posteriors: readonly Float64Array[],
): Map<string, number> {
  const tallies = new Map<string, { kind: SourceKind; votes: number; right: number }>();
  occurrences.forEach(({ votes }, index) => {
    for (const { source, answer } of votes) {
      let tally = tallies.get(source.name);
      if (!tally) tallies.set(source.name, (tally = { kind: source.kind, votes: 0, right: 0 }));
      if (answer === 'unsure') continue;
      tally.votes++;
      tally.right += posteriors[index]![indexOfReading(readings, answer)]!;
    }
  });
  return new Map(
    Array.from(tallies, ([name, { kind, votes, right }]) => [name, smoothReliability(kind, right, votes)]),
  );
}
