import type { Answer, Digit, Probabilities, SourceKind, Vote } from '../../src-main/concepts/index.ts';
import { argmax, softmax } from '../../src-main/stats/vectors.ts';
import type { OccurrenceVotes } from '../../src-main/stats/vote-table.ts';
import { corrupt, normal, seededRandom } from './random.ts';

export function vote(name: string, kind: SourceKind, answer: Answer): Vote {
  return { source: { name, kind }, answer, probabilities: null };
}

/** `chances` is by digit, from 1. */
export function scoredVote(name: string, kind: SourceKind, chances: ArrayLike<number>): Vote {
  const probabilities: Probabilities = Object.fromEntries(
    Array.from(chances, (chance, k) => [k + 1, chance]),
  );
  return { source: { name, kind }, answer: argmax(chances) + 1, probabilities };
}

/** One simulated occurrence, and ways to vote on it. */
export interface Scene {
  truth: Digit;
  /** Uniform in [0, 1), and unrelated to the truth. */
  luck: number;
  /** An answer that is wrong at this rate, towards any other reading. */
  slip: (rate: number) => Digit;
  /** An answer that falls back on the first, common reading at this rate. */
  lean: (rate: number) => Digit;
  /**
   * A fresh, noisy look at the sentence, as calibrated log odds. At clarity 3, it gets about 93% of two
   * equally common readings right.
   */
  look: (clarity: number) => Float64Array;
}

export interface Scenario {
  shares: number[];
  votesOn: (scene: Scene) => Vote[];
}

export interface Simulation {
  digits: Digit[];
  truths: Digit[];
  evidence: OccurrenceVotes[];
}

export function simulate({ shares, votesOn }: Scenario, size: number, seed: number): Simulation {
  const random = seededRandom(seed);
  const truths = Array.from({ length: size }, () => {
    let left = random();
    return shares.findIndex((share, k) => (left -= share) < 0 || k === shares.length - 1) + 1;
  });
  const evidence = truths.map((truth) => ({
    votes: votesOn({
      truth,
      luck: random(),
      slip: (rate) => corrupt(truth, shares.length, rate, random),
      lean: (rate) => (random() < rate ? 1 : truth),
      look: (clarity) => {
        const signal = clarity / Math.SQRT2;
        const seen = (k: number): number => normal(random) + (k + 1 === truth ? signal : 0);
        return Float64Array.from(shares, (share, k) => Math.log(share) + signal * seen(k));
      },
    }),
  }));
  return { digits: shares.map((_, k) => k + 1), truths, evidence };
}

const gold = (answer: Digit): Vote => vote('gold', 'gold', answer);
const tagger = (seat: number, answer: Digit): Vote => vote(`tagger ${seat}`, 'tagger', answer);
const classifier = (odds: Float64Array, boldness = 1): Vote =>
  scoredVote('classifier', 'classifier', softmax(odds.map((odd) => odd * boldness)));
const diacritizer = (odds: Float64Array): Vote =>
  scoredVote('diacritizer', 'diacritizer', softmax(odds.map((odd, k) => (k === 0 ? odd + 4 : odd))));

const EVEN = [0.5, 0.5];
const UNEVEN = [0.6, 0.3, 0.1];

export const SCENARIOS = {
  'gold alone': { shares: EVEN, votesOn: ({ slip }) => [gold(slip(0.02))] },
  'gold and a classifier': {
    shares: EVEN,
    votesOn: ({ slip, look }) => [gold(slip(0.02)), classifier(look(3))],
  },
  'clean gold': { shares: EVEN, votesOn: ({ slip, look }) => [gold(slip(0.003)), classifier(look(3))] },
  'noisy gold': { shares: UNEVEN, votesOn: ({ slip, look }) => [gold(slip(0.08)), classifier(look(3))] },
  'gold that leans': { shares: UNEVEN, votesOn: ({ lean, look }) => [gold(lean(0.05)), classifier(look(3))] },
  'one to 129': {
    shares: [129 / 130, 1 / 130],
    votesOn: ({ slip, look }) => [gold(slip(0.005)), classifier(look(3))],
  },
  'an overconfident classifier': {
    shares: UNEVEN,
    votesOn: ({ slip, look }) => [gold(slip(0.02)), classifier(look(3), 3)],
  },
  'a classifier that ran on half': {
    shares: UNEVEN,
    votesOn: ({ slip, look, luck }) => [gold(slip(0.02)), ...(luck < 0.5 ? [classifier(look(3))] : [])],
  },
  'a diacritizer that leans': {
    shares: UNEVEN,
    votesOn: ({ slip, lean, look }) => [
      gold(slip(0.02)),
      classifier(look(3)),
      vote('diacritizer', 'diacritizer', lean(0.6)),
    ],
  },
  'two independent models': {
    shares: EVEN,
    votesOn: ({ slip, look }) => [gold(slip(0.02)), classifier(look(3)), diacritizer(look(2.5))],
  },
  'two models, one encoder': {
    shares: EVEN,
    votesOn: ({ slip, look }) => {
      const shared = look(3);
      return [gold(slip(0.02)), classifier(shared), diacritizer(shared)];
    },
  },
  'three taggers': {
    shares: UNEVEN,
    votesOn: ({ slip }) => [0.03, 0.1, 0.25].map((rate, seat) => tagger(seat, slip(rate))),
  },
  'five of thirty taggers': {
    shares: UNEVEN,
    votesOn: ({ slip, luck }) =>
      [1, 2, 3, 4, 5].map((turn) => {
        const seat = 6 * turn - (Math.floor(luck * 6 ** turn) % 6);
        return tagger(seat, slip(seat % 4 === 0 ? 0.4 : 0.1));
      }),
  },
  'two taggers and a classifier': {
    shares: EVEN,
    votesOn: ({ slip, look }) => [tagger(0, slip(0.05)), tagger(1, slip(0.12)), classifier(look(3))],
  },
  'taggers who all err together': {
    shares: EVEN,
    votesOn: ({ slip, look, truth, luck }) => [
      ...[0, 1, 2].map((seat) => tagger(seat, luck < 0.005 ? 3 - truth : slip(0.03))),
      classifier(look(4)),
    ],
  },
  'gold copied from a tagger': {
    shares: EVEN,
    votesOn: ({ slip, look }) => {
      const answer = slip(0.03);
      return [tagger(0, answer), gold(answer), classifier(look(3))];
    },
  },
} satisfies Record<string, Scenario>;
