// `predict` beside four diacritizers, on the challenge sets' homographs in the diacritizers' test texts.
// node bench/predict/accuracy.ts [--classifiers FILE]
import { globSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { sum } from 'd3-array';
import { matchAnalysis } from '../../src-main/hebrew/pointing.ts';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { compareSpellings } from '../../src-main/hebrew/spelling.ts';
import { toBareWord, matchWords } from '../../src-main/hebrew/words.ts';
import { adjustToPriors } from '../../src-main/models/trained-classifier.ts';
import type { Classifier } from '../../src-main/predict/classifier.ts';
import { openFileSource } from '../../src-main/predict/file-source.ts';
import { applyPredictions, withPredictor } from '../../src-main/predict/predictor.ts';
import { predictText } from '../../src-main/predict/streams.ts';
import type { Prediction, PredictOptions } from '../../src-main/predict/views.ts';
import { dataPath } from '../data.ts';
import { benchFolder } from '../speed/support.ts';
import { bothSetsClassifiers, unpacked } from './support.ts';

const DIACRITIZERS = ['nakdan', 'nakdimon', 'morfix', 'snopi'];
const ROUNDS = 50;
/** How many occurrences the training shares count for in an estimate. */
const HEAD_START = 4;

const { values } = parseArgs({ options: { classifiers: { type: 'string' } } });
const folder = benchFolder();
const { all } = await openFileSource(await bothSetsClassifiers(folder, values.classifiers));
const analysesOf = new Map(all.map(({ homograph, analyses }) => [homograph, analyses]));

const read = (path: string): string => readFileSync(path, 'utf8');
const names = globSync('*/*.txt', { cwd: dataPath('diacritizer-outputs', 'expected') }).sort();
const outputsOf = (system: string): string[] =>
  names.map((name) => read(dataPath('diacritizer-outputs', system, name)));
const expected = outputsOf('expected');
const bare = expected.map(unpoint);

/** A text's words by their letters, in order. */
const byLetters = (text: string): Map<string, string[]> =>
  Map.groupBy(
    Array.from(matchWords(text), ([word]) => word),
    toBareWord,
  );
const readingOf = (word: string): ReturnType<typeof matchAnalysis> =>
  matchAnalysis(word, analysesOf.get(toBareWord(word)) ?? []);
const wordsIn = (text: string, homograph: string): string[] => byLetters(text).get(homograph) ?? [];

/** Each homograph's shares in other pointed prose, as an expert would state them. */
const prose = byLetters(unpacked(folder, 'pointed-text', 'modern').map(read).join('\n'));
const withRatios = all.map((classifier): Classifier => {
  const readings = (prose.get(classifier.homograph) ?? []).map(readingOf);
  const counts = classifier.trained.digits.map(
    (digit) => readings.filter((found) => found === digit).length + 0.5,
  );
  return { ...classifier, naturalShares: counts.map((count) => count / sum(counts)) };
});

function predictAll(classifiers: Classifier[], options: PredictOptions = {}): Promise<Prediction[][]> {
  const source = { homographs: [...analysesOf.keys()], loadClassifiers: () => Promise.resolve(classifiers) };
  return withPredictor(source, async (predictor) => {
    const predictions = [];
    for (const text of bare) predictions.push(await predictText(predictor.withOptions(options), text));
    return predictions;
  });
}

const pointed = (predictions: readonly Prediction[][]): string[] =>
  bare.map((text, at) => applyPredictions(text, predictions[at] ?? []));

/**
 * What `predict` could do without labels: estimate each homograph's shares from all its occurrences in the texts,
 * by expectation maximization (Saerens, Latinne and Decaestecker 2002).
 */
function withEstimates(predictions: readonly Prediction[]): Classifier[] {
  return all.map((classifier) => {
    const { shares } = classifier.trained;
    const rows = predictions
      .filter(({ homograph }) => homograph === classifier.homograph)
      .map(({ probabilities }) => Object.values(probabilities));
    let counts = shares;
    for (let round = 0; round < ROUNDS; round++) {
      const corrected = rows.map((row) => adjustToPriors(row, shares, counts));
      counts = shares.map((share, k) => HEAD_START * share + sum(corrected.map((row) => row[k] ?? 0)));
    }
    return { ...classifier, naturalShares: counts };
  });
}

interface Answer {
  homograph: string;
  truth: number | 'other';
  isRight: boolean;
  isBare: boolean;
}

/** A text's nth occurrence is paired with the expected text's nth. Where their numbers differ, all count as bare. */
function answersOf(outputs: readonly string[]): Answer[] {
  return expected.flatMap((text, at) => {
    const given = byLetters(outputs[at] ?? '');
    return [...byLetters(text)].flatMap(([homograph, words]) => {
      if (!analysesOf.has(homograph)) return [];
      return words.flatMap((word, index) => {
        const answer =
          (given.get(homograph)?.length === words.length && given.get(homograph)?.[index]) || homograph;
        const [truth, reading] = [readingOf(word), readingOf(answer)];
        const isRight = reading === truth && (truth !== 'other' || compareSpellings(answer, word) !== null);
        return truth === null ? [] : { homograph, truth, isRight, isBare: answer === homograph };
      });
    });
  });
}

const percent = (part: readonly unknown[], whole: readonly unknown[]): string =>
  `${((100 * part.length) / whole.length).toFixed(1)}%`;
const accuracy = (answers: readonly Answer[]): string =>
  percent(
    answers.filter(({ isRight }) => isRight),
    answers,
  );
const commonest = new Map(
  withRatios.map(({ homograph, trained, naturalShares }) => [
    homograph,
    trained.digits[naturalShares?.indexOf(Math.max(...naturalShares)) ?? 0],
  ]),
);

function rowOf(answers: readonly Answer[]): Record<string, string> {
  const listed = answers.filter(({ truth }) => truth !== 'other');
  const rarer = listed.filter(({ homograph, truth }) => truth !== commonest.get(homograph));
  return {
    [`all ${answers.length}`]: accuracy(answers),
    [`listed ${listed.length}`]: accuracy(listed),
    [`rarer ${rarer.length}`]: accuracy(rarer),
    bare: percent(
      answers.filter(({ isBare }) => isBare),
      answers,
    ),
    'right if pointed': accuracy(answers.filter(({ isBare }) => !isBare)),
  };
}

const rows: Record<string, Record<string, string>> = {};
const measure = (name: string, outputs: readonly string[]): void =>
  void (rows[name] = rowOf(answersOf(outputs)));
for (const system of DIACRITIZERS) measure(system, outputsOf(system));
rows['the commonest reading'] = rowOf(
  answersOf(expected).map((answer) => ({
    ...answer,
    isRight: answer.truth === commonest.get(answer.homograph),
  })),
);
const plain = await predictAll(all);
measure('predict', pointed(plain));
measure('predict, from 0.9', pointed(await predictAll(all, { minConfidence: 0.9 })));
measure('predict, ratios known', pointed(await predictAll(withRatios)));
measure('ratios estimated without labels', pointed(await predictAll(withEstimates(plain.flat()))));
console.table(rows);

// The words that only --prefixes points, by whether their marks are the expected ones.
const prefixed = pointed(await predictAll(all, { prefixes: true })).flatMap((output, at) =>
  [...byLetters(output)].flatMap(([letters, words]) => {
    if (analysesOf.has(letters) || words.every((word) => word === letters)) return [];
    const truths = wordsIn(expected[at] ?? '', letters);
    return words.map((word, index) => compareSpellings(word, truths[index] ?? '') !== null);
  }),
);
const wrong = prefixed.filter((isRight) => !isRight);
console.log(`--prefixes points ${prefixed.length} more words, ${percent(wrong, prefixed)} of them wrongly.`);
