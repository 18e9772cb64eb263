import { sum } from 'd3-array';
import type { Digit, Vote } from '../../src-main/concepts/index.ts';
import { voteOutOfFold } from '../../src-main/models/linear/cross-validation.ts';
import { assessHomograph } from '../../src-main/stats/assess.ts';
import { scoreAnalyses } from '../../src-main/stats/f1.ts';
import { CHALLENGE_SETS, readChallengeSet, type ChallengeHomograph } from '../data.ts';
import {
  byHalf,
  calibrationBands,
  countWrong,
  expectedWrong,
  recallAtTop,
  report,
  round,
  timed,
  type Outcome,
  type Seconds,
} from './measures.ts';
import { classifyWithScikitLearn } from './peers.ts';
import { corrupt, PLANTED_SHARE, seededRandom } from './random.ts';
import { scoredVote, vote } from './simulation.ts';

function classify({ form, examples }: ChallengeHomograph): Vote[] {
  const votes = voteOutOfFold(examples);
  if (votes === null) throw new Error(`${form} has fewer than two analyses.`);
  return votes.map((chances) => scoredVote('classifier', 'classifier', Object.values(chances)));
}

export function reportF1(): void {
  const summarize = (runs: readonly (Seconds & { macroF1: number })[]): object => ({
    ...byHalf(runs, (some) => sum(some.map(({ macroF1 }) => macroF1)) / some.length),
    'CPU s': round(sum(runs.map(({ cpu }) => cpu)), 1),
    'wall s': round(sum(runs.map(({ wall }) => wall)), 1),
  });
  for (const set of CHALLENGE_SETS) {
    const homographs = readChallengeSet(set);
    const runs = homographs.map((homograph) => {
      const { result: votes, ...seconds } = timed(() => classify(homograph));
      const pairs = homograph.examples.map(({ label }, i) => ({ label, answer: votes[i]?.answer ?? null }));
      return { ...seconds, macroF1: scoreAnalyses(homograph.digits, pairs).macroF1 };
    });
    report(`Macro F1 on ${set}: ten folds, one thread, the same features`, {
      'Magiah, from the text': summarize(runs),
      'scikit-learn, fitting only': summarize(classifyWithScikitLearn(homographs)),
    });
  }
}

export function reportPlantedErrors(): void {
  const random = seededRandom(2023);
  const published = readChallengeSet('challenge-2023');
  const planted = published.map((homograph) => {
    const plant = (label: Digit): Digit => corrupt(label, homograph.digits.length, PLANTED_SHARE, random);
    return {
      ...homograph,
      examples: homograph.examples.map((example) => ({ ...example, label: plant(example.label) })),
    };
  });
  const computeOutcomes = (risks: readonly number[], h: number): Outcome[] =>
    risks.map((risk, i) => ({
      risk,
      wrong: planted[h]?.examples[i]?.label !== published[h]?.examples[i]?.label,
    }));

  const ours = planted.map(computeRisks).map(computeOutcomes);
  const theirs = classifyWithScikitLearn(planted).map(({ suspicions }, h) => computeOutcomes(suspicions, h));
  report('Errors planted in 2% of challenge-2023 that the riskiest 5% holds', {
    Magiah: byHalf(ours, (some) => recallAtTop(some.flat())),
    'scikit-learn and cleanlab': byHalf(theirs, (some) => recallAtTop(some.flat())),
  });
  const all = ours.flat();
  report(
    'Risk against the planted errors (the published errors are expected too, but not counted as wrong)',
    {
      ...calibrationBands(all),
      all: { labels: all.length, expected: round(expectedWrong(all)), wrong: countWrong(all) },
      'nothing planted': { labels: all.length, expected: round(sum(published.flatMap(computeRisks))) },
    },
  );
}

function computeRisks(homograph: ChallengeHomograph): number[] {
  const votes = classify(homograph);
  const evidence = homograph.examples.map(({ label }, i) => ({
    votes: [vote('gold', 'gold', label), ...votes.slice(i, i + 1)],
  }));
  return assessHomograph(homograph.digits, evidence).assessments.map(({ risk }) => risk);
}
