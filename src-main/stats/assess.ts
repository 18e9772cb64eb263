import type { Digit, Reading } from '../concepts.ts';
import { taggerVerdicts, unanimousAnswer } from './consensus.ts';
import { convene, indexOfReading, type Evidence, type Panel, type Pattern } from './patterns.ts';
import { REPUTATIONS } from './priors.ts';
import { scorerOf } from './scores.ts';
import { inferTruth } from './truth.ts';
import { argmax } from './vectors.ts';

export type { Evidence };

export interface Assessment {
  /** The label before any decision: the gold folders' vote, else the taggers'. Null for a tie or no vote. */
  consensus: Reading | null;
  /** The likeliest reading given every vote; null where there is none. */
  suggestion: Reading | null;
  /** The probability that the consensus is wrong; 1 where there is none. */
  risk: number;
}

/**
 * Assesses every occurrence of a homograph, in the order given, and estimates each source's accuracy on it.
 * Occurrences with equal votes may share one assessment object. docs/risk.md has the method.
 */
export function assessHomograph(
  digits: readonly Digit[],
  evidence: readonly Evidence[],
): { assessments: Assessment[]; reliability: Map<string, number> } {
  const panel = convene(digits, evidence);
  const { readings, patterns } = panel;
  const verdicts = taggerVerdicts(panel);
  const posteriors = inferTruth(panel, verdicts, scorerOf(panel, evidence));

  const assessments = new Array<Assessment>(evidence.length);
  patterns.forEach((pattern, index) => {
    const consensus = consensusOf(panel, pattern, verdicts[index]!);
    const hasVotes = pattern.voices.length + pattern.scorers.length > 0;
    const assess = (row: number): Assessment => {
      const posterior = posteriors[index]!.subarray(row * readings.length, (row + 1) * readings.length);
      return {
        consensus: consensus === null ? null : readings[consensus]!,
        suggestion: hasVotes ? readings[argmax(posterior)]! : null,
        risk: consensus === null ? 1 : chanceOfAnother(posterior, consensus),
      };
    };
    const shared = pattern.scorers.length === 0 ? assess(0) : null;
    pattern.members.forEach((member, row) => (assessments[member] = shared ?? assess(row)));
  });
  return { assessments, reliability: reliabilityOf(panel, evidence, posteriors) };
}

function consensusOf({ sources }: Panel, { voices, torn }: Pattern, verdict: number | null): number | null {
  if (torn) return null;
  const folders = voices.filter(({ source }) => sources[source]!.kind === 'gold');
  return folders.length > 0 ? unanimousAnswer(folders) : verdict;
}

/** Adds up the others, since 1 minus the reading's own would round the smallest risks into ties. */
function chanceOfAnother(posterior: Float64Array, reading: number): number {
  let total = 0;
  for (let k = 0; k < posterior.length; k++) if (k !== reading) total += posterior[k]!;
  return total / (total + posterior[reading]!);
}

/** A source's reputation counts as this many votes in its accuracy. */
const REPUTATION_VOTES = 4;

/** The share of each source's answers that are expected to be right. */
function reliabilityOf(
  { readings, sources, patterns }: Panel,
  evidence: readonly Evidence[],
  posteriors: readonly Float64Array[],
): Map<string, number> {
  const tallies = sources.map(({ kind }) => ({
    votes: REPUTATION_VOTES,
    right: REPUTATION_VOTES * (1 - REPUTATIONS[kind].lapseRate / 2),
  }));
  patterns.forEach(({ voices, scorers, decided, members }, index) => {
    const credit = (source: number, answer: number, row: number, weight: number): void => {
      const chance =
        decided === null ? posteriors[index]![row * readings.length + answer]! : Number(answer === decided);
      tallies[source]!.votes += weight;
      tallies[source]!.right += weight * chance;
    };
    const rows = posteriors[index]!.length / readings.length;
    for (let row = 0; row < rows; row++) {
      for (const { source, answer } of voices) credit(source, answer, row, members.length / rows);
      for (const source of scorers) {
        const { answer } = evidence[members[row]!]!.votes.find(
          (vote) => vote.source.name === sources[source]!.name,
        )!;
        credit(source, indexOfReading(readings, answer), row, 1);
      }
    }
  });
  return new Map(sources.map(({ name }, source) => [name, tallies[source]!.right / tallies[source]!.votes]));
}
