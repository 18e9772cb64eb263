import { expect, test } from 'vitest';
import { listDisguisedChoices } from '../../../src-renderer/audit/choices.ts';

const disguise = (...names) =>
  listDisguisedChoices(
    names.map((name, index) => ({ digit: index + 1, pointed: name.normalize() })),
    0,
  );
const listCards = (...names) => disguise(...names).map(({ number, analysis }) => [number, analysis.pointed]);

test.each([
  ['דַּג', 'דָּג'],
  ['קוֹל', 'קוּל'],
  ['דג/דג/NOUN/Gender=Masc', 'דג/דג/NOUN/Gender=Fem'],
  ['עד/עד/ADP/_', 'עד/עד/SCONJ/_'],
])('the cards are the same whether the only analysis is %s or %s', (one, other) => {
  expect(listCards(one)).toEqual(listCards(other));
  expect(listCards(one, other)).toEqual(listCards(other, one));
  expect(listCards(one)).toEqual(listCards(one, other));
  const answers = disguise(one).map(({ analysis, answer }) => [analysis.pointed, answer]);
  expect(Object.fromEntries(answers)).toEqual({ [one.normalize()]: 1, [other.normalize()]: 'other' });
});
