import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLetters } from '../../../src-main/hebrew/letters.ts';
import { parseMarked } from '../../../src-main/hebrew/sentence.ts';
import { addMarks, toMarkClasses } from '../../../src-main/models/pretrained/nakdimon/alphabet.ts';
import { openNakdimon } from '../../../src-main/models/pretrained/nakdimon/nakdimon.ts';
import { respell } from '../../../src-main/models/pretrained/nakdimon/respell.ts';
import { modelFolder } from '../../../src-main/models/pretrained/store.ts';
import { installedTinyModel, useVariable } from './support.ts';

test.each(['native', 'wasm'])("on %s, scores are those of Nakdimon's own tables", async (runtime) => {
  useVariable('MAGIAH_RUNTIME', runtime);
  const { entry, cases } = await installedTinyModel('nakdimon');
  const diacritizer = await openNakdimon(entry);
  for (const alike of Map.groupBy(cases, ({ forms }) => forms.join()).values()) {
    const contexts = alike.map(({ sentence }) => parseMarked(sentence));
    const expected = alike.map(({ scores }) => scores.map((score) => expect.closeTo(score, 2)));
    const scores = await diacritizer.scorePointings([...contexts, ...contexts], alike[0].forms);
    expect(scores).toEqual([...expected, ...expected]);
  }
  await diacritizer.release();
});

test.each(['שֻׁלְחָן', 'תּוֹכְנִית', 'עָשׂוּ', 'אֱמֶת', 'חַיָּב', 'צָהֳרַיִם', 'לָךְ'])(
  'the classes of %s give it back',
  (form) => {
    const letters = parseLetters(form).map((letter) =>
      addMarks(letter.base, (name) => toMarkClasses(letter)[name]),
    );
    expect(letters.join('').normalize()).toBe(form.normalize());
  },
);

test("none of the package's code is installed", async () => {
  await installedTinyModel('nakdimon');
  expect(readdirSync(modelFolder('nakdimon')).sort()).toEqual(['SHA256SUMS', 'manifest.json', 'model.onnx']);
});

test.each([
  ['אֶפְשָׁר', 'אפשר', 'אֶפְשָׁר'],
  ['אֹכֶל', 'אוכל', 'אוֹכֶל'],
  ['שֻׁלְחָן', 'שולחן', 'שׁוּלְחָן'],
  ['תָּכְנִית', 'תוכנית', 'תּוֹכְנִית'],
  ['גִּלּוּ', 'גילו', 'גִּילּוּ'],
  ['חַיָּב', 'חייב', 'חַיָּיב'],
  ['כּוֹחַ', 'כח', 'כֹּחַ'],
  ['דִּיבֵּר', 'דבר', 'דִּבֵּר'],
  ['חִוֵּר', 'חיוור', 'חִיוֵּור'],
])('%s on the letters of %s is %s', (form, word, expected) => {
  expect(respell(form, word)).toEqual(parseLetters(expected));
});
