import { expect, test } from 'vitest';
import { abbreviateName, contrastParse, findNearestParse } from '../../src-main/concepts/parse-contrast.ts';

const HOUSE = 'ב/ב/ADP/_ + בית/בית/NOUN/Gender=Masc';
const HOUSE_OF = 'ב/ב/ADP/_ + בית/בית/NOUN/Definite=Cons|Gender=Masc';
const NAME = 'ב/ב/ADP/_ + בית/בית/PROPN/_';
const UNCUT = 'בבית/בבית/NOUN/Gender=Masc';
const OTHER_LEMMA = 'בבית/בבה/NOUN/Gender=Masc';
const ALL = [HOUSE, HOUSE_OF, NAME, UNCUT, OTHER_LEMMA];

const listDifferences = (name, rival) =>
  contrastParse(name, [rival]).map(({ form, lemma, partOfSpeech, features, lacks }) => [
    ...[form, lemma, partOfSpeech, ...features].flatMap(({ text, differs }) => (differs ? text : [])),
    ...lacks.map((feature) => `no ${feature}`),
  ]);

test('only what differs stands out, also across two cuts', () => {
  expect(listDifferences(HOUSE_OF, HOUSE)).toEqual([[], ['Definite=Cons']]);
  expect(listDifferences(HOUSE, HOUSE_OF)).toEqual([[], ['no Definite']]);
  expect(listDifferences(NAME, HOUSE)).toEqual([[], ['PROPN']]);
  expect(listDifferences(HOUSE, UNCUT)).toEqual([
    ['ב', 'ב', 'ADP'],
    ['בית', 'בית'],
  ]);
  expect(findNearestParse(HOUSE_OF, ALL)).toBe(HOUSE);
});

test('a brief name tells a parse from its siblings, and a pointed form stays whole', () => {
  const siblings = ALL.map((pointed) => ({ pointed }));
  expect([...ALL, 'בַּיִת'].map((name) => abbreviateName(name, siblings))).toEqual([
    'ב+בית NOUN',
    'ב+בית NOUN Cons',
    'ב+בית PROPN',
    'בבית (בבית) NOUN',
    'בבית (בבה) NOUN',
    'בַּיִת',
  ]);
});
