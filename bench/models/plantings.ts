// Ways to spoil a homograph's labels. Random flips are the easy case.
import type { Digit } from '../../src-main/concepts/index.ts';
import { findNeighbours } from '../../src-main/hebrew/sentence.ts';
import { voteOutOfFold } from '../../src-main/models/linear/cross-validation.ts';
import { argmax } from '../../src-main/stats/vectors.ts';
import { corrupt, PLANTED_SHARE, type Random } from '../accuracy/random.ts';
import type { ChallengeHomograph } from '../data.ts';

type Planting = (homograph: ChallengeHomograph, random: Random) => Digit[];

/** Takes the wrong ones among the proposals at the rate that spoils the planted share. */
function adopt({ examples }: ChallengeHomograph, proposals: readonly Digit[], random: Random): Digit[] {
  const wrong = examples.filter(({ label }, i) => label !== proposals[i]).length;
  return examples.map(({ label }, i) =>
    random() < (PLANTED_SHARE * examples.length) / wrong ? (proposals[i] ?? label) : label,
  );
}

export const PLANTINGS = {
  random: ({ examples, digits }, random) =>
    examples.map(({ label }) => corrupt(label, digits.length, PLANTED_SHARE, random)),

  /** The sets are capped, so the analysis with the most sentences stands in for the common reading. */
  common: (homograph, random) => {
    const { examples, digits } = homograph;
    const common = argmax(digits.map((digit) => examples.filter(({ label }) => label === digit).length)) + 1;
    return adopt(
      homograph,
      examples.map(() => common),
      random,
    );
  },

  /** Where the lexical classifier is wrong, its answer. */
  weaker: (homograph, random) =>
    adopt(
      homograph,
      (voteOutOfFold(homograph.examples) ?? []).map((chances) => argmax(Object.values(chances)) + 1),
      random,
    ),

  /** Every sentence of one reading with one next word: the largest such group within the planted share. */
  collocation: ({ examples, digits }) => {
    const groups = Map.groupBy(examples, ({ context, label }) => `${label} ${findNeighbours(context).after}`);
    const [group = []] = [...groups]
      .filter(([name, members]) => /\p{L}/u.test(name) && members.length <= PLANTED_SHARE * examples.length)
      .map(([, members]) => members)
      .sort((a, b) => b.length - a.length);
    return examples.map((example) =>
      group.includes(example) ? (example.label % digits.length) + 1 : example.label,
    );
  },
} satisfies Record<string, Planting>;
