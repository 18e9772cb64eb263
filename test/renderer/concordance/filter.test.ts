import { expect, test } from 'vitest';
import {
  parseConditions,
  listConditions,
  listAvailableConditions,
  describeCondition,
  withWord,
  withCondition,
  withoutCondition,
} from '../../../src-renderer/concordance/filter.ts';

const analyses = [{ digit: 1, pointed: 'סֵפֶר', gloss: null }];

test('every condition on offer has a name of its own, and comes off as it went on', () => {
  const conditions = listAvailableConditions(analyses, [{ name: 'A', kind: 'tagger' }], ['Reader']);
  expect(new Set(conditions.map((condition) => describeCondition(condition, analyses))).size).toBe(
    conditions.length,
  );
  for (const condition of conditions) {
    const filter = withCondition({ homograph: 'ספר', text: 'בית' }, condition);
    expect(listConditions(filter)).toEqual([condition]);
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
  expect(withWord(filter, 'עם')).toEqual({ homograph: 'עם', states: ['flagged'], votes: [against] });
});

test('a typed pattern is a neighbour, wherever its star is', () => {
  for (const word of ['ה*', '*ים', 'M*'])
    expect(parseConditions(word).map(({ neighbour }) => neighbour.word)).toEqual([word, word]);
  expect(parseConditions('*')).toEqual([]);
});

test('a typed number is a risk, if it can be one', () => {
  expect(parseConditions('risk 2.5%')).toEqual([{ minRisk: 0.025 }, { maxRisk: 0.025 }]);
  expect(['250', '', 'flag'].flatMap(parseConditions)).toEqual([]);
});
