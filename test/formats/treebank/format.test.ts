import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutAtWord } from '../../../src-main/concepts/documents.ts';
import { nameTokenParse, readTokenParse } from '../../../src-main/concepts/token-parse.ts';
import { TREEBANK } from '../../../src-main/formats/treebank/format.ts';
import { sentence } from './support.ts';

const BANK = sentence(
  '# sent_id = a-1',
  '# text = הילד שר בגן.',
  '1-2 הילד',
  '1 ה ה DET DET PronType=Art 2 det',
  '2 ילד ילד NOUN NOUN Number=Sing|Gender=Masc 3 nsubj',
  '3 שר שר VERB VERB Tense=Past 0 root',
  '3.1 שר שר VERB VERB _ _ _ 3:conj',
  '4-5 בגן _ _ _ _ _ _ _ SpaceAfter=No',
  '4 ב ב ADP ADP _ 5 case',
  '5 גן גן NOUN NOUN _ 3 obl',
  '6 . . PUNCT PUNCT _ 3 punct',
);
const read = (text) => TREEBANK.read('bank.conllu', text);
const listNames = (text) => read(text).flatMap(({ words }) => words.map(({ analysis }) => analysis));

function correct(text, index, analysis) {
  const passages = read(text);
  const [passage] = passages;
  const source = TREEBANK.learnConventions(passages)(passage, index, analysis);
  return replace(text, index, source);
}

function replace(text, index, source) {
  const [passage] = read(text);
  const annotation = TREEBANK.replaceSources(passage, new Map([[index, source]]));
  return text.slice(0, passage.start) + annotation + text.slice(passage.start + passage.annotation.length);
}

describe('reading', () => {
  test('each surface token is a word, at its first line', () => {
    const [, passage] = read(BANK + BANK);
    expect(passage.words.map(({ homograph }) => homograph)).toEqual(['הילד', 'שר', 'בגן', '.']);
    expect(passage.words[0].analysis).toBe('ה/ה/DET/PronType=Art + ילד/ילד/NOUN/Gender=Masc|Number=Sing');
    expect(cutAtWord(passage, 2)).toEqual({ before: 'הילד שר ', target: 'בגן', after: '.' });
    expect(TREEBANK.locateWord(passage, 2)).toEqual({ line: 20, sentId: 'a-1', tokenId: '4-5' });
  });

  test.each([
    ['CRLF', (BANK + BANK).replaceAll('\n', '\r\n')],
    ['no last line end', (BANK + BANK).trimEnd()],
    ['more blank lines', `\n\n${BANK} \t\n\n${BANK}\n`],
    ['a line of spaces between sentences', `${BANK.trimEnd()}\n  \n${BANK}`],
    ['no comments', (BANK + BANK).replace(/#.*\n/g, '')],
    ['a comment by itself', `# newdoc\n\n${BANK}${BANK}# end\n`],
    ['two files joined', `${BANK}\uFEFF${BANK}`],
    ['no tree', (BANK + BANK).replace(/\t\d\t[a-z]+/g, '\t_\t_')],
  ])('%s', (_, text) => {
    expect(listNames(text)).toEqual(listNames(BANK + BANK));
    for (const { start, annotation, line, text: shown } of read(text)) {
      expect(text.startsWith(annotation, start)).toBe(true);
      expect(text.slice(0, start).split('\n')).toHaveLength(line);
      expect(shown).toBe('הילד שר בגן.');
    }
  });

  test('the text comes from the comment only if the tokens spell it', () => {
    expect(read(BANK.replace('SpaceAfter=No', '_'))[0].text).toBe('הילד שר בגן.');
    expect(read(BANK.replace('שר בגן', 'שר שיר בגן'))[0].text).toBe('הילד שר בגן.');
  });

  test('underscores, spaces, slashes and plus signs stay in a parse', () => {
    const text = sentence(
      '1-3 גנו',
      '1 גן_ גן NOUN',
      '2 _של_ של ADP',
      '3 _הוא הוא PRON',
      '4 10~000 _ NUM',
      '5 a~+~b/c \\_ X',
    );
    const parses = listNames(text).flatMap(readTokenParse);
    expect(parses.map(({ form }) => form)).toEqual(['גן_', '_של_', '_הוא', '10 000', 'a + b/c']);
    expect(parses.map(({ lemma }) => lemma).slice(-2)).toEqual(['_', '\\_']);
  });

  test('a parse is one however its token is pointed and its quotes are typed, and each can take it', () => {
    const [passage] = read(
      sentence('1 ד״ר דוקטור NOUN', '2 ד"ר דוקטור NOUN', '3 גַּן גן NOUN', '4 גן גן NOUN'),
    );
    expect(passage.words[0]).toEqual(passage.words[1]);
    expect(passage.words[2]).toEqual(passage.words[3]);
    expect(TREEBANK.findObstacle(passage, 0, 'ד"ר/ד"ר/PROPN/_')).toBeUndefined();
  });

  test.each([
    ['\t0\troot', '\troot', /line 6: expected 10 columns between tabs, found 9/],
    ['\t0\troot', ' 0 root', /line 6: this line has spaces/],
    ['3\tשר', 'x\tשר', /line 6: "x" is neither/],
    ['3\tשר', '7\tשר', /line 6: the numbering is out of order/],
    ['4-5', '5-4', /line 8: "5-4" is neither/],
    ['4-5', '4-7', /line 11: the sentence ends inside/],
    ['\n\n', `\n${BANK}`, /line 14: the numbering starts again/],
    ['Tense=Past', 'Tense=Past|', /line 6: the features "Tense=Past\|"/],
    ['Tense=Past', 'Past', /line 6: the features/],
    ['Tense=Past', '', /line 6: the column FEATS is empty/],
    ['VERB\tVERB\tTense', 'פועל\tVERB\tTense', /line 6: "פועל" is no part of speech/],
    ['3\tobl', '9\tobl', /line 10: the head "9"/],
    ['3\tobl', 'obl\t3', /line 10: the head "obl"/],
    ['3\tשר', '<<<<<<< HEAD\n3\tשר', /line 6: this line marks a conflict/],
  ])('%j changed to %j is refused', (from, to, cause) => {
    expect(() => read(BANK.replace(from, to))).toThrow(cause);
  });
});

describe('writing', () => {
  const NOUN = 'שר/שר/NOUN/Gender=Masc|Number=Sing';

  test('XPOS follows UPOS only in a file where it mirrors it', () => {
    expect(correct(BANK, 1, NOUN)).toBe(
      BANK.replace('VERB\tVERB\tTense=Past', 'NOUN\tNOUN\tGender=Masc|Number=Sing'),
    );
    const tagged = BANK.replaceAll('NOUN\tNOUN', 'NOUN\tNN');
    expect(correct(tagged, 1, 'שר/שר/NOUN/_')).toBe(
      tagged.replace('VERB\tVERB\tTense=Past', 'NOUN\tVERB\t_'),
    );
  });

  test('features that do not change keep their order', () => {
    const name = listNames(BANK)[0].replace('/ילד/', '/יילוד/');
    expect(correct(BANK, 0, name)).toBe(BANK.replace('ילד\tילד', 'ילד\tיילוד'));
  });

  test('putting a source back keeps the outside edits of the other columns', () => {
    const edit = (text) => text.replace(/\t(VERB|NOUN)(\t[^\t]+\t0\troot\t_\t)_/, '\tVB$2Gloss=sang');
    const source = TREEBANK.readSource(read(BANK)[0], 1);
    expect(replace(edit(correct(BANK, 1, NOUN)), 1, source)).toBe(edit(BANK));
  });

  test('any parse is read back, and the former source restores every byte', async () => {
    const field = fc.string({ unit: fc.constantFrom(...'אב_/+\\|=$&a'), minLength: 1, maxLength: 4 });
    const parse = fc.record({
      lemma: field,
      partOfSpeech: fc.constantFrom('NOUN', 'VERB', 'X'),
      features: fc.shuffledSubarray(['Number=Sing', 'NumType=Card', 'Gender=Masc,Fem', 'Number[psor]=Plur']),
    });
    const word = fc.record({
      form: field,
      ownTag: fc.constantFrom('NOUN', 'X', '_'),
      was: parse,
      now: parse,
    });
    const words = fc.array(word, { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.property(words, fc.boolean(), fc.constantFrom('\n', '\r\n'), (words, mirrors, end) => {
        const rows = words.map(({ form, ownTag, was: { lemma, partOfSpeech, features } }, at) =>
          [
            at + 1,
            form,
            lemma,
            partOfSpeech,
            mirrors ? partOfSpeech : ownTag,
            features.join('|') || '_',
          ].join(' '),
        );
        const text = sentence(`1-${words.length} אב`, ...rows).replaceAll('\n', end);
        const name = nameTokenParse(words.map(({ form, now }) => ({ form, ...now })));
        const corrected = correct(text, 0, name);
        expect(listNames(corrected)).toEqual([name]);
        expect(replace(corrected, 0, TREEBANK.readSource(read(text)[0], 0))).toBe(text);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('obstacles', () => {
  /** The word is the second. `child` is the relation of the third to it, and `head` that of the first. */
  function findObstacle(was, now, relation, { child = 'dep', head = 'root', form = 'מה', misc = '_' } = {}) {
    const [lemma, tag, features = '_'] = was.split('/');
    const text = sentence(
      `1 ${form} _ VERB _ _ 0 ${head}`,
      `2 ${form} ${lemma} ${tag} _ ${features} 1 ${relation} _ ${misc}`,
      `3 ${form} _ X _ _ 2 ${child}`,
    );
    return TREEBANK.findObstacle(read(text)[0], 1, `${form}/${now}`);
  }

  test('another cut is one', () => {
    const [passage] = read(BANK);
    expect(TREEBANK.findObstacle(passage, 2, 'בגן/בגן/PROPN/_')).toBe('segmentation');
    expect(TREEBANK.findObstacle(passage, 2, 'בג/ב/ADP/_ + ן/הוא/PRON/_')).toBe('segmentation');
  });

  test.each([
    ['מה/ADP', 'מה/PRON', 'case:gen'],
    ['מה/ADV', 'מה/NOUN', 'advmod'],
    ['מה/NOUN/ExtPos=ADV', 'מה/NOUN', 'advmod'],
    ['מה/SYM', 'מה/PUNCT', 'dep'],
    ['מה/NOUN', 'מה/PROPN', 'obl', { child: 'fixed' }],
    ['מה/ADJ', 'מה/NOUN', 'obj', { child: 'obl' }],
    ['מה/ADV/Polarity=Neg', 'מה/ADV', 'advmod', { head: 'aux' }],
    ['מה/PRON/Poss=Yes', 'מה/PRON', 'det', { child: 'nmod' }],
    ['מה/NOUN/Typo=Yes', 'מה/NOUN', 'obj', { child: 'goeswith' }],
    ['_/X', 'מה/X', 'goeswith'],
    ['היה/AUX', 'מה/AUX', 'dep'],
    ['היה/AUX', 'צריך/AUX', 'cop'],
    ['be/AUX', 'have/AUX', 'cop', { form: 's' }],
    ['מה/NOUN', 'מה/NOUN/Tense=Past', 'obj'],
    ['מה/NOUN', 'מה זה/NOUN', 'obj'],
    ['מה/NOUN', 'מה/_', 'obj'],
  ])('%s cannot become %s as %s', (was, now, relation, place = {}) => {
    expect(findObstacle(was, now, relation, place)).toBe('relation');
  });

  test.each([
    ['מה/ADP', 'מה/NOUN', 'case'],
    ['מה/ADV', 'מה/NOUN/ExtPos=ADV', 'advmod'],
    ['מה/ADJ', 'מה/NOUN', 'conj', { child: 'obl' }],
    ['היה/AUX', 'הוא/PRON', 'cop'],
    ['מה/SYM', 'מה/PUNCT', '_'],
    ['מה/NOUN/Tense=Past', 'מי/NOUN/Tense=Past', 'advmod'],
    ['מה/NOUN', 'מה/NOUN/Case=Nom', 'obj', { misc: 'Lang=arc' }],
    ['it/PRON', 'it/PRON/Case=Nom', 'obj', { form: 'it' }],
  ])('%s can become %s as %s', (was, now, relation, place = {}) => {
    expect(findObstacle(was, now, relation, place)).toBeUndefined();
  });
});

describe('a typed parse', () => {
  test('gets its name however it is spaced and ordered', () => {
    expect(TREEBANK.parseAnalysis('ב/ב/adp+ גן / גן / noun / Number=Sing Gender=Masc,Fem', 'בגן')).toBe(
      'ב/ב/ADP/_ + גן/גן/NOUN/Gender=Fem,Masc|Number=Sing',
    );
  });

  test.each([
    ['גַּן', /is no parse\. Write/],
    ['גן//NOUN', /is no parse\. Write/],
    ['גן/גן/NN', /"NN" is no part of speech/],
    ['גן/גן/NOUN/masc', /"masc" is no feature/],
    ['גן/גן/NOUN/Gender=Fem|Gender=Masc', /Gender is given twice/],
    ['עץ/עץ/NOUN', /no parse of גן/],
  ])('%s is refused', (typed, cause) => expect(() => TREEBANK.parseAnalysis(typed, 'גן')).toThrow(cause));
});
