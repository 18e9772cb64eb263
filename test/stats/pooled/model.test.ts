import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitPooledModel } from '../../../src-main/stats/pooled/fit.ts';
import { assessSpelling } from '../../../src-main/stats/pooled/model.ts';
import { qatal, qatalLong, qetel, qitel, qittel, ROOTS } from './support.ts';

/** Takes each spelling's words as `{ label, before, votes: { source: answer } }`. Returns their risks in the same shape. */
function assess(spellings, { format = 'pointed-text', order = (names) => names } = {}) {
  const toSource = (name) => ({ name, kind: name === 'model' ? 'classifier' : 'diacritizer' });
  const sample = spellings.map((words) => {
    const names = order([
      ...new Set(words.flatMap(({ label, votes = {} }) => [label, ...Object.values(votes)])),
    ]);
    const toDigit = (name) => names.indexOf(name) + 1;
    const toVote = ([source, answer], { confidence }) => ({
      source: toSource(source),
      answer: toDigit(answer),
      probabilities: confidence
        ? Object.fromEntries(
            names.map((name) => [toDigit(name), name === answer ? confidence : 1 - confidence]),
          )
        : null,
    });
    return {
      analyses: names.map((pointed) => ({ digit: toDigit(pointed), pointed })),
      words: words.map((word) => ({
        label: toDigit(word.label),
        votes: Object.entries(word.votes ?? {}).map((vote) => toVote(vote, word)),
        before: word.before ?? '',
        after: '',
        document: 1,
      })),
    };
  });
  const names = new Set(spellings.flat().flatMap(({ votes = {} }) => Object.keys(votes)));
  const { model, reliability } = fitPooledModel(format, [...names].map(toSource), sample);
  return {
    risks: sample.map((spelling) => assessSpelling(model, spelling).map(({ risk }) => risk)),
    reliability,
  };
}

const repeat = (count, word) => Array.from({ length: count }, () => word);

it('doubts a rare pointing the more, the commoner the other and the more alike they sound', () => {
  const withOdd = (root, count, odd) => [{ label: odd(root) }, ...repeat(count, { label: qatal(root) })];
  const { risks } = assess([
    withOdd(ROOTS[0], 2, qetel),
    withOdd(ROOTS[1], 30, qetel),
    withOdd(ROOTS[2], 30, qatalLong),
  ]);
  expect(risks[1][0]).toBeGreaterThan(3 * risks[0][0]);
  expect(risks[2][0]).toBeGreaterThan(risks[1][0]);
  expect(risks[2][1]).toBeLessThan(0.001);
});

it('doubts a label that the same neighbour has otherwise elsewhere', () => {
  const [root] = ROOTS;
  const [[odd, ...rest]] = assess([
    [
      { label: qatal(root), before: 'את' },
      ...repeat(8, { label: qetel(root), before: 'את' }),
      ...repeat(8, { label: qatal(root), before: 'הוא' }),
    ],
  ]).risks;
  expect(odd).toBeGreaterThan(10 * Math.max(...rest));
});

it('doubts a bare word in pointed text, unless the text leaves many bare', () => {
  const leaveBare = (count) =>
    assess(ROOTS.map((root, at) => [{ label: at < count ? root : qatal(root) }])).risks;
  expect(leaveBare(1)[0][0]).toBeGreaterThan(0.5);
  expect(leaveBare(1)[1][0]).toBeLessThan(0.005);
  expect(leaveBare(50)[0][0]).toBeLessThan(0.05);
});

it("takes a diacritizer's habit for agreement, and still hears it on other differences", () => {
  const drop = (root, label = qittel) => [{ label: label(root), votes: { a: qitel(root) } }];
  const { risks, reliability } = assess([drop(ROOTS[0], qatal), ...ROOTS.slice(1).map((root) => drop(root))]);
  expect(risks[0][0]).toBeGreaterThan(20 * risks[1][0]);
  expect(reliability.a).toBeGreaterThan(0.95);
});

it('takes a parser that writes no gender and no lemma to agree', () => {
  const gold = (root, number) => `${root}/${root}/NOUN/Gender=Masc|Number=${number}`;
  const parse = (root, number) => [{ label: gold(root, number), votes: { a: `${root}/_/NOUN/Number=Sing` } }];
  const spellings = ROOTS.slice(0, 30).map((root, at) => parse(root, at === 0 ? 'Plur' : 'Sing'));
  const { risks } = assess(spellings, { format: 'treebank' });
  expect(risks[0][0]).toBeGreaterThan(20 * risks[1][0]);
});

/** Each spelling is mostly one reading. `findVotes` gets the true reading and the other. */
const buildText = (findVotes) =>
  ROOTS.slice(0, 60).map((root, spelling) =>
    Array.from({ length: 12 }, (_, at) => {
      const [label, other] = (at % 3 === 0 ? [qetel, qatal] : [qatal, qetel]).map((pattern) => pattern(root));
      return { label, ...findVotes(label, other, 12 * spelling + at) };
    }),
  );

it('hardly counts a second source that errs wherever the first does', () => {
  const riskOfObjection = (isWrong) =>
    assess(
      buildText((label, other, at) => ({
        votes: { a: at % 7 === 0 ? other : label, ...(isWrong && { b: isWrong(at) ? other : label }) },
      })),
    ).risks[0][0];
  const alone = riskOfObjection();
  expect(riskOfObjection((at) => at % 7 === 0)).toBeLessThan(1.5 * alone);
  expect(riskOfObjection((at) => at % 11 === 0)).toBeGreaterThan(3 * alone);
});

it("weighs a model's objection by its probability", () => {
  const [risks] = assess(
    buildText((label, other, at) => ({
      votes: { model: at === 1 || at === 2 ? other : label },
      confidence: at === 1 ? 0.99 : 0.7,
    })),
  ).risks;
  expect(risks[1]).toBeGreaterThan(3 * risks[2]);
  expect(risks[2]).toBeGreaterThan(risks[4]);
});

it('gives probabilities that do not depend on the digits', async () => {
  const pattern = fc.constantFrom(qatal, qatalLong, qetel, qittel, (root) => root);
  const word = fc.record({ label: pattern, a: pattern, b: pattern, before: fc.constantFrom('', 'את') });
  await fc.assert(
    fc.property(fc.array(fc.array(word, { minLength: 1 }), { maxLength: 6 }), (drawn) => {
      const spellings = drawn.map((words, at) =>
        words.map(({ label, a, b, before }) => ({
          label: label(ROOTS[at]),
          before,
          votes: { a: a(ROOTS[at]), b: b(ROOTS[at]) },
        })),
      );
      const result = assess(spellings);
      expect(assess(spellings, { order: (names) => names.toReversed() })).toEqual(result);
      for (const risk of result.risks.flat()) expect(risk > 0 && risk < 1).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});
