import { expect, test } from 'vitest';
import { alignMarks, insertMarks } from '../../src-main/hebrew/align-marks.ts';

test.each([
  ['אפשר', 'אִפְשֵׁר', 'אִפְשֵׁר'],
  ['אוכל', 'אוֹכֵל', 'אוֹכֵל'],
  ['אוכל', 'אֹכֶל', 'אֹוכֶל'],
  ['גילו', 'גִּלּוּ', 'גִּילּוּ'],
  ['כיוון', 'כִּוֵּן', 'כִּיוֵּון'],
  ['כיוון', 'כִּוּוּן', 'כִּיוּוּן'],
  ['עובדות', 'עֻבְדּוֹת', 'עֻובְדּוֹת'],
  ['אכל', 'אוֹכֵל', 'אֹכֵל'],
  ['ספר', 'סוּפַּר', 'סֻפַּר'],
  ['ספר', 'סִיפֵּר', 'סִפֵּר'],
  ['צה"ל', 'צַהַ״ל', 'צַהַ"ל'],
])('%s as %s keeps its letters', (word, form, expected) => {
  expect(insertMarks(word, alignMarks(word, form))).toBe(expected.normalize());
});

test.each([
  ['אכל', 'אָמַר'],
  ['עם', 'other'],
  ['read', 'read_past'],
])('%s cannot take the marks of %s', (word, form) => {
  expect(alignMarks(word, form)).toBeNull();
});
