// The first guess at each sentence's true reading, and the few coefficients by which decisions may revise it.
import type { Reading } from '../concepts/index.ts';
import type { OccurrenceVotes, HomographAssessment } from '../stats/assess.ts';
import { indexOfReading } from '../stats/vote-table.ts';
import { argmax } from '../stats/vectors.ts';
import { LABEL, MIN_CHANCE, LISTED, SOURCE, TAGGER, UNLISTED, type Coefficient } from './hyperparameters.ts';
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
  /** Each cell's sparse features, scaled so that every coefficient's prior is standard normal. */
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
  width: number;
}

/** `votes` is the assessment of `evidence`, which must leave out the votes of the models behind `signals`. */
export function buildDesignMatrix(
  evidence: readonly OccurrenceVotes[],
  votes: HomographAssessment,
  signals: ModelScores | null,
): DesignMatrix {
  const { readings, assessments, posteriors } = votes;
  const labels = Int32Array.from(assessments, ({ consensus }) =>
    consensus === null ? -1 : indexOfReading(readings, consensus),
  );
  const isUnlisted = readings.map((reading, k) => reading === 'other' || !labels.includes(k));
  const cells = new CellWriter(labels.length * readings.length);
  const leastChance = signals ? MIN_CHANCE.withModels : MIN_CHANCE.votesAlone;

  labels.forEach((label, row) => {
    const posterior = posteriors[row]!;
    const reference = label < 0 ? argmax(posterior) : label;
    const logChance = (k: number): number =>
      Math.log(posterior[k]! + (signals || isUnlisted[k] ? leastChance : 1e-12));
    const add = (name: string, coefficient: Coefficient, value: number): void =>
      cells.add(name, label, coefficient, value, signals ? coefficient.weight : 0);

    readings.forEach((reading, k) => {
      const odds = logChance(k) - logChance(reference);
      cells.begin(odds * (signals ? LISTED.votes.weight : 1));
      if (k === label) add('label', LABEL, 1);
      for (const { source, answer } of evidence[row]!.votes)
        if (answer === reading) add(`source ${source.name}`, source.kind === 'tagger' ? TAGGER : SOURCE, 1);
      if (k === reference) return;

      if (isUnlisted[k]) {
        add(`constant ${k}`, UNLISTED.constant, 1);
        for (const name of ['misfit', 'leverage'] as const)
          if (signals) add(`${name} ${k}`, UNLISTED[name], signals[name][row]!);
        return;
      }
      cells.add('votes', label, LISTED.votes, odds, 0);
      for (const name of ['classifier', 'vectors', 'pointing'] as const)
        if (signals) add(name, LISTED[name], margin(signals, name, row, reading, readings[reference]!));
    });
  });
  return { readings, isUnlisted, labels, ...cells.finish() };
}

/** How far a signal prefers a reading to the reference. One that it has no score for stands for its best. */
function margin(
  signals: ModelScores,
  name: 'classifier' | 'vectors' | 'pointing',
  row: number,
  reading: Reading,
  reference: Reading,
): number {
  const { digits } = signals;
  const scores = signals[name].subarray(row * digits.length, (row + 1) * digits.length);
  const scoreOf = (wanted: Reading): number =>
    scores[digits.findIndex((digit) => digit === wanted)] ?? scores[argmax(scores)]!;
  return scoreOf(reading) - scoreOf(reference);
}

class CellWriter {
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

  add(
    name: string,
    label: number,
    { spread, spreadByLabel }: Coefficient,
    value: number,
    weight: number,
  ): void {
    this.#offsets[this.#cell]! += weight * value;
    let columns = this.#columnsByName.get(name);
    if (!columns) this.#columnsByName.set(name, (columns = []));
    if (spread > 0) this.#push((columns[0] ??= this.#width++), spread * value);
    if (spreadByLabel > 0) this.#push((columns[label + 2] ??= this.#width++), spreadByLabel * value);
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
