import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { pruneLattices } from '../../src-main/predict/lattice.ts';
import { AM, buildClassifier, piecesOf, buildPredictor } from './support.ts';

const edge = (from, to, form, tag, token) => `${[from, to, form, form, tag, tag, '_', token].join('\t')}\r\n`;
const [PREPOSITION, NOUN, NAME] = ['IN', 'NN', 'NNP'].map((tag) => edge(0, 1, 'עם', tag, 1));
const then = (word) => `${edge(1, 2, word, 'NN', 2)}${edge(1, 2, word, 'NNP', 2)}\r\n`;

const tagged = (...tags) => ({
  ...AM,
  analyses: AM.analyses.map((analysis, k) => ({
    ...analysis,
    traits: { ...NO_TRAITS, partsOfSpeech: [tags[k]] },
  })),
});

function prune(lattice, classifier, options = {}) {
  const predictor = buildPredictor(classifier);
  const pruning = { read: predictor.withOptions(options), classifierOf: predictor.classifierOf };
  return text(pruneLattices(pruning, piecesOf(Buffer.from(lattice), 7), 'in.lattice'));
}

test('keeps the lines of the chosen analysis, and every other token’s', async () => {
  const all = PREPOSITION + NOUN + NAME;
  expect(await prune(all + then('ישראל') + all + then('חברים').trimEnd(), tagged('ADP', 'NOUN'))).toBe(
    NOUN + then('ישראל') + PREPOSITION + then('חברים').trimEnd(),
  );
});

test('leaves a token whole where no path fits, or the classifier abstains', async () => {
  const lattice = PREPOSITION + NAME + then('ישראל');
  expect(await prune(lattice, tagged('ADP', 'NOUN'))).toBe(lattice);
  expect(await prune(NOUN + lattice, tagged('ADP', 'NOUN'), { minConfidence: 1 })).toBe(NOUN + lattice);
});

test('removes a whole path, by the pointing alone', async () => {
  const classifier = buildClassifier('הרים', { הֵרִים: 'ידיים', הָרִים: 'גבוהים' });
  const cut = edge(0, 1, 'ה', 'DEF', 1) + edge(1, 2, 'רים', 'NN', 1);
  const rest = edge(0, 2, 'הרים', 'VB', 1) + edge(2, 3, 'ידיים', 'NN', 2);
  expect(await prune(cut + rest, classifier)).toBe(rest);
});

test('refuses a damaged lattice with its line', async () => {
  await expect(prune(`${NOUN}\n${NOUN}1\t2\tישראל\n`, AM)).rejects.toThrow('in.lattice, line 4');
});
