// What speaks for each reading of a word, leaving the word's own label out.
import type { SourceKind } from '../../concepts/index.ts';
import type { NormalPrior } from '../calibrator.ts';
import { hasProbabilities } from '../vote-table.ts';
import { computeRegularity, toCloseness, type Habits } from './habits.ts';
import { CONTEXT_WEIGHTS, type Spelling } from './spelling.ts';

/** A source other than gold. All gold sources count as one, which is the label. */
export interface Voter {
  name: string;
  kind: SourceKind;
  habits: Habits;
}

/** What vouches for a reading: another word's label, votes alone, or nothing. */
export type Support = 'text' | 'votes' | 'none';

/**
 * The readings that a vote or another word's label supports, and then one alternative for all the others. A label
 * that nothing supports is that last one: as an alternative of its own, it would give itself away.
 */
export interface Alternatives {
  readings: number[];
  /** A row for each alternative. */
  features: Float64Array;
  /** The label's alternative, or -1. */
  labelled: number;
  /** For a label that nothing supports, the features that the votes would give it. */
  labelFeatures: Float64Array | null;
  /** By alternative. */
  supports: Support[];
  /** By voter: the readings that its vote stands for. */
  supported: number[][];
}

/** The columns of the first features, and then their prior weights. */
const [SEEN, COUNT, NEAR, MODEL_ONLY, NOVEL, NOVEL_VARIETY, NOVEL_COUNT, NOVEL_SPLIT] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
const OWN_WEIGHTS = [
  3, // Another word of the spelling has the reading.
  0.9, // The logarithm of how many do.
  1, // Voters' answers differ from it in ways that are common for them.
  0, // Only a model's probabilities speak for it.
  0, // It is the alternative for all unsupported readings, as are the next three.
  0.5, // The logarithm of how many readings the other words have,
  0, // of how many other words there are,
  0, // and of how many readings the votes are for.
];
const FIRST_CONTEXT = OWN_WEIGHTS.length;
/** Each voter has two features: its answer, and its log probability. */
const FIRST_VOTER = FIRST_CONTEXT + CONTEXT_WEIGHTS.length;

/** How many words the spelling's overall shares are worth within one context. */
const CONTEXT_SMOOTHING = 2;
const LEAST_PROBABILITY = 1e-4;

/** The weights that hold until the text shows otherwise. Voters err together, so each adds less to the others. */
export function listWeightPriors(voters: readonly Voter[]): NormalPrior[] {
  const share = voters.length ** -0.6;
  return [
    ...OWN_WEIGHTS.map((mean) => ({ mean, deviation: 0.7 })),
    ...CONTEXT_WEIGHTS.map((mean) => ({ mean, deviation: 0.2 })),
    ...voters.flatMap(({ kind }) => [
      { mean: share * (kind === 'tagger' ? 4 : 3), deviation: 1 },
      { mean: share * 0.5, deviation: 0.3 },
    ]),
  ];
}

/** The fit must read the contexts of every word, or their absence would give a unanimous label away. */
export function buildAlternatives(
  voters: readonly Voter[],
  spelling: Spelling,
  word: number,
  { readsContexts = true } = {},
): Alternatives {
  const label = spelling.labels[word]!;
  const { votes } = spelling.words[word]!;
  const width = FIRST_VOTER + 2 * voters.length;
  const countOthers = (counts: readonly number[], reading: number): number =>
    counts[reading]! - Number(reading === label);

  const cast = voters.map(({ name }) =>
    votes.find(({ source, answer }) => source.name === name && answer !== 'unsure'),
  );
  const answers = cast.map((vote) => (vote ? spelling.indexOf(vote.answer) : -1));
  const findRegularity = (voter: number, reading: number): number => {
    if (reading === answers[voter]) return 1;
    const differences = spelling.compare(reading, answers[voter]!);
    return differences ? computeRegularity(voters[voter]!.habits, differences) : 0;
  };
  const all = spelling.readings.map((_, reading) => reading);
  const inText = all.filter((reading) => spelling.counts[reading]! > 0);
  const offered = all.filter((reading) => inText.includes(reading) || answers.includes(reading));
  const supported = answers.map((answer, voter) => {
    if (answer < 0) return [];
    // An answer that is written by a habit stands for the same reading as the text or another voter writes it.
    const meant = offered.filter(
      (reading) => (reading !== answer || inText.includes(answer)) && findRegularity(voter, reading) === 1,
    );
    return meant.length > 0 ? meant : [answer];
  });
  const seen = inText.filter((reading) => countOthers(spelling.counts, reading) > 0);
  const readings = [...new Set(seen.concat(...supported))].sort((a, b) => a - b);

  const features = new Float64Array((readings.length + 1) * width);
  const others = spelling.words.length - 1;
  const writeVotes = (reading: number, row: Float64Array): void =>
    cast.forEach((vote, voter) => {
      if (!vote) return;
      if (hasProbabilities(vote)) {
        const findProbability = (index: number): number =>
          LEAST_PROBABILITY + (vote.probabilities![spelling.readings[index] as number] ?? 0);
        const best = Math.max(...supported[voter]!.map(findProbability), findProbability(answers[voter]!));
        row[FIRST_VOTER + 2 * voter + 1] = supported[voter]!.includes(reading)
          ? 0
          : Math.log(findProbability(reading) / best);
        return;
      }
      const closeness = toCloseness(findRegularity(voter, reading));
      if (supported[voter]!.includes(reading)) row[FIRST_VOTER + 2 * voter] = closeness;
      else row[NEAR]! += closeness / Math.sqrt(voters.length);
    });

  readings.forEach((reading, at) => {
    const row = features.subarray(at * width, (at + 1) * width);
    writeVotes(reading, row);
    const count = countOthers(spelling.counts, reading);
    if (count === 0) {
      row[MODEL_ONLY] = Number(!row.subarray(FIRST_VOTER).some((value) => value > 0));
      return;
    }
    row[SEEN] = 1;
    row[COUNT] = Math.log(count - 0.5);
    if (!readsContexts) return;
    spelling.countsByContext.forEach((byWord, context) => {
      const shared = countOthers(byWord[word]!, reading);
      if (shared > 0)
        row[FIRST_CONTEXT + context] = Math.log1p((shared * others) / (CONTEXT_SMOOTHING * count));
    });
  });
  const novel = readings.length * width;
  features[novel + NOVEL] = 1;
  features[novel + NOVEL_VARIETY] = Math.log(Math.max(1, seen.length));
  features[novel + NOVEL_COUNT] = Math.log1p(others);
  features[novel + NOVEL_SPLIT] = Math.log(
    Math.max(1, new Set(supported.flatMap(([first]) => first ?? [])).size),
  );

  const isNovel = label >= 0 && !readings.includes(label);
  const labelFeatures = isNovel ? new Float64Array(width) : null;
  if (labelFeatures) writeVotes(label, labelFeatures);
  return {
    readings,
    features,
    labelled: isNovel ? readings.length : readings.indexOf(label),
    labelFeatures,
    supports: [...readings.map((reading) => (seen.includes(reading) ? 'text' : 'votes')), 'none'],
    supported,
  };
}
