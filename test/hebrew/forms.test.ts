import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { groupSpellings } from '../../src-main/formats/annotations/label-spellings.ts';
import { cleanForm, compareAsNames, compareForms } from '../../src-main/hebrew/forms.ts';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { findReading } from '../../src-main/hebrew/readings.ts';
import { hasRealData, realData } from '../support/files.ts';
import { analysesOf, inventoryOfFolders } from '../support/inventory.ts';

describe('mere spellings', () => {
  it.each([
    ['meteg', 'דָּ\u05BDבָר', 'דָּבָר'],
    ['a doubled point', 'מִ\u05B4ן', 'מִן'],
    ['a doubled dagesh', 'דּ\u05BCָבָר', 'דָּבָר'],
    ['rafe', 'דָּב\u05BFָר', 'דָּבָר'],
    ['a grapheme joiner', 'דּ\u034Fָבָר', 'דָּבָר'],
    ['a presentation form', '\uFB33ָבָר', 'דָּבָר'],
    ['an accent on the last syllable', 'דָּבָ\u0591ר', 'דָּבָר'],
    ['an accent before a furtive patah', 'ר\u05A5וּחַ', 'רוּחַ'],
    ['a prepositive accent', 'דָּ\u05A0בָר', 'דָּבָר'],
    ['a postpositive accent on a segolate', 'מֶלֶךְ\u0599', 'מֶלֶךְ'],
    ['the stress of one syllable', 'מִ\u05ABן', 'מִן'],
    ['the stress of a segolate', 'מֶ\u05ABלֶךְ', 'מֶלֶךְ'],
    ['the stress of a segolate with a guttural', 'שַׁ\u05A5עַר', 'שַׁעַר'],
    ['the stress of a dual', 'יָדַ\u05A3יִם', 'יָדַיִם'],
    ['the dagesh that the word before brings', 'זֶּה', 'זֶה'],
    ['an accent that marks the stress', 'קָ\u05A3מָה', 'קָ\u05ABמָה'],
  ])('lose %s', (_, typed, clean) => {
    expect(cleanForm(typed)).toBe(clean.normalize());
    expect(compareForms(typed, clean)).toBe('same');
  });

  it.each([
    ['חֹדֶשׁ', 'חוֹדֶשׁ'],
    ['דִּבֵּר', 'דִּיבֵּר'],
    ['סֻלָּם', 'סוּלָּם'],
    ['חַיָּל', 'חַיָּיל'],
    ['דָּבָר', 'דָבָר'],
    ['מֶלֶךְ', 'מֶלֶך'],
    ['רוּחַ', 'רוּח'],
  ])('%s is the better name than %s', (better, worse) => {
    expect(compareForms(better, worse)).toBe('same');
    expect([worse, better].map(cleanForm).sort(compareAsNames)[0]).toBe(better.normalize());
  });
});

it.each([
  ['גָּמָל', 'גָּמָּל', 'doubtful'],
  ['קָ\u05ABמָה', 'קָמָה', 'doubtful'],
  ['קָמָ\u05ABה', 'קָמָה', 'doubtful'],
  ['קָ\u05A3מָה', 'קָמָ\u05A3ה', 'doubtful'],
  ['שָׁמְרָה', 'שׁוֹמְרָה', 'doubtful'],
  ['שָׁמְרָה', 'שׁ\u05C7מְרָה', 'doubtful'],
  ['שִׁירֵנוּ', 'שִׁירֵינוּ', 'doubtful'],
  ['פּוֹל', 'פוֹל', 'doubtful'],
  ['שָׂר', 'שָר', 'doubtful'],
  ['גָּמָל', 'גָּמל', 'doubtful'],
  ['קָ\u05ABמָה', 'קָמָ\u05ABה', 'different'],
  ['גָּמָל', 'גָּמַל', 'different'],
  ['שָׂר', 'שָׁר', 'different'],
  ['יַלְדָּה', 'יַלְדָּהּ', 'different'],
  ['bass_fish', 'bass_music', 'different'],
  ['за\u0301мок', 'замо\u0301к', 'different'],
])('%s and %s are %s', (a, b, relation) => {
  expect([compareForms(a, b), compareForms(b, a)]).toEqual([relation, relation]);
});

it('reads a typed form only where it is certain', () => {
  const analyses = analysesOf('גַּמָּל', 'גָּמַל', 'גְּמֹל');
  const typed = ['גְּמוֹל', 'גָּ\u05BDמַל', 'גַּמל', 'גַּמָל', 'גמֹל', 'גּמל', 'גמל'];
  expect(typed.map((text) => findReading(text, analyses))).toEqual([3, 2, 1, null, 3, null, null]);
});

describe('for any forms', () => {
  const OPTIONS = { seed: 16, numRuns: 1000 };
  const marks = fc.string({
    unit: fc.constantFrom(
      ...'\u05B0\u05B4\u05B6\u05B8\u05B9\u05BC\u05BC\u05BD\u05BF\u05AB\u0591\u0599\u034F',
    ),
    maxLength: 2,
  });
  const plene = fc.constantFrom('', '', '', 'י', 'ו', 'וֹ');
  const form = fc
    .tuple(marks, plene, marks, marks)
    .map(([first, letter, second, last]) => `ב\u05B4${first}${letter}ד${second}ח${last}`.normalize());

  it('the clean form is final, is the same word, and keeps the letters', async () => {
    const holds = (typed) => {
      const clean = cleanForm(typed);
      expect([cleanForm(clean), compareForms(typed, clean)]).toEqual([clean, 'same']);
      expect(unpoint(clean)).toBe(unpoint(typed).replaceAll('\u034F', ''));
    };
    await fc.assert(fc.property(form, holds), OPTIONS);
  });

  it('the relation is symmetric, and what is the same is so through a third', async () => {
    const holds = (forms) => {
      const [first] = forms;
      const same = forms.filter((other) => compareForms(first, other) === 'same');
      for (const other of forms) expect(compareForms(other, first)).toBe(compareForms(first, other));
      for (const other of same) expect(compareForms(other, same.at(-1))).toBe('same');
    };
    await fc.assert(fc.property(fc.array(form, { minLength: 20, maxLength: 20 }), holds), OPTIONS);
  });

  it('their grouping does not depend on their order, and joins none that differ', async () => {
    const use = fc.record({
      form,
      taggers: fc.constantFrom(new Set('A'), new Set('B')),
      isStated: fc.constant(false),
    });
    const holds = (uses, isClosedList) => {
      const grouped = groupSpellings(uses, [], isClosedList);
      expect(groupSpellings(uses.toReversed(), [], isClosedList)).toEqual(grouped);
      for (const [typed, { pointed }] of grouped) expect(compareForms(typed, pointed)).not.toBe('different');
    };
    await fc.assert(fc.property(fc.array(use, { maxLength: 8 }), fc.boolean(), holds), OPTIONS);
  });
});

it.skipIf(!hasRealData)(
  'keeps the name of every analysis of the challenge sets, apart from its siblings',
  () => {
    const inventory = inventoryOfFolders(join(realData, 'challenge-*'));
    expect(inventory.size).toBe(79);
    for (const analyses of inventory.values()) {
      for (const { pointed } of analyses) {
        expect(cleanForm(pointed)).toBe(pointed);
        expect(analyses.filter((other) => compareForms(pointed, other.pointed) !== 'different')).toHaveLength(
          1,
        );
      }
    }
  },
);
