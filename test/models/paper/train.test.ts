import { expect, it } from 'vitest';
import { Cancelled } from '../../../src-main/util/errors.ts';
import { buildTables } from '../../../src-main/models/paper/tables.ts';
import { train } from '../../../src-main/models/paper/train.ts';

const WORDS = ['אב', 'גד', 'הו'];
const vectors = {
  dimensions: 3,
  byWord: new Map(WORDS.map((word, at) => [word, new Float32Array(3).with(at, 1)])),
};
const lattices = { featuresOf: (word) => [word] };

/** The class shows in one word, after so many that say nothing. */
function lessonOf(reader, encodings, distance, side = 'after') {
  const labels = Array.from({ length: 48 }, (_, row) => row % 2);
  const contexts = labels.map((label) => {
    const words = [...Array(distance).fill('הו'), WORDS[label]];
    const text = (side === 'after' ? words : words.reverse()).join(' ');
    return { before: '', target: 'עם', after: '', [side]: text };
  });
  const rows = [...labels.keys()];
  return {
    design: { reader },
    tables: buildTables(contexts, encodings),
    labels,
    classes: 2,
    training: rows.slice(4),
    validation: rows.slice(2, 4),
    asked: [0, 1],
    stopFlag: new Int32Array(1),
  };
}
const chancesOfTruth = (lesson) => train(lesson).chances.map((chances, row) => chances[row]);

it.each([
  ['vectors', { vectors }, 'before'],
  ['lattices', { lattices }, 'after'],
])('concatenation learns from the third word by its %s, and cannot see the fourth', (_, encodings, side) => {
  expect(Math.min(...chancesOfTruth(lessonOf('concat', encodings, 2, side)))).toBeGreaterThan(0.8);
  const [first, second] = train(lessonOf('concat', encodings, 3, side)).chances;
  expect(first).toEqual(second);
});

it('the biLSTM learns from a word that concatenation cannot see', () => {
  expect(Math.min(...chancesOfTruth(lessonOf('bilstm', { vectors, lattices }, 4)))).toBeGreaterThan(0.8);
});

it('stops early where more training only makes the validation sentences worse', () => {
  const lesson = lessonOf('concat', { vectors }, 0);
  const labels = lesson.labels.map((label, row) => (lesson.validation.includes(row) ? 1 - label : label));
  const outcome = train({ ...lesson, labels });
  expect(outcome.epochs).toBe(3);
  expect(outcome.chances).toEqual(train({ ...lesson, labels, mostEpochs: 1 }).chances);
});

it('stops at the flag', () => {
  expect(() => train({ ...lessonOf('concat', { vectors }, 0), stopFlag: Int32Array.of(1) })).toThrow(
    Cancelled,
  );
});
