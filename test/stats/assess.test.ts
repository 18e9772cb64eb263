import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countWrong, expectedWrong } from '../../bench/accuracy/measures.ts';
import { computeOutcomes } from '../../bench/accuracy/simulated.ts';
import { SCENARIOS, scoredVote, simulate, vote } from '../../bench/accuracy/simulation.ts';
import { SOURCE_KINDS } from '../../src-main/concepts/index.ts';
import { assessHomograph } from '../../src-main/stats/assess.ts';

const gold = (answer, name = 'gold') => vote(name, 'gold', answer);
const classifier = (...chances) => scoredVote('classifier', 'classifier', chances);
const voted = (...votes) => ({ votes });
const assess = (evidence, digits = [1, 2]) => assessHomograph(digits, evidence).assessments;
const risks = (evidence, digits) => assess(evidence, digits).map(({ risk }) => risk);

const checked = simulate(SCENARIOS['gold and a classifier'], 1000, 1).evidence;

describe('on any votes', () => {
  const reading = fc.constantFrom(1, 2, 3, 'other');
  const chance = fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true }));
  const sources = [...SOURCE_KINDS, 'gold', 'tagger', 'tagger', 'tagger'].map((kind, i) => ({
    name: `${i}`,
    kind,
  }));
  const anyVote = fc.record({
    source: fc.constantFrom(...sources),
    answer: fc.oneof({ arbitrary: reading, weight: 5 }, { arbitrary: fc.constant('unsure'), weight: 1 }),
    probabilities: fc.option(fc.record({ 1: chance, 2: chance, 3: chance }, { requiredKeys: [] }), {
      freq: 2,
    }),
  });
  const anyEvidence = fc.array(
    fc.record({
      votes: fc.uniqueArray(anyVote, { selector: ({ source }) => source.name }),
    }),
    { maxLength: 40, size: 'max' },
  );
  const holds = (check) => () => fc.assert(fc.property(anyEvidence, check));
  const labels = (evidence) => assess(evidence, [1, 2, 3]).map(({ consensus }) => consensus);

  test(
    'risk and reliability are probabilities, and risk is 1 where there is no consensus',
    holds((evidence) => {
      const { assessments, reliability } = assessHomograph([1, 2, 3], evidence);
      const values = [...assessments.map(({ risk }) => risk), ...reliability.values()];
      expect(values.filter((value) => !(value > 0 && value <= 1))).toEqual([]);
      expect(assessments.filter(({ consensus, risk }) => consensus === null && risk !== 1)).toEqual([]);
    }),
  );

  test(
    'no model changes a label',
    holds((evidence) => {
      const isPerson = ({ source }) => source.kind === 'gold' || source.kind === 'tagger';
      expect(labels(evidence.map(({ votes }) => voted(...votes.filter(isPerson))))).toEqual(labels(evidence));
    }),
  );

  test(
    'the order of occurrences, votes and digits changes nothing',
    holds((evidence) => {
      const reversed = evidence.map(({ votes }) => ({ votes: votes.toReversed() })).reverse();
      const expected = assess(evidence, [1, 2, 3]).map(({ consensus, risk }) => ({
        consensus,
        risk: expect.closeTo(risk, 6),
      }));
      expect(assess(reversed, [3, 2, 1]).reverse()).toMatchObject(expected);
    }),
  );
});

test.each(Object.keys(SCENARIOS))('risk adds up to about the number of errors: %s', (name) => {
  const outcomes = [1, 2, 3].flatMap((seed) => {
    const simulation = simulate(SCENARIOS[name], 2000, seed);
    return computeOutcomes(simulation, assess(simulation.evidence, simulation.digits));
  });
  const wrong = countWrong(outcomes);
  expect(Math.abs(expectedWrong(outcomes) - wrong)).toBeLessThan(0.25 * wrong + 3 * Math.sqrt(wrong));
});

test('without votes there is no label and no suggestion', () => {
  expect(assess([voted()])).toEqual([{ consensus: null, suggestion: null, risk: 1 }]);
  expect(assessHomograph([], [])).toMatchObject({ assessments: [], reliability: new Map() });
});

test('a model suggests where people are silent or tied', () => {
  const tied = [vote('a', 'tagger', 1), vote('b', 'tagger', 2)];
  const assessments = assess([voted(classifier(0.1, 0.9)), voted(...tied, classifier(0.1, 0.9))]);
  expect(assessments).toEqual(Array(2).fill({ consensus: null, suggestion: 2, risk: 1 }));
});

test('a lone gold vote is trusted, for the rare reading too', () => {
  const evidence = [voted(gold(2)), ...Array(129).fill(voted(gold(1)))];
  expect(Math.max(...risks(evidence))).toBeLessThan(0.05);
});

test('risk rises with every step of doubt, also at the extremes', () => {
  const doubts = [1e-15, 1e-12, 1e-6, 0.1, 0.5, 0.9, 1 - 1e-6, 1 - 1e-9, 1 - 1e-12];
  const probes = doubts.map((doubt) => voted(gold(1), classifier(1 - doubt, doubt)));
  const found = risks([...probes, ...checked]).slice(0, probes.length);
  expect([...new Set(found)].sort((a, b) => a - b)).toEqual(found);
  expect(found.at(-1)).toBeLessThan(1);
});

test('a classifier has no opinion on an analysis that was added after it ran', () => {
  const added = Array(30).fill(voted(gold(3), classifier(0.999, 0.001)));
  const [newer, contradicted] = risks(
    [added[0], voted(gold(2), classifier(0.999, 0.001)), ...added, ...checked],
    [1, 2, 3],
  );
  expect(newer).toBeLessThan(0.1);
  expect(contradicted).toBeGreaterThan(0.8);
});

test('a second model that repeats the first adds nothing', () => {
  const twin = (model) => ({ ...model, source: { name: 'twin', kind: 'classifier' } });
  const doubled = risks(checked.map(({ votes }) => voted(...votes, twin(votes[1]))));
  expect(Math.max(...risks(checked).map((risk, i) => Math.abs(risk - doubled[i])))).toBeLessThan(0.05);
});

test('a second folder that repeats the first adds nothing', () => {
  const doubled = checked.map(({ votes }) => voted(...votes, gold(votes[0].answer, 'gold again')));
  expect(risks(doubled)).toEqual(risks(checked).map((risk) => expect.closeTo(risk, 6)));
});

test('a diacritizer that leans counts when it gives the rare reading, and hardly otherwise', () => {
  const diacritizer = (answer) => vote('diacritizer', 'diacritizer', answer);
  const scenario = {
    shares: [0.5, 0.5],
    votesOn: ({ slip, lean }) => [gold(slip(0.02)), diacritizer(lean(0.8))],
  };
  const probes = [voted(gold(1), diacritizer(2)), voted(gold(2), diacritizer(1))];
  const [rare, common] = risks([...probes, ...simulate(scenario, 2000, 1).evidence]);
  expect(rare).toBeGreaterThan(0.2);
  expect(common).toBeLessThan(0.05);
});

test("reliability is near each source's true accuracy", () => {
  const { digits, evidence } = simulate(SCENARIOS['three taggers'], 3000, 1);
  expect(Object.fromEntries(assessHomograph(digits, evidence).reliability)).toEqual({
    'tagger 0': expect.closeTo(0.97, 1.4),
    'tagger 1': expect.closeTo(0.9, 1.4),
    'tagger 2': expect.closeTo(0.75, 1.4),
  });
  expect(assessHomograph([1, 2], checked).reliability.get('classifier')).toBeCloseTo(0.93, 1.4);
});
