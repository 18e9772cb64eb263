import { expect, test } from 'vitest';
import {
  conditionsFor,
  conditionsOf,
  conditionsOnOffer,
  describeCondition,
  forWord,
  withCondition,
  withoutCondition,
} from '../../../src-renderer/concordance/filter.ts';

const analyses = [{ digit: 1, pointed: 'סֵפֶר', gloss: null }];

test('every condition on offer has a name of its own, and comes off as it went on', () => {
  const conditions = conditionsOnOffer(analyses, [{ name: 'A', kind: 'tagger' }], ['Reader']);
  expect(new Set(conditions.map((condition) => describeCondition(condition, analyses))).size).toBe(
    conditions.length,
  );
  for (const condition of conditions) {
    const filter = withCondition({ homograph: 'ספר', text: 'בית' }, condition);
    expect(conditionsOf(filter)).toEqual([condition]);
    expect(withoutCondition(filter, 0)).toEqual({ homograph: 'ספר', text: 'בית' });
  }
});

test('another word keeps the states, but neither digits nor neighbours', () => {
  const against = { source: 'A', answer: 'against' };
  const filter = {
    label: 2,
    states: ['flagged'],
    neighbour: { side: 'after', word: 'טוב' },
    votes: [against, { source: 'B', answer: 1 }],
  };
  expect(forWord(filter, 'עם')).toEqual({ homograph: 'עם', states: ['flagged'], votes: [against] });
});

test('a typed pattern is a neighbour, wherever its star is', () => {
  for (const word of ['ה*', '*ים', 'M*'])
    expect(conditionsFor(word).map(({ neighbour }) => neighbour.word)).toEqual([word, word]);
  expect(conditionsFor('*')).toEqual([]);
});

test('a typed number is a risk, if it can be one', () => {
  expect(conditionsFor('risk 2.5%')).toEqual([{ minRisk: 0.025 }, { maxRisk: 0.025 }]);
  expect(['250', '', 'flag'].flatMap(conditionsFor)).toEqual([]);
});
