import { expect, it } from 'vitest';
import { listPointingFaults } from '../../src-main/hebrew/pointing-faults.ts';

it.each([
  ['ילדים', 'bare'],
  ['מִכתָּב', 'no vowel'],
  ['בַיִת', 'no first dagesh'],
  ['שָלוֹם', 'no dot'],
  ['הַגַן', 'no dagesh after the article'],
  ['וְבַיִת', 'sheva before a labial'],
  ['לְסְפָרִים', 'sheva before a sheva'],
  ['מָתָּנָה', 'dagesh after a qamats'],
  ['קָטָןֵ', 'final vowel'],
])('finds that %s has the fault "%s"', (word, fault) => {
  expect(listPointingFaults(word)).toEqual([fault]);
});

it('passes right words in every convention, abbreviations and loanwords', () => {
  const words = `וּבַבַּיִת רֹאשׁ רוּחַ משֶׁה מֹשֶׁה שׁוּלְחָן שֻׁלְחָן חַיָּיל חַייָּל כָּתַבְתְּ דַּרְכְּךָ מֶלֶך אַרְצָהּ מִצְווֹת צה"ל וכו' ב פִיזִיקָה גִ'ירָפָה`;
  expect(words.split(' ').filter((word) => listPointingFaults(word).length > 0)).toEqual([]);
});
