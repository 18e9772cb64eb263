import { expect, test } from 'vitest';
import { normal, seededRandom } from '../../../bench/accuracy/random.ts';
import { voteOutOfFold } from '../../../src-main/models/linear/cross-validation.ts';
import { computeFold } from '../../../src-main/models/linear/folds.ts';
import { Vocabulary } from '../../../src-main/models/linear/vocabulary.ts';

/** The second dimension shows the label through noise. The first is huge and useless, the last constant. */
function buildExamples(size, shareOfSecond, clarity) {
  const random = seededRandom(size);
  return Array.from({ length: size }, (_, i) => {
    const label = random() < shareOfSecond ? 2 : 1;
    const vector = [500 + 100 * normal(random), clarity * label + normal(random), normal(random), 7];
    return { context: { before: `${i} `, target: 'עם', after: '' }, label, vector };
  });
}

const vectorsOf = (examples) => examples.map(({ vector }) => vector);
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

test('learns from dense vectors, and is as sure as it is right', () => {
  const examples = buildExamples(3000, 0.5, 2);
  const votes = voteOutOfFold(examples, vectorsOf(examples));
  const accuracy = mean(votes.map((vote, i) => Number(vote[examples[i].label] > 0.5)));
  expect(accuracy).toBeGreaterThan(0.82);
  expect(mean(votes.map((vote) => Math.max(vote[1], vote[2])))).toBeCloseTo(accuracy, 1.3);
});

test('finds a reading that is outnumbered 129 to 1', () => {
  const examples = buildExamples(4000, 1 / 130, 5);
  const probabilities = voteOutOfFold(examples, vectorsOf(examples)).map((vote) => vote[2]);
  expect(mean(probabilities.filter((_, i) => examples[i].label === 2))).toBeGreaterThan(0.6);
  expect(mean(probabilities.filter((_, i) => examples[i].label === 1))).toBeLessThan(0.01);
});

test('a sentence keeps its fold whichever word is marked, and however it is punctuated', () => {
  for (let i = 0; i < 30; i++) {
    const first = computeFold({ before: `${i} באו `, target: 'עם', after: ' כל עם ועם.' });
    expect(computeFold({ before: `${i} באו עם כל `, target: 'עם', after: ', ועם' })).toBe(first);
  }
});

test('a vocabulary keeps its numbers as it grows', () => {
  const vocabulary = new Vocabulary();
  const hashes = Array.from({ length: 5000 }, (_, i) => Math.imul(i, -0x61c88647));
  const numbers = hashes.map((hash) => vocabulary.numberOf(hash));
  expect(numbers).toEqual([...hashes.keys()]);
  expect(hashes.map((hash) => vocabulary.numberOf(hash))).toEqual(numbers);
});
