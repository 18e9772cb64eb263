// The regression's inputs: each reading's prior log score, and the features whose coefficients decisions revise.
import type { Reading } from '../concepts/index.ts';
import type { OccurrenceVotes, HomographAssessment } from '../stats/assess.ts';
import { indexOfReading } from '../stats/vote-table.ts';
import { argmax } from '../stats/vectors.ts';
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

/** `votes` is the assessment of `occurrences`, which must leave out the votes of the models behind `modelScores`. */
export function buildDesignMatrix(
  occurrences: readonly OccurrenceVotes[],
  votes: HomographAssessment,
  modelScores: ModelScores | null,
): DesignMatrix {
  const { readings, assessments, posteriors } = votes;
  const labels = Int32Array.from(assessments, ({ consensus }) =>
    consensus === null ? -1 : indexOfReading(readings, consensus),
  );
  const isUnlisted = readings.map((reading, k) => reading === 'other' || !labels.includes(k));
  const cells = new DesignMatrixWriter(labels.length * readings.length);
  const floor = modelScores ? MIN_PROBABILITY.withModels : MIN_PROBABILITY.votesAlone;

  labels.forEach((label, row) => {
    const posterior = posteriors[row]!;
    const reference = label < 0 ? argmax(posterior) : label;
    const logProbability = (k: number): number =>
      Math.log(posterior[k]! + (modelScores || isUnlisted[k] ? floor : 1e-12));
    const add = (name: string, prior: Prior, value: number): void =>
      cells.add(name, label, prior, value, modelScores ? prior.mean : 0);

    readings.forEach((reading, k) => {
      const odds = logProbability(k) - logProbability(reference);
      cells.begin(odds * (modelScores ? LISTED.votes.mean : 1));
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
      cells.add('votes', label, LISTED.votes, odds, 0);
      for (const name of ['classifier', 'vectors', 'pointing'] as const)
        if (modelScores)
          add(name, LISTED[name], computeMargin(modelScores, name, row, reading, readings[reference]!));
    });
  });
  return { readings, isUnlisted, labels, ...cells.finish() };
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

class DesignMatrixWriter {
  readonly #offsets: Float64Array;
  readonly #starts: Int32Array;
  readonly #columns: number[] = [];
  readonly #values: number[] = [];
  /** A coefficient's columns: the homograph's own, then one for having no label, then one for each label. */
  readonly #columnsByName = new Map<string, (number | undefined)[]>();
  #width = 0;
  #cell = -1;

  constructor(cells: number) {
    this.#offsets = new Float64Array(cells);
    this.#starts = new Int32Array(cells + 1);
  }

  begin(offset: number): void {
    this.#offsets[++this.#cell] = offset;
    this.#starts[this.#cell] = this.#columns.length;
  }

  add(name: string, label: number, prior: Prior, value: number, mean: number): void {
    const { deviation, deviationByLabel } = prior;
    this.#offsets[this.#cell]! += mean * value;
    let columns = this.#columnsByName.get(name);
    if (!columns) this.#columnsByName.set(name, (columns = []));
    if (deviation > 0) this.#push((columns[0] ??= this.#width++), deviation * value);
    if (deviationByLabel > 0) this.#push((columns[label + 2] ??= this.#width++), deviationByLabel * value);
  }

  finish(): Pick<DesignMatrix, 'offsets' | 'starts' | 'columns' | 'values' | 'width'> {
    this.#starts[this.#cell + 1] = this.#columns.length;
    return {
      offsets: this.#offsets,
      starts: this.#starts,
      columns: Int32Array.from(this.#columns),
      values: Float32Array.from(this.#values),
      width: this.#width,
    };
  }

  #push(column: number, value: number): void {
    this.#columns.push(column);
    this.#values.push(value);
  }
}
