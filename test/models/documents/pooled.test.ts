import { range } from 'd3-array';
import { expect, it } from 'vitest';
import { TREEBANK } from '../../../src-main/formats/treebank/format.ts';
import { classifyWords, trainPooled } from '../../../src-main/models/documents/pooled/classifier.ts';
import { checkParses, trainParseCheck } from '../../../src-main/models/documents/pooled/parse-check.ts';
import { countLabels } from '../../../src-main/models/documents/word-index.ts';
import { computeTextFold, FOLDS } from '../../../src-main/models/linear/folds.ts';

const NAMES = ['ספר/ספר/NOUN/_', 'ספר/ספר/VERB/_', 'ספר/ספר/PROPN/_'];
const CUES = [
  ['אותו', 'DET'],
  ['הוא', 'PRON'],
];

/** A treebank with no tree, and ספר in each sentence. The last two sentences are equal. */
function buildPassages(labelOf, extraColumn = () => '_') {
  const target = { form: 'ספר', names: NAMES, counts: Array(NAMES.length * FOLDS).fill(0) };
  const passages = range(40).map((position) => {
    const n = Math.min(position, 38);
    const extra = extraColumn(position);
    const annotation = [CUES[n % 2], ['ספר', 'X'], [String(n), 'NUM']]
      .map(([form, tag], at) => `${at + 1}\t${form}\t${form}\t${tag}\t${extra}\t_\t_\t_\t_\t${extra}\n`)
      .join('');
    const [read] = TREEBANK.read('bare.conllu', `${annotation}\n`);
    const words = read.words.map(({ homograph, analysis }, at) =>
      at === 1
        ? { spelling: target, label: labelOf(position, n % 2), isTarget: true }
        : { spelling: { form: homograph, names: [analysis], counts: [] }, label: 0, isTarget: false },
    );
    return { ...read, documentId: 1, position, fold: computeTextFold(read.text), words };
  });
  passages.forEach(countLabels);
  return passages;
}

/** The probabilities of ספר in each sentence. */
function classifyWith(labelOf, extraColumn) {
  const passages = buildPassages(labelOf, extraColumn);
  const task = { format: 'treebank', passages };
  const all = classifyWords({ ...task, weights: trainPooled({ ...task, stopFlag: new Int32Array(1) }) });
  return passages.map((_, row) => [...all.subarray(3 * row, 3 * row + 3)]);
}

const right = classifyWith((_, truth) => truth);

it('learns from the neighbours where there is no tree', () => {
  for (const [row, probabilities] of right.slice(0, 38).entries())
    expect(probabilities[row % 2]).toBeGreaterThan(0.5);
});

it("never sees a word's own label, nor that of an equal sentence", () => {
  const relabelled = classifyWith((position, truth) => (position >= 38 ? 2 : truth));
  expect(relabelled.slice(38)).toEqual(right.slice(38));
  expect(relabelled.slice(0, 38)).not.toEqual(right.slice(0, 38));
});

it('reads neither XPOS nor MISC', () => {
  expect(
    classifyWith(
      (_, truth) => truth,
      (position) => `Answer=${position % 2}`,
    ),
  ).toEqual(right);
});

it('checks a parse by a model that has seen no label of its fold', () => {
  const checkWith = (lastLabel) => {
    const passages = buildPassages((position, truth) => (position >= 38 ? lastLabel : truth));
    const check = trainParseCheck({ passages, stopFlag: new Int32Array(1) });
    return [...checkParses({ passages, check })];
  };
  const [asNoun, asVerb] = [checkWith(0), checkWith(1)];
  expect(asVerb.slice(38)).toEqual(asNoun.slice(38));
  expect(asVerb.slice(0, 38)).not.toEqual(asNoun.slice(0, 38));
});
