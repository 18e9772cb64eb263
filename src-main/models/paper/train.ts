// Trains one network with early stopping, and predicts the test sentences.
import { numpy as np } from '@jax-js/jax';
import { sum } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Side } from '../../hebrew/sentence.ts';
import { stopIfCancelled } from '../../jobs/jobs.ts';
import { toRows } from '../../stats/matrices.ts';
import { AdamTrainer } from './adam.ts';
import {
  BATCH_SIZE,
  buildBatches,
  buildDropout,
  lookUp,
  shuffle,
  toTimeSteps,
  type Batch,
} from './batches.ts';
import type { PaperArchitecture } from './models.ts';
import { initializeParameters, type Sides, type Step } from './network.ts';
import type { Table, Tables } from './tables.ts';

const MAX_EPOCHS = 12;
/** Training ends after so many epochs with no better loss on the validation sentences. */
const PATIENCE = 2;
/** A small training set is repeated within an epoch, or it would hardly move the weights. */
const MIN_BATCHES = 4;

export interface TrainingTask {
  architecture: PaperArchitecture;
  tables: Tables;
  /** Each sentence's class, from 0. Only those of `training` and `validation` are read. */
  labels: ArrayLike<number>;
  classes: number;
  training: readonly number[];
  /** For early stopping. With none, the last epoch's weights are used. */
  validation: readonly number[];
  test: readonly number[];
  stopFlag: Int32Array;
  maxEpochs?: number;
}

export interface TrainingResult {
  /** For each test sentence, each class's probability. */
  probabilities: number[][];
  epochs: number;
}

export function train(task: TrainingTask): TrainingResult {
  const { architecture, tables, labels, classes, training, validation, test, maxEpochs = MAX_EPOCHS } = task;
  const random = randomLcg(0);
  const dropout = buildDropout(random, Math.max(tables.vectors?.width ?? 0, tables.lattices?.width ?? 0));
  const trainer = new AdamTrainer(initializeParameters(architecture, tables, classes, random));

  function* batches(rows: readonly number[], order = (all: Batch[]) => all): Generator<Batch> {
    for (const batch of order(buildBatches(rows, tables.sentences, architecture))) {
      stopIfCancelled(task.stopFlag);
      yield batch;
    }
  }

  function trainOnePass(): void {
    for (const batch of batches(shuffle(training, random), (all) => shuffle(all, random))) {
      const targets = new Float32Array(BATCH_SIZE * classes);
      batch.rows.forEach((row, place) => (targets[place * classes + labels[row]!] = 1 / BATCH_SIZE));
      trainer.step(toInputs(batch, tables, dropout), np.array(targets, { shape: [BATCH_SIZE, classes] }));
    }
  }

  function predictLogProbabilities(rows: readonly number[]): Float32Array[] {
    const byRow = new Map<number, Float32Array>();
    for (const batch of batches(rows)) {
      const predicted = toRows(trainer.predict(toInputs(batch, tables)), classes);
      batch.rows.forEach((row, place) => byRow.set(row, predicted[place]!));
    }
    return rows.map((row) => byRow.get(row)!);
  }

  try {
    const passes = Math.ceil(MIN_BATCHES / Math.max(1, Math.ceil(training.length / BATCH_SIZE)));
    let best = { epoch: 0, loss: Infinity };
    let epochs = 0;
    while (epochs < Math.min(maxEpochs, best.epoch + PATIENCE)) {
      for (let pass = 0; pass < passes; pass++) trainOnePass();
      epochs++;
      const loss = -sum(predictLogProbabilities(validation), (logs, at) => logs[labels[validation[at]!]!]);
      if (loss > best.loss) continue;
      best = { epoch: epochs, loss };
      trainer.saveCheckpoint();
    }
    trainer.restoreCheckpoint();
    return { probabilities: predictLogProbabilities(test).map((logs) => Array.from(logs, Math.exp)), epochs };
  } finally {
    trainer.dispose();
  }
}

function toInputs(batch: Batch, tables: Tables, dropout?: (width: number) => Float32Array): Sides {
  const { sentences, vectors, lattices } = tables;
  const toStep = (words: Int32Array): Step => {
    const embed = (table: Table) =>
      np.array(lookUp(table, words, dropout), { shape: [BATCH_SIZE, table.width] });
    return { ...(vectors && { vectors: embed(vectors) }), ...(lattices && { lattices: embed(lattices) }) };
  };
  const toSide = (side: Side): Step[] => toTimeSteps(batch, sentences, side).map(toStep);
  return { before: toSide('before'), after: toSide('after') };
}
