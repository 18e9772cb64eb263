import { expect, test } from 'vitest';
import { toPleneSpelling, listTelltales } from '../../src-main/hebrew/plene.ts';

test.each([
  ['דִּבֵּר', 'דיבר'],
  ['שֻׁלְחָן', 'שולחן'],
  ['חֹדֶשׁ', 'חודש'],
  ['רֹאשׁ', 'ראש'],
  ['מִכְתָּב', 'מכתב'],
  ['תִּקְוָה', 'תקווה'],
  ['בְּנִיָּה', 'בנייה'],
  ['קַיָּם', 'קיים'],
  ['דִּיּוּן', 'דיון'],
  ['בַּיִת', 'בית'],
  ['יָדַיִם', 'ידיים'],
  ['בֵּרֵךְ', 'בירך'],
  ['הִגִּיעַ', 'הגיע'],
  ['מִן', 'מן'],
])('%s is spelled %s', (pointed, plene) => {
  expect(toPleneSpelling(pointed)).toBe(plene);
});

test('a telltale fits one reading and none of its rivals', () => {
  expect(listTelltales('אִפְשֵׁר', 'אפשר', ['אֶפְשָׁר'])).toEqual(['איפשר']);
  expect(listTelltales('אֶפְשָׁר', 'אפשר', ['אִפְשֵׁר'])).toEqual([]);
  expect(listTelltales('סֵפֶר', 'ספר', ['סַפָּר'])).toEqual([]);
  expect(listTelltales('נִתַּן', 'נתן', ['נָתַן'])).toEqual(['ניתן']);
  expect(listTelltales('נִתַּן', 'נתן', ['נִתָּן'])).toEqual([]);
});
