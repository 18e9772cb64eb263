// Trains one network, and lets it vote on sentences that it has not seen.
import { numpy as np } from '@jax-js/jax';
import { sum } from 'd3-array';
import { randomLcg } from 'd3-random';
import { Cancelled } from '../../util/errors.ts';
import type { Side } from '../../hebrew/sentence.ts';
import {
  BATCH_SIZE,
  buildBatches,
  buildDropout,
  lookUp,
  shuffle,
  toTimeSteps,
  type Batch,
} from './batches.ts';
import type { PaperModel } from './models.ts';
import { AdamTrainer } from './adam.ts';
import { initializeParameters, type Sides, type Step } from './network.ts';
import type { Table, Tables } from './tables.ts';

const MAX_EPOCHS = 12;
/** Training ends after so many epochs with no better loss on the validation sentences. */
const PATIENCE = 2;
/** A handful of sentences is gone over several times in an epoch, or it would hardly move the weights. */
const MIN_BATCHES = 4;

export interface TrainingTask {
  design: PaperModel;
  tables: Tables;
  /** Each sentence's class, from 0. Only those of `training` and `validation` are read. */
  labels: readonly number[];
  classes: number;
  training: readonly number[];
  /** They choose the epoch whose weights vote. With none, the last one's do. */
  validation: readonly number[];
  asked: readonly number[];
  stopFlag: Int32Array;
  mostEpochs?: number;
}

export interface TrainingResult {
  /** For each of `asked`, each class's probability. */
  chances: number[][];
  epochs: number;
}

export function train(lesson: TrainingTask): TrainingResult {
  const { design, tables, labels, classes, training, validation, asked, mostEpochs = MAX_EPOCHS } = lesson;
  const random = randomLcg(0);
  const dropout = buildDropout(random, Math.max(tables.vectors?.width ?? 0, tables.lattices?.width ?? 0));
  const learner = new AdamTrainer(initializeParameters(design, tables, classes, random));

  function* batches(rows: readonly number[], order = (all: Batch[]) => all): Generator<Batch> {
    for (const batch of order(buildBatches(rows, tables.sentences, design))) {
      if (Atomics.load(lesson.stopFlag, 0)) throw new Cancelled('Cancelled.');
      yield batch;
    }
  }

  function learnOnce(): void {
    for (const batch of batches(shuffle(training, random), (all) => shuffle(all, random))) {
      const truths = new Float32Array(BATCH_SIZE * classes);
      batch.rows.forEach((row, place) => (truths[place * classes + labels[row]!] = 1 / BATCH_SIZE));
      learner.learn(sidesOf(batch, tables, dropout), np.array(truths, { shape: [BATCH_SIZE, classes] }));
    }
  }

  function logChancesOf(rows: readonly number[]): Float32Array[] {
    const found = new Map<number, Float32Array>();
    for (const batch of batches(rows)) {
      const all = learner.predict(sidesOf(batch, tables));
      batch.rows.forEach((row, place) =>
        found.set(row, all.subarray(place * classes, (place + 1) * classes)),
      );
    }
    return rows.map((row) => found.get(row)!);
  }

  try {
    const passes = Math.ceil(MIN_BATCHES / Math.max(1, Math.ceil(training.length / BATCH_SIZE)));
    let best = { epoch: 0, loss: Infinity };
    let epochs = 0;
    while (epochs < Math.min(mostEpochs, best.epoch + PATIENCE)) {
      for (let pass = 0; pass < passes; pass++) learnOnce();
      epochs++;
      const loss = -sum(logChancesOf(validation).map((logs, at) => logs[labels[validation[at]!]!]!));
      if (loss > best.loss) continue;
      best = { epoch: epochs, loss };
      learner.keep();
    }
    learner.revert();
    return { chances: logChancesOf(asked).map((logs) => Array.from(logs, Math.exp)), epochs };
  } finally {
    learner.dispose();
  }
}

function sidesOf(batch: Batch, tables: Tables, dropout?: (width: number) => Float32Array): Sides {
  const { sentences, vectors, lattices } = tables;
  const stepOf = (words: Int32Array): Step => {
    const rowsOf = (table: Table) =>
      np.array(lookUp(table, words, dropout), { shape: [BATCH_SIZE, table.width] });
    return {
      ...(vectors && { vectors: rowsOf(vectors) }),
      ...(lattices && { lattices: rowsOf(lattices) }),
    };
  };
  const sideOf = (side: Side): Step[] => toTimeSteps(batch, sentences, side).map(stepOf);
  return { before: sideOf('before'), after: sideOf('after') };
}
