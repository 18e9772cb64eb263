import { expect, onTestFinished, test, vi } from 'vitest';
import * as builtIn from '../../src-main/models/built-in/index.ts';
import { applyPredictions } from '../../src-main/predict/predictor.ts';
import { predictText } from '../../src-main/predict/streams.ts';
import { AM, buildClassifier, PEOPLE, buildPredictor, WITH } from './support.ts';

const predict = (text, options = {}, classifiers = [AM]) =>
  predictText(buildPredictor(...classifiers).withOptions(options), text);
const point = async (text, ...rest) => applyPredictions(text, await predict(text, ...rest));

test('points each occurrence by its own context, and gives its place', async () => {
  const text = '\uFEFF😀 עם ישראל בא\r\nעם חברים';
  expect(await point(text)).toBe(`\uFEFF😀 ${PEOPLE} ישראל בא\r\n${WITH} חברים`);
  for (const { start, end, probabilities, confidence, analysis } of await predict(text)) {
    expect(text.slice(start, end)).toBe('עם');
    expect(probabilities[WITH] + probabilities[PEOPLE]).toBeCloseTo(1);
    expect(probabilities[analysis]).toBe(confidence);
  }
});

test.each([
  'בני־@ ישראל',
  'בני-@ ישראל',
  '"@ ישראל"',
  'ה"@ ישראל"',
  "('@') ישראל",
  '\u200F@\u200F ישראל',
  'א,@ ישראל',
])('finds the word in %s', async (frame) => {
  const text = frame.replace('@', 'עם');
  expect(await point(text)).toMatch(/ע\p{Mn}ם/u);
  expect((await point(text)).replace(/\p{Mn}/gu, '')).toBe(text);
});

test.each([
  ['a word that is pointed already', 'עָם ישראל'],
  ['longer words', 'פעם טעם עםעם'],
  ['a prefix that the corpus has not shown', 'העם ועם שעם מעם'],
  ['acronyms', 'ע"ם עם"ש מנכ"עם ג\'עם'],
  ['an abbreviation', 'ראו עם׳ 5'],
  ['a word with a soft hyphen', 'פ\u00ADעם עם\u00ADים'],
  ['addresses and tags', 'https://example.org/עם #עם עם_ישראל'],
])('leaves %s alone', async (_, text) => {
  expect(await predict(text)).toEqual([]);
});

test('takes the prefixes that the corpus has shown, and conjunctions on request', async () => {
  const text = 'לעם ישראל. ועם חברים. העם ישראל.';
  expect(await point(text, {}, [{ ...AM, prefixes: ['ל'] }])).toBe(`ל${PEOPLE} ישראל. ועם חברים. העם ישראל.`);
  expect(await point(text, { prefixes: true })).toBe(`לעם ישראל. ו${WITH} חברים. העם ישראל.`);
});

test('a whole word comes before a prefix, and a prefix softens the first letter', async () => {
  const until = buildClassifier('עד', { עַד: 'מחר', עֵד: 'ראייה' });
  const committee = buildClassifier('ועד', { וַעַד: 'הבית', וְעַד: 'מחר' });
  const wrote = buildClassifier('כתב', { כָּתַב: 'מכתב', כְּתַב: 'יד' });
  expect(await point('ועד הבית. וכתב מכתב', { prefixes: true }, [until, committee, wrote])).toBe(
    'וַעַד הבית. וכָתַב מכתב'.normalize(),
  );
});

test('corrects for the natural ratio by Bayes’s rule, and abstains', async () => {
  const [plain] = await predict('בא עם אחר');
  const skewed = [{ ...AM, naturalShares: [0.01, 0.99] }];
  const [corrected] = await predict('בא עם אחר', {}, skewed);
  const odds = ({ probabilities }) => probabilities[PEOPLE] / probabilities[WITH];
  expect(odds(corrected) / odds(plain) / 99).toBeCloseTo(1, 1);
  expect(await predict('בא עם אחר', { ratio: false }, skewed)).toEqual([plain]);
  expect(await predict('בא עם אחר', { minConfidence: plain.confidence + 0.01 })).toEqual([
    { ...plain, analysis: null, pointed: 'עם' },
  ]);
});

test('a probability that lies between two steps does not depend on what was read with it', async () => {
  // As the built-in model's do, its vectors move a little with the size of their batch.
  const encode = async (contexts) =>
    contexts.map(() => Float32Array.of(contexts.length === 1 ? 1e-6 : -1e-6));
  vi.spyOn(builtIn, 'loadBuiltInModel').mockResolvedValue({ encode } as never);
  onTestFinished(() => void vi.restoreAllMocks());
  const row = new Float32Array(AM.trained.hashes.length + 1).with(-1, 1);
  const trained = { ...AM.trained, dimensions: 1, weights: [row], biases: [0.20005, 0.79995].map(Math.log) };
  const read = buildPredictor({ ...AM, trained }).withOptions();
  const [alone] = await read(['עם']);
  expect(await read(['עם', 'עם'])).toEqual([alone, alone]);
});
