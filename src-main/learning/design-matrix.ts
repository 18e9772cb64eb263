// The regression's inputs: each reading's prior log score, and the features whose coefficients decisions revise.
import type { Reading } from '../concepts/index.ts';
import type { HomographAssessment } from '../stats/assess.ts';
import { argmax } from '../stats/vectors.ts';
import { indexOfReading, type OccurrenceVotes } from '../stats/vote-table.ts';
import { memoize } from '../util/memoize.ts';
import { LABEL, MIN_PROBABILITY, LISTED, SOURCE, TAGGER, UNLISTED, type Prior } from './hyperparameters.ts';
import type { ModelScores } from './model-scores.ts';

/** A cell is one reading of one sentence: number `row × readings + reading`. */
export interface DesignMatrix {
  readings: Reading[];
  /** Whether no label has the reading: "other", or an analysis that only decisions have chosen. */
  isUnlisted: boolean[];
  /** Each row's consensus, as an index into the readings, or -1. */
  labels: Int32Array;
  /** Each cell's log score before any decision. */
  offsets: Float64Array;
  /** Each cell's sparse features (CSR), scaled so that every coefficient's prior is standard normal. */
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
  width: number;
}

/** Takes the assessment of `occurrences`, which must leave out the votes of the models behind `modelScores`. */
export function buildDesignMatrix(
  occurrences: readonly OccurrenceVotes[],
  { readings, assessments, posteriors }: HomographAssessment,
  modelScores: ModelScores | null,
): DesignMatrix {
  const labels = Int32Array.from(assessments, ({ consensus }) =>
    consensus === null ? -1 : indexOfReading(readings, consensus),
  );
  const isUnlisted = readings.map((reading, k) => reading === 'other' || !labels.includes(k));
  const floor = modelScores ? MIN_PROBABILITY.withModels : MIN_PROBABILITY.votesAlone;
  const offsets = new Float64Array(labels.length * readings.length);
  const starts = new Int32Array(offsets.length + 1);
  const columns: number[] = [];
  const values: number[] = [];
  let width = 0;
  let cell = -1;
  // A coefficient's columns: the homograph's own, then one for having no label, then one for each label.
  const columnsOf = memoize((): (number | undefined)[] => []);

  const push = (column: number, value: number): void => {
    columns.push(column);
    values.push(value);
  };

  labels.forEach((label, row) => {
    const posterior = posteriors[row]!;
    const reference = label < 0 ? argmax(posterior) : label;
    const logProbability = (k: number): number =>
      Math.log(posterior[k]! + (modelScores || isUnlisted[k] ? floor : 1e-12));
    const add = (name: string, prior: Prior, value: number, mean = modelScores ? prior.mean : 0): void => {
      const own = columnsOf(name);
      offsets[cell]! += mean * value;
      if (prior.deviation > 0) push((own[0] ??= width++), prior.deviation * value);
      if (prior.deviationByLabel > 0) push((own[label + 2] ??= width++), prior.deviationByLabel * value);
    };

    readings.forEach((reading, k) => {
      const odds = logProbability(k) - logProbability(reference);
      offsets[++cell] = odds * (modelScores ? LISTED.votes.mean : 1);
      starts[cell] = columns.length;
      if (k === label) add('label', LABEL, 1);
      for (const { source, answer } of occurrences[row]!.votes)
        if (answer === reading) add(`source ${source.name}`, source.kind === 'tagger' ? TAGGER : SOURCE, 1);
      if (k === reference) return;

      if (isUnlisted[k]) {
        add(`constant ${k}`, UNLISTED.constant, 1);
        for (const name of ['misfit', 'leverage'] as const)
          if (modelScores) add(`${name} ${k}`, UNLISTED[name], modelScores[name][row]!);
        return;
      }
      // The offset holds this coefficient's mean already.
      add('votes', LISTED.votes, odds, 0);
      for (const name of ['classifier', 'vectors', 'pointing'] as const)
        if (modelScores)
          add(name, LISTED[name], computeMargin(modelScores, name, row, reading, readings[reference]!));
    });
  });
  starts[offsets.length] = columns.length;
  const features = { starts, columns: Int32Array.from(columns), values: Float32Array.from(values), width };
  return { readings, isUnlisted, labels, offsets, ...features };
}

/** How far a model prefers a reading to the reference. A reading with no score takes the model's highest. */
function computeMargin(
  modelScores: ModelScores,
  name: 'classifier' | 'vectors' | 'pointing',
  row: number,
  reading: Reading,
  reference: Reading,
): number {
  const { digits } = modelScores;
  const scores = modelScores[name].subarray(row * digits.length, (row + 1) * digits.length);
  const scoreOf = (wanted: Reading): number =>
    scores[digits.findIndex((digit) => digit === wanted)] ?? scores[argmax(scores)]!;
  return scoreOf(reading) - scoreOf(reference);
}
