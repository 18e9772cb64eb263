import { expect, test } from 'vitest';
import { normal, seededRandom } from '../../bench/accuracy/random.ts';
import { buildScorer, trainClassifier, adjustToPriors } from '../../src-main/models/trained-classifier.ts';
import { argmax } from '../../src-main/stats/vectors.ts';

const CUES = ['חברים', 'ישראל', 'הארץ'];

/** The next word shows the label nine times in ten, and so, through noise, does the vector's second number. */
function drawn(size, classes, seed) {
  const random = seededRandom(seed);
  const pick = () => Math.floor(random() * classes);
  return Array.from({ length: size }, () => {
    const k = pick();
    const after = ` ${CUES[random() < 0.9 ? k : pick()]}`;
    const context = { before: `${Math.floor(random() * 1e6).toString(36)} `, target: 'עם', after };
    const vector = Float32Array.of(500 + 100 * normal(random), 3 + 2 * k + normal(random), 7);
    return { context, label: 2 * k + 1, vector };
  });
}

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

test.each([
  [2, false, 0.93],
  [3, false, 0.91],
  [2, true, 0.94],
  [3, true, 0.92],
])('is as sure as it is right on new contexts: %i analyses, vectors %s', (classes, withVectors, floor) => {
  const examples = drawn(1500, classes, 1);
  const vectors = withVectors ? examples.map(({ vector }) => vector) : null;
  const classifier = structuredClone(trainClassifier({ examples, vectors }));
  const score = buildScorer(classifier);
  const fresh = drawn(2000, classes, 2);
  const answers = fresh.map(({ context, vector }) => score(context, vector));
  const accuracy = mean(answers.map((p, i) => Number(classifier.digits[argmax(p)] === fresh[i].label)));
  expect(accuracy).toBeGreaterThan(floor);
  expect(mean(answers.map((p) => Math.max(...p)))).toBeCloseTo(accuracy, 1.3);
});

test('ignores unlabelled examples and their order, and needs two analyses', () => {
  const examples = drawn(60, 2, 3);
  const unlabelled = drawn(20, 2, 4).map((example) => ({ ...example, label: null }));
  const classifier = trainClassifier({ examples });
  expect(trainClassifier({ examples: [...unlabelled, ...examples.toReversed()] })).toEqual(classifier);
  expect(classifier.shares[0]).toBe(examples.filter(({ label }) => label === 1).length / 60);
  expect(trainClassifier({ examples: examples.filter(({ label }) => label === 1) })).toBeNull();
});

test('moves probabilities to other shares', () => {
  const [common, rare] = adjustToPriors([0.2, 0.8], [0.5, 0.5], [0.9, 0.1]);
  expect(common).toBeCloseTo(0.18 / 0.26);
  expect(rare).toBeCloseTo(0.08 / 0.26);
});
