import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences, detectWrapWidth } from '../../src-main/hebrew/split-sentences.ts';
import { commonSentences, wrapped } from '../mining/support.ts';

const sentencesOf = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));

test.each([
  [['הוא שירת בצה"ל.', 'ד״ר כהן גר ברח׳ הרצל.']],
  [['המחיר עלה ב־3.5% ב-1.1.2020.', 'ראו www.example.org היום.']],
  [['א. ב. לוי הציג ת.ז. ישנה.', 'פרופ. כהן צחק.']],
  [['ראו סעיף מס. 5 בחוק.', 'זהו מס.', 'סוף.']],
  [['"למה?" שאלה הילדה.', 'באמת?!', 'אני... לא יודע.']],
  [['הוא אמר: "די."', '(כך נכתב.)', 'בֵּית־סֵפֶר׃', 'עוד']],
  [['1. סעיף ראשון.', 'הוא נולד בשנת 1950.', 'ואז?']],
])('keeps %j apart, and each one whole', (sentences) => {
  expect(sentencesOf(sentences.join(' '))).toEqual(sentences);
});

test('a line break ends a sentence, unless the text is hard-wrapped', () => {
  const sentences = commonSentences(30);
  const withoutStops = sentences.map((sentence) => sentence.slice(0, -1));
  expect(sentencesOf(withoutStops.join('\r\n'))).toEqual(withoutStops);

  const text = `כותרת\n${wrapped(sentences.join(' '), 60)}`;
  expect(detectWrapWidth(text)).toBeGreaterThan(55);
  expect(sentencesOf(text).map((sentence) => sentence.replaceAll('\n', ' '))).toEqual([
    'כותרת',
    ...sentences,
  ]);
});

test('the spans are in order, and hold all but white space', async () => {
  const unit = fc.constantFrom('א', 'בית', ' ', '.', '?', '"', '\n', '\r\n', '1', '\u05B8', '😀');
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 80 }), (text) => {
      expect(sentencesOf(text).join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      for (const sentence of sentencesOf(text)) expect(sentence).toMatch(/^\S(.*\S)?$/su);
    }),
  );
});
