import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, findNearest } from '../../../src-renderer/occurrence/contrast.ts';

function compare(...forms) {
  const siblings = forms.map((form) => form.normalize());
  const letters = contrast(siblings[0], siblings);
  return {
    differing: letters.flatMap(({ text, differs }) => (differs ? text[0] : [])).join(''),
    shared: letters.map(({ shared }) => shared).join(''),
  };
}

test.each([
  [['אֶפְשָׁר', 'אִפְשֵׁר'], 'אש', 'אפְשׁר'],
  [['נָתַן', 'נָתָן'], 'ת', 'נָתן'],
  [['גִּלּוּ', 'גִּילוּ'], 'ל', 'גִּלוּ'],
  [['גִּילוּ', 'גִּלּוּ'], 'יל', 'גִּילוּ'],
  [['סֵפֶר'], '', 'סֵפֶר'],
])('%j differ in "%s"', (forms, differing, shared) => {
  expect(compare(...forms)).toEqual({ differing, shared: shared.normalize() });
});

test('a form is nearest to those that differ in the fewest letters, plene ones included', () => {
  const forms = ['חֲבֵרוֹת', 'חֲבֵרוּת', 'חֲבָרוֹת', 'חֶבְרוֹת', 'חַבְרוֹת'];
  const nearest = forms.map((form) => findNearest(form, forms).map((other) => forms.indexOf(other)));
  expect(nearest).toEqual([[1, 2], [0], [0], [4], [3]]);
  expect(findNearest('אֹכֶל', ['אֹכֶל', 'אוֹכֵל', 'אֹכַל'])).toEqual(['אֹכַל']);
  expect(findNearest('סֵפֶר', ['סֵפֶר'])).toEqual([]);
});

test('the form comes back whole, whatever its siblings', async () => {
  const letter = fc.tuple(fc.constantFrom(...'אבוי'), fc.constantFrom('', '\u05B8', '\u05B4\u05BC'));
  const form = fc.array(letter, { minLength: 1 }).map((letters) => letters.flat().join(''));
  await fc.assert(
    fc.property(form, fc.array(form), (own, siblings) => {
      expect(contrast(own, siblings).reduce((whole, { text }) => whole + text, '')).toBe(own);
    }),
  );
});
