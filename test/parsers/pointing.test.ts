import { describe, expect, it } from 'vitest';
import { matchParse } from '../../src-main/parsers/match.ts';
import { buildParse } from '../../src-main/parsers/parse.ts';
import { analysis, morphemes } from './support.ts';

/** In `forms`, a star marks the one that the parse votes for. With no star, it waits. */
function check(word, forms, text, glued = '') {
  const listed = forms.split(' ');
  const analyses = listed.map((form, index) => analysis(index + 1, form.replace('*', '')));
  const { reading } = matchParse(buildParse(morphemes(text), word, glued), analyses);
  expect(reading).toBe(listed.findIndex((form) => form.includes('*')) + 1 || null);
}

describe('with no traits', () => {
  it.each([
    ['אפשר', '*אִפְשֵׁר אֶפְשָׁר', 'אפשר/אפשר/VERB/Tense=Past'],
    ['אפשר', '*אִפְשֵׁר אֶפְשָׁר', 'אפשר/איפשר/VERB'],
    ['אפשר', 'אִפְשֵׁר *אֶפְשָׁר', 'אפשר/אפשר/MD'],
    ['אפשר', 'אִפְשֵׁר *אֶפְשָׁר', 'אפשר/אפשר/VERB/VerbType=Mod'],
    ['ספרו', '*סִפְּרוּ סָפְרוּ', 'ספרו/ספר/VERB/HebBinyan=PIEL|Tense=Past'],
    ['ספרו', '*סִפְּרוּ סָפְרוּ', 'ספרו/סיפר/VB/tense=PAST'],
    ['ספרו', 'סִפְּרוּ *סָפְרוּ', 'ספרו/סָפַר/VERB/Tense=Past'],
    ['יכתב', '*יִכָּתֵב יִכְתֹּב', 'יכתב/נכתב/VERB/HebBinyan=NIFAL|Tense=Fut'],
    ['לספר', '*לְסַפֵּר לִסְפֹּר', 'לספר/ספר/VERB/HebBinyan=PIEL|VerbForm=Inf'],
    ['מנהל', '*מְנַהֵל מִנְהָל', 'מנהל/ניהל/BN'],
    ['גדל', 'גָּדַל *גֹּדֶל', 'גדל/גדל/NOUN'],
    ['גדל', '*גָּדַל גֹּדֶל', 'גדל/גדל/VERB'],
  ])('a verb shows in its vowels: %s, %s, %s', check);

  it.each([
    ['לך', '*לֶךְ לְךָ', 'לך/הלך/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['לך', '*לֵךְ לְךָ', 'לך/הלך/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['לך', 'לָךְ לְךָ', 'לך/הלך/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['שב', '*שֶׁב שָׁב', 'שב/ישב/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['שמרו', '*שִׁמְרוּ שִׁמְרוֹ', 'שמרו/שמר/VERB/Mood=Imp'],
    ['ברך', '*בָּרֶךְ בָּרְךָ', 'ברך/בירך/VERB/Mood=Imp'],
    ['להם', 'לָהֶם לְהֵם', 'להם/להם/VERB/HebBinyan=PIEL|Mood=Imp'],
  ])('a verb may be shortened before a maqaf, and ends in no pronoun: %s, %s, %s', check);

  it.each([
    ['a preposition', 'בין', 'בֵּין', 'בין/בן/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['an inflected preposition', 'בנו', 'בָּנוּ בְּנוֹ', 'בנו/בנה/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['a preposition with "my"', 'עלי', 'עָלַי עֲלֵי', 'עלי/עלה/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['an adverb', 'שם', 'שָׁם', 'שם/שם/VERB/HebBinyan=PAAL|Tense=Past'],
    ['a conjunction', 'אבל', 'אֲבָל', 'אבל/אבל/VERB/HebBinyan=PAAL|VerbForm=Part'],
    ['a noun with a suffix', 'עבדי', 'עֲבָדַי', 'עבדי/עבד/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['a noun that ends in a guttural', 'דע', 'דֵּעַ', 'דע/ידע/VERB/HebBinyan=PAAL|Mood=Imp'],
    ['another tense', 'קטפו', 'קִטְפוּ', 'קטפו/קטף/VERB/HebBinyan=PAAL|Tense=Past'],
    ['another gender', 'כתבת', 'כָּתַבְתָּ', 'כתבת/כתב/VERB/Gender=Fem|Tense=Past'],
    ['another binyan', 'יגדיל', 'יִגָּדֵיל', 'יגדיל/הגדיל/VERB/Tense=Fut'],
  ])('a verb that is not listed is not taken for %s', (_, word, forms, text) => check(word, forms, text));

  it('does not take a noun that is not listed for a particle', () => check('עם', 'עִם', 'עם/עם/NOUN'));

  it.each([
    ['הקפה', '*הַקָּפֶה הַקָּפָה', 'ה+קפה/קפה/NOUN/Gender=Masc'],
    ['הקפה', 'הַקָּפֶה *הַקָּפָה', 'הקפה/הקפה/NOUN'],
    ['הספר', '*הַסֵּפֶר הִסְפִּר', 'ה+ספר/ספר/NOUN'],
    ['מקדש', 'מִקְדָּשׁ *מִקְדַּשׁ', 'מקדש/מקדש/NNT'],
    ['מקדש', '*מִקְדָּשׁ מִקְדַּשׁ', 'מקדש/מקדש/NN'],
    ['סוסי', '*סוּסֵי סוּסִי סוּסַי', 'סוסי/סוס/NOUN/Definite=Cons|Number=Plur'],
    ['סוסי', 'סוּסֵי סוּסִי *סוּסַי', 'סוסי/סוס/NN/num=P|suf_per=1'],
    ['ילדות', 'יַלְדוּת *יְלָדוֹת', 'ילדות/ילדה/NOUN/Number=Plur'],
    ['ילדות', '*יַלְדוּת יְלָדוֹת', 'ילדות/ילדות/NOUN/Number=Sing'],
    ['ספרו', 'סָפְרוּ *סִפְרוֹ', 'ספר/ספר/NOUN+ו/הוא/PRON'],
    ['ספר', 'סֵפֶר *סַפָּר', 'ספר/סַפָּר/NOUN'],
  ])('a noun shows in its ending, or in a pointed lemma: %s, %s, %s', check);

  it.each([
    ['two nouns', 'ספר', 'סֵפֶר סַפָּר', 'ספר/ספר/NOUN'],
    ['a construct of either noun', 'ספר', 'סֵפֶר סַפָּר', 'ספר/ספר/NNT'],
    ['a noun that only seems to have an article', 'הלל', 'הַלֵּל הִלֵּל', 'הלל/הלל/NOUN'],
    ['a name', 'ספר', 'סֵפֶר סָפַר', 'ספר/ספר/PROPN'],
    ['a particle', 'ספר', 'סֵפֶר סָפַר', 'ספר/ספר/ADP'],
    ['a verb of no stated binyan', 'ספרו', 'סִפְּרוּ סָפְרוּ', 'ספרו/ספר/VERB/Tense=Past'],
    ['a binyan that is not listed', 'ספר', 'סֵפֶר סָפַר', 'ספר/ספר/VERB/HebBinyan=PIEL|Tense=Past'],
    ['a state that is not listed', 'קרב', 'קְרַב קָרַב', 'קרב/קרב/NOUN/Number=Sing'],
    ['a qamats that may be an "o"', 'חכמה', 'חָכְמָה חֲכָמָה', 'חכמה/חכמה/NOUN/Gender=Fem'],
    ['a lemma of another gender', 'מורה', 'מוֹרֶה מוֹרָה', 'מורה/מוֹרֶה/NOUN'],
    ['a form that is partly pointed', 'גדל', 'גדַל גֹּדֶל', 'גדל/גדל/NOUN'],
    ['a prefix that was not cut off', 'גדל', 'גָּדַל גֹּדֶל', 'מגדל/מגדל/NOUN', 'מ'],
  ])('%s waits', (_, word, forms, text, glued) => check(word, forms, text, glued));
});

it('does not let the pointing overrule the traits', () => {
  const slip = buildParse(morphemes('מורה/מורה/NOUN/Gender=Masc'), 'מורה');
  const teacher = analysis(1, 'מוֹרָה', { partsOfSpeech: ['NOUN'] });
  expect(matchParse(slip, [teacher, analysis(2, 'מוֹרֶה', { partsOfSpeech: ['VERB'] })]).reading).toBe(1);
  expect(matchParse(slip, [teacher, analysis(2, 'מוֹרֶה')]).reading).toBeNull();
});
