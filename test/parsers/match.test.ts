import { describe, expect, it } from 'vitest';
import { matchParse } from '../../src-main/parsers/match.ts';
import { formatParse, buildParse } from '../../src-main/parsers/parse.ts';
import { analysis, morphemes } from './support.ts';

const nameFor = (text, word, glued?) => formatParse(buildParse(morphemes(text), word, glued));
const match = (text, word, analyses, mappings?) =>
  matchParse(buildParse(morphemes(text), word), analyses, mappings);

describe('one form for a parse', () => {
  it('is the same for a suffix in YAP and in both styles of treebank', () => {
    const her = 'Gender=Fem|Number=Sing|Person=3';
    const names = [
      'גינתה/גינה/NN/gen=F|num=S|suf_gen=F|suf_num=S|suf_per=3',
      `גינה_/גינה/NOUN/Definite=Def|Gender=Fem|Number=Sing+_של_/של/ADP+_היא/הוא/PRON/Case=Gen|${her}|PronType=Prs`,
      `גינת/גינה/NOUN/Gender=Fem|Number=Sing+ה/הוא/PRON/${her}|Poss=Yes`,
    ].map((text) => nameFor(text, 'גינתה'));
    expect(new Set(names)).toEqual(
      new Set([
        'גינתה+PRON גינה NOUN Gender=Fem|Gender[psor]=Fem|Number=Sing|Number[psor]=Sing|Person[psor]=3',
      ]),
    );
  });

  it('is the same for an elided article', () => {
    const names = [
      'ב/ב/PREPOSITION+ה/ה/DEF+שדה/שדה/NN',
      'ב/ב/ADP+ה_/ה/DET+שדה/שדה/NOUN',
      'ב/ב/ADP/Definite=Def|PronType=Art+שדה/שדה/NOUN',
    ];
    expect(names.map((text) => nameFor(text, 'בשדה'))).toEqual(Array(3).fill('ב+ה+שדה שדה NOUN _'));
  });

  it('tells a pronoun after a prefix from a suffix', () => {
    expect(nameFor('ו/ו/CCONJ+את/הוא/PRON', 'ואת')).toBe('ו+את הוא PRON _');
    expect(nameFor('ש/ש/REL+ב/ב/IN+היא/הוא/S_PRN', 'שבה')).toBe('ש+בה+PRON ב ADP _');
  });

  it('leaves out a prefix that is outside the target, unless the parser did not cut it off', () => {
    expect(nameFor('ו/ו/CCONJ+ל/ל/ADP+ה_/ה/DET+עם/עם/NOUN', 'עם', 'ול')).toBe('עם עם NOUN _');
    expect(nameFor('ו/ו/CCONJ+לאחר/לאחר/ADP', 'אחר', 'ול')).toBe('לאחר לאחר ADP _');
  });
});

describe('by traits', () => {
  const centre = [
    analysis(1, 'מֶרְכָּז', { partsOfSpeech: ['noun'] }),
    analysis(2, 'מֶרְכַּז', { partsOfSpeech: ['שם עצם'], features: ['Definite=Cons'] }),
    analysis(3, 'מְרַכֵּז', { lemmas: ['רִכֵּז'], features: ['Tense=Pres'] }),
  ];

  it.each([
    ['מרכז/מרכז/NN/gen=M|num=S', 1],
    ['מרכז/מרכז/NNT/gen=M|num=S', 2],
    ['מרכז/מרכז/NOUN/Definite=Cons', 2],
    ['מרכז/ריכז/BN/per=A', 3],
    ['מרכז/ריכז/VERB/Tense=Past', null],
    ['מרכז/מרכז/PROPN', null],
  ])('%s is %s', (text, reading) => expect(match(text, 'מרכז', centre).reading).toBe(reading));

  it('goes by segments, and by any of a feature’s values', () => {
    const analyses = [
      analysis(1, 'הקפה', { segments: ['ה', 'קפה'] }),
      analysis(2, 'הקפה', { segments: ['הקפה'], features: ['gen=F'] }),
    ];
    expect(match('ה/ה/DEF+קפה/קפה/NN', 'הקפה', analyses)).toEqual({ fits: [1], reading: 1, by: 'traits' });
    expect(match('הקפה/הקפה/NOUN/Gender=Fem,Masc', 'הקפה', analyses).reading).toBe(2);
    expect(match('הקפה/הקפה/NOUN/Gender=Masc', 'הקפה', analyses).fits).toEqual([]);
  });

  it('gives no reading to an analysis for being the last one left, or against one that says nothing', () => {
    const analyses = [analysis(1, 'עַם', { partsOfSpeech: ['NOUN'] }), analysis(2, 'עִם')];
    expect(match('עם/עם/VERB', 'עם', analyses)).toEqual({ fits: [2], reading: null, by: null });
    expect(match('עם/עם/NOUN', 'עם', analyses)).toEqual({ fits: [1, 2], reading: null, by: null });
  });

  it('yields to the expert', () => {
    expect(match('מרכז/מרכז/NN', 'מרכז', centre, { 'מרכז מרכז NOUN _': 'other' })).toEqual({
      fits: [],
      reading: 'other',
      by: 'expert',
    });
  });
});

describe('by pointing alone', () => {
  it.each([
    ['ה+קפה', 'הקפה', ['הַקָּפֶה', 'הַקָּפָה'], [1, 2], null],
    ['ה+שמנה', 'השמנה', ['הַשְׁמָנָה', 'הַשְּׁמֵנָה'], [2], 2],
    ['מ+בין', 'מבין', ['מֵבִין', 'מִבֵּין'], [2], 2],
    ['מבין', 'מבין', ['מֵבִין', 'מִבֵּין'], [1, 2], null],
    ['ב+ה_+שדה', 'בשדה', ['בְּשָׂדֶה', 'בַּשָּׂדֶה', 'בִּשְׂדֵה'], [2], 2],
    ['ב+שדה', 'בשדה', ['בְּשָׂדֶה', 'בַּשָּׂדֶה', 'בִּשְׂדֵה'], [1, 3], null],
    ['ב+ה_+שדה/שד/NOUN/suf_gen=F', 'בשדה', ['בְּשָׂדֶה', 'בַּשָּׂדֶה'], [], null],
    ['ה+שלמה/שלמה/PROPN', 'השלמה', ['הַשְׁלָמָה', 'הַשְּׁלֵמָה'], [2], null],
    ['ה+חל', 'החל', ['הֵחֵל', 'הָחֵל'], [], null],
    ['ו+עד', 'ועד', ['וַעַד', 'וְעַד'], [2], 2],
    ['ש+אף', 'שאף', ['שָׁאַף', 'שֶׁאַף'], [2], 2],
    ['ספרי+ה/הוא/PRON', 'ספריה', ['סִפְרִיָּה', 'סְפָרֶיהָ'], [2], 2],
    ['ספריה', 'ספריה', ['סִפְרִיָּה', 'סְפָרֶיהָ'], [1], null],
    ['ילד+ה/הוא/PRON', 'ילדה', ['יַלְדָּה', 'יַלְדָּהּ'], [2], 2],
  ])('%s', (text, word, forms, fits, reading) => {
    const analyses = forms.map((pointed, index) => analysis(index + 1, pointed));
    expect(match(text, word, analyses)).toMatchObject({ fits, reading });
  });
});
