// How long bilstm-word2vec trains, beside the same network on the same batches in PyTorch. One thread each.
//
//   node bench/paper/speed.ts [--epochs N]
import { join } from 'node:path';
import { program } from '@commander-js/extra-typings';
import { LEARNING_RATE } from '../../src-main/models/paper/adam.ts';
import { BATCH_SIZE, buildBatches, DROPOUT, toTimeSteps } from '../../src-main/models/paper/batches.ts';
import { buildTrainingTasks } from '../../src-main/models/paper/classifier.ts';
import { WIDTHS } from '../../src-main/models/paper/network.ts';
import { train } from '../../src-main/models/paper/train.ts';
import { withModels } from '../../src-main/models/run.ts';
import { argmax } from '../../src-main/stats/vectors.ts';
import { report, round, timed, type Seconds } from '../accuracy/measures.ts';
import { readChallengeSet } from '../data.ts';
import { askPeer } from '../models/support.ts';

const { epochs } = program.option('--epochs <n>', 'with no early stopping', Number, 5).parse().opts();

const bySize = readChallengeSet('challenge-2020').sort((a, b) => a.examples.length - b.examples.length);
const { form, examples = [] } = bySize[bySize.length >> 1] ?? {};
const [fold] = await withModels(
  () => undefined,
  (run) => buildTrainingTasks(run, 'bilstm-word2vec', {}, examples),
);
if (!fold?.tables.vectors) throw new Error('There is nothing to train on.');
const task = { ...fold, validation: [], maxEpochs: epochs };
const { architecture, tables, labels, classes, training, test } = task;

function ours(): Seconds & { accuracy: number } {
  const { result, ...seconds } = timed(() => train(task));
  const right = test.filter((row, at) => argmax(result.probabilities[at] ?? []) === labels[row]);
  return { ...seconds, accuracy: right.length / test.length };
}

const batchesFor = (rows: readonly number[]): object[] =>
  buildBatches(rows, tables.sentences, architecture).map((batch) => ({
    labels: batch.rows.map((row) => labels[row]),
    sides: (['before', 'after'] as const).map((side) =>
      toTimeSteps(batch, tables.sentences, side).map((words) => [...words]),
    ),
  }));

const runs = {
  'Magiah, compiling as it goes': ours(),
  'Magiah, compiled': ours(),
  PyTorch: askPeer(join('..', 'paper', 'speed_peer.py'), {
    vectors: { width: fold.tables.vectors.width, values: [...fold.tables.vectors.values] },
    training: batchesFor(training),
    test: batchesFor(test),
    settings: { ...WIDTHS, classes, epochs, rate: LEARNING_RATE, dropout: DROPOUT, batch: BATCH_SIZE },
  }) as ReturnType<typeof ours>,
};
report(
  `${epochs} epochs on ${training.length} sentences of ${form ?? ''}, and votes on ${test.length}`,
  Object.fromEntries(
    Object.entries(runs).map(([name, { cpu, wall, accuracy }]) => [
      name,
      { 'CPU seconds': round(cpu, 1), 'wall seconds': round(wall, 1), accuracy: round(accuracy, 3) },
    ]),
  ),
);
