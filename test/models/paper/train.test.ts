import { expect, it } from 'vitest';
import { buildTables } from '../../../src-main/models/paper/tables.ts';
import { train } from '../../../src-main/models/paper/train.ts';
import { Cancelled } from '../../../src-main/util/errors.ts';

const WORDS = ['אב', 'גד', 'הו'];
const vectors = {
  dimensions: 3,
  byWord: new Map(WORDS.map((word, at) => [word, new Float32Array(3).with(at, 1)])),
};
const lattices = { listFeatures: (word) => [word] };

/** The class shows in one word, after so many that say nothing. */
function buildTask(reader, encodings, distance, side = 'after') {
  const labels = Array.from({ length: 48 }, (_, row) => row % 2);
  const contexts = labels.map((label) => {
    const words = [...Array(distance).fill('הו'), WORDS[label]];
    const text = (side === 'after' ? words : words.reverse()).join(' ');
    return { before: '', target: 'עם', after: '', [side]: text };
  });
  const rows = [...labels.keys()];
  return {
    architecture: { reader },
    tables: buildTables(contexts, encodings),
    labels,
    classes: 2,
    training: rows.slice(4),
    validation: rows.slice(2, 4),
    test: [0, 1],
    stopFlag: new Int32Array(1),
  };
}
const predictTruth = (task) => train(task).probabilities.map((probabilities, row) => probabilities[row]);

it.each([
  ['vectors', { vectors }, 'before'],
  ['lattices', { lattices }, 'after'],
])('concatenation learns from the third word by its %s, and cannot see the fourth', (_, encodings, side) => {
  expect(Math.min(...predictTruth(buildTask('concat', encodings, 2, side)))).toBeGreaterThan(0.8);
  const [first, second] = train(buildTask('concat', encodings, 3, side)).probabilities;
  expect(first).toEqual(second);
});

it('the biLSTM learns from a word that concatenation cannot see', () => {
  expect(Math.min(...predictTruth(buildTask('bilstm', { vectors, lattices }, 4)))).toBeGreaterThan(0.8);
});

it('stops early where more training only makes the validation sentences worse', () => {
  const task = buildTask('concat', { vectors }, 0);
  const labels = task.labels.map((label, row) => (task.validation.includes(row) ? 1 - label : label));
  const outcome = train({ ...task, labels });
  expect(outcome.epochs).toBe(3);
  expect(outcome.probabilities).toEqual(train({ ...task, labels, maxEpochs: 1 }).probabilities);
});

it('stops at the flag', () => {
  expect(() => train({ ...buildTask('concat', { vectors }, 0), stopFlag: Int32Array.of(1) })).toThrow(
    Cancelled,
  );
});
