import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../bench/accuracy/random.ts';
import { splitTokens } from '../../../src-main/hebrew/words.ts';
import { WordFeatures } from '../../../src-main/models/lexical/words.ts';
import { voteOutOfFold } from '../../../src-main/models/linear/cross-validation.ts';
import { computeFold } from '../../../src-main/models/linear/folds.ts';

const LETTERS = 'אבגדזחטכסעפצקרש';
const ENDINGS = { 1: 'ים', 4: 'ות', 7: 'נו' };

/** Made-up words, in which only the ending of the next word tells the reading. */
function examplesOf(size, digits = [1, 4]) {
  const random = seededRandom(size);
  const word = () => Array.from({ length: 4 }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('');
  return Array.from({ length: size }, (_, i) => {
    const label = digits[i % digits.length];
    return {
      context: { before: `${word()} `, target: 'ספר', after: ` ${word()}${ENDINGS[label]} ${word()}.` },
      label,
    };
  });
}

test.each([
  [40, [1, 4]],
  [150, [1, 4, 7]],
])('learns agreement from %i examples of %j, and votes on unlabelled ones too', (size, digits) => {
  const examples = examplesOf(size, digits);
  const votes = voteOutOfFold(examples.map((example, i) => (i < 6 ? { ...example, label: null } : example)));
  expect(Object.keys(votes[0]).map(Number)).toEqual(digits);
  expect(examples.filter(({ label }, i) => votes[i][label] <= 0.5)).toEqual([]);
});

test('needs labelled examples of two analyses', () => {
  expect(voteOutOfFold([])).toBeNull();
  expect(voteOutOfFold(examplesOf(20, [1]))).toBeNull();
  expect(voteOutOfFold(examplesOf(20).map(({ context }) => ({ context, label: null })))).toBeNull();
});

test('no label in a fold has the least effect on the votes in that fold', () => {
  const examples = examplesOf(200);
  const votes = voteOutOfFold(examples);
  for (let fold = 0; fold < 10; fold++) {
    const isInFold = (_, i) => computeFold(examples[i].context) === fold;
    const flipped = examples.map((example, i) =>
      isInFold(example, i) ? { ...example, label: 5 - example.label } : example,
    );
    const changed = voteOutOfFold(flipped);
    expect(changed.filter(isInFold)).toEqual(votes.filter(isInFold));
    expect(changed).not.toEqual(votes);
  }
});

test('copies of a mislabelled sentence do not vouch for each other', () => {
  const [{ context }, ...rest] = examplesOf(100);
  expect(voteOutOfFold([...Array(10).fill({ context, label: 4 }), ...rest])[0][1]).toBeGreaterThan(0.5);
});

test('any text gives probabilities, whatever its order', async () => {
  const text = fc.oneof(fc.constantFrom('', ' ', 'ו', 'צה"ל 3.5 ', '😀'), fc.string({ unit: 'binary' }));
  const context = fc.record({ before: text, target: fc.constant('עם'), after: text });
  const example = fc.record({ context, label: fc.constantFrom(1, 2, 3, null) });
  await fc.assert(
    fc.property(fc.array(example, { minLength: 2, maxLength: 30, size: 'max' }), (examples) => {
      const votes = voteOutOfFold(examples);
      fc.pre(votes !== null);
      for (const vote of votes) expect(Object.values(vote).reduce((a, b) => a + b)).toBeCloseTo(1);
      expect(voteOutOfFold(examples.toReversed()).reverse()).toEqual(votes);
    }),
  );
});

test('an abbreviation is one token, and punctuation stands apart', () => {
  expect(splitTokens('דובר צה"ל: "בית־ספר"')).toEqual(['דובר', 'צה"ל', ':', '"', 'בית', '־', 'ספר', '"']);
});

test('the forms of a word share a stem', () => {
  expect(new Set(['דרך', 'הדרכים', 'ובדרכו'].map((token) => new WordFeatures(token).stem)).size).toBe(1);
});
