import { expect, test } from 'vitest';
import { dropUnfitFeatures, readDraft } from '../../../src-renderer/inventory/parse-draft.ts';

const read = (partOfSpeech, features) => readDraft({ form: 'שר', lemma: '', partOfSpeech, features });

test('shorthand sets, replaces and removes features', () => {
  expect(read('v', 'Gender=Masc Number=Sing fem past -number typo Odd=1')).toEqual({
    form: 'שר',
    lemma: '_',
    partOfSpeech: 'VERB',
    features: ['Gender=Fem', 'Tense=Past', 'Typo=Yes', 'Odd=1'],
  });
  expect([read('adv', 'neg'), read('det', 'neg')].flatMap(({ features }) => features)).toEqual([
    'Polarity=Neg',
    'PronType=Neg',
  ]);
  expect(read('ad', '').partOfSpeech).toBe('ad');
});

test('a new tag drops only the features that belonged to the old one', () => {
  const { features } = dropUnfitFeatures(read('noun', 'Gender=Fem,Masc Tense=Past Odd=1'), 'VERB');
  expect(features).toEqual(['Gender=Fem,Masc', 'Odd=1']);
});
