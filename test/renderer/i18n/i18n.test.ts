import { expect, test } from 'vitest';
import { percent, t } from '../../../src-renderer/i18n/i18n.ts';
import { PARTS } from '../../../src-renderer/i18n/parts.ts';

function placeholdersOf(texts) {
  if (typeof texts === 'string') return texts.match(/\{\{.*?\}\}/g)?.sort() ?? [];
  return Object.fromEntries(Object.entries(texts).map(([key, inner]) => [key, placeholdersOf(inner)]));
}

test('Hebrew has every text, with the same placeholders', () => {
  for (const { en, he } of PARTS) expect(placeholdersOf(he)).toEqual(placeholdersOf(en));
});

test('Hebrew counts one, two and many without falling back to English', () => {
  expect([1, 2, 1200].map((count) => t('review.sentences', { count, lng: 'he' }))).toEqual([
    'משפט אחד',
    '2 משפטים',
    '1,200 משפטים',
  ]);
});

test('a name that looks like a placeholder stays a name', () => {
  expect(t('palette.goTo', { word: '$t(app.name) {{word}} $&', lng: 'en' })).toContain(
    '$t(app.name) {{word}} $&',
  );
});

test('a doubt is never rounded away', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '\u2068<1%\u2069', '50%', '99%', '100%']);
});
