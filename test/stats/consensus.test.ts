import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareWithGold } from '../../bench/accuracy/crowd.ts';
import { simulate, vote } from '../../bench/accuracy/simulation.ts';
import { assessHomograph } from '../../src-main/stats/assess.ts';
import { hasRealData, realData } from '../support/files.ts';

const taggers = (...answers) => answers.map((answer, seat) => vote(`tagger ${seat}`, 'tagger', answer));
const folders = (...answers) => answers.map((answer, seat) => vote(`folder ${seat}`, 'gold', answer));

function consensusOn(votes, background = []) {
  return assessHomograph([1, 2, 3], [{ votes }, ...background]).assessments[0].consensus;
}

const history = (votesOn, size = 600, shares = [0.6, 0.4]) => simulate({ shares, votesOn }, size, 1).evidence;

test.each([
  ['no votes', [], null],
  ['one tagger', taggers(2), 2],
  ['a tagger who says "other"', taggers('other'), 'other'],
  ['an unsure tagger', taggers('unsure'), null],
  ['a sure tagger beside an unsure one', taggers('unsure', 3), 3],
  ['two against one', taggers(1, 2, 2), 2],
  ['two for "other" against one', taggers(1, 'other', 'other'), 'other'],
  ['one against one', taggers(1, 2), null],
  ['two against two', taggers(1, 2, 2, 1), null],
  ['three against three', taggers(1, 2, 2, 1, 1, 2), null],
  ['three answers', taggers(1, 2, 3), null],
  ['a folder against the taggers', [...folders(1), ...taggers(2, 2, 2)], 1],
  ['folders that agree', folders(2, 2), 2],
  ['folders that disagree', [...folders(1, 2), ...taggers(2)], null],
  ['a line in two files', [...folders('unsure', 1), ...taggers(1)], null],
  ['a model alone', [vote('model', 'diacritizer', 1)], null],
])('%s', (_, votes, expected) => {
  expect(consensusOn(votes)).toBe(expected);
});

test('two taggers who only ever meet each other stay tied, however skewed the readings', () => {
  const background = history(({ slip, lean }) => taggers(slip(0.02), lean(0.3)), 600, [0.9, 0.1]);
  expect(consensusOn(taggers(1, 2), background)).toBeNull();
  expect(consensusOn(taggers(2, 1), background)).toBeNull();
});

test('tagging much alone proves nothing', () => {
  const background = history(({ truth }) => taggers(truth));
  expect(consensusOn(taggers(1, 2), background)).toBeNull();
});

test('a tagger who has proved better wins, with the common reading or the rare one', () => {
  const background = history(({ slip }) => taggers(slip(0.02), slip(0.3), slip(0.05)), 600, [0.8, 0.2]);
  expect(consensusOn(taggers(1, 2), background)).toBe(1);
  expect(consensusOn(taggers(2, 1), background)).toBe(2);
});

test('a careful tagger outweighs two who nearly always give the common reading', () => {
  const background = history(({ slip, lean }) =>
    taggers(slip(0.02), lean(0.9), lean(0.9), slip(0.03), slip(0.03)),
  );
  expect(consensusOn(taggers(2, 1, 1), background)).toBe(2);
});

test.skipIf(!hasRealData).each([
  ['rte', 742],
  ['wsd', 176],
])("on the real votes of %s, it is right as often as crowd-kit's Dawid-Skene", (name, peer) => {
  expect(compareWithGold(join(realData, 'crowd-votes', `${name}.tsv`)).Magiah).toBeGreaterThanOrEqual(peer);
});
