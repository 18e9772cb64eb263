import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listPaths, readLattices } from '../../src-main/formats/parser-output/yap.ts';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';
import { formatParserInput } from '../../src-main/parsers/input.ts';
import { isParserOutput, listParserFiles, readParserOutput } from '../../src-main/parsers/output.ts';
import { formatParse, buildParse } from '../../src-main/parsers/parse.ts';
import { InputError } from '../../src-main/util/errors.ts';
import { hasRealData, realData, scratchFile, writeTree } from '../support/files.ts';
import { GOLD } from '../support/workspace.ts';
import { conllu } from './support.ts';

const table = (...rows) => `${rows.map((row) => row.replaceAll(' ', '\t')).join('\n')}\n\n`;
const read = (content, name = 'out.txt') => [...readParserOutput(scratchFile(name, content))];
const cuts = (sentences) =>
  sentences.map(({ tokens }) =>
    tokens.map((token) => token.morphemes.map(({ form }) => form).join('+')).join(' '),
  );

const MAPPING = table(
  '0 1 ב ב PREPOSITION PREPOSITION _ 1',
  '1 2 ה ה DEF DEF _ 1',
  '2 3 שדה שדה NN NN gen=M|num=S 1',
  '3 4 ל ל IN IN _ 2',
  '4 5 הוא הוא S_PRN S_PRN per=3 2',
);
const CONLL = table(
  '1 ב ב PREPOSITION PREPOSITION  0 ROOT',
  '2 ה ה DEF DEF  3 def',
  '3 שדה שדה NN NN gen=M|num=S 1 pobj',
  '4 ל ל IN IN  1 prepmod',
  '5 הוא הוא S_PRN S_PRN per=3 4 pobj',
);
const CONLLU = conllu('בשדה:ב/ב/ADP+ה/ה/DET+שדה/שדה/NOUN לו:ל/ל/ADP+הוא/הוא/PRON');
const AMBIGUOUS = table(
  '0 1 ב ב PREPOSITION PREPOSITION _ 1',
  '0 2 בצל בצל NN NN gen=F|gen=M 1',
  '1 2 צל צל NN NN _ 1',
  '2 3 . _ yyDOT yyDOT _ 2',
);

const morph = (pos, prefixes = [], more = {}) => ({ pos, feats: {}, prefixes, suffix: false, ...more });
const DICTA = {
  text: 'ובשדה 😀 ספריה בית ספר',
  tokens: [
    { token: 'ובשדה', seg: ['וב', 'שדה'], lex: 'שדה', morph: morph('NOUN', ['CCONJ', 'ADP', 'DET']) },
    { token: '[UNK]', offsets: { start: 6, end: 7 }, seg: ['[UNK]'], lex: '[BLANK]', morph: morph('X') },
    {
      token: 'ספריה',
      seg: ['ספריה'],
      lex: 'ספר',
      morph: morph('NOUN', [], { suffix: 'ADP_PRON', suffix_feats: { Person: '3' } }),
    },
    { token: 'בית', seg: ['בית'], lex: 'בית', morph: morph('NOUN') },
    {
      token: 'ספר',
      seg: ['ספר'],
      lex: 'ספר',
      syntax: { dep_head_idx: 3, dep_func: 'compound:smixut' },
      morph: morph('NOUN'),
    },
  ],
};

describe('the readers', () => {
  it.each([
    ['a lattice', MAPPING],
    ['.conll', CONLL],
    ['.conll with ten columns', CONLL.replace(/(?<=.)\n/g, '\t_\t_\n')],
    ['CoNLL-U', CONLLU],
    ['CoNLL-U with an empty node', CONLLU.replace('\n4-5', `\n3.1${'\t_'.repeat(9)}\n4-5`)],
    ['DictaBERT’s UD lines', JSON.stringify([CONLLU.trim().split('\n')])],
  ])('know %s by its content, however it was saved', (_, text) => {
    const windows = Buffer.from(`\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`, 'utf16le');
    for (const content of [text, windows]) {
      expect(isParserOutput(scratchFile('out.txt', content))).toBe(true);
      expect(cuts(read(content))).toEqual(['ב+ה+שדה ל+הוא']);
    }
  });

  it('read DictaBERT as a list, one sentence, or JSON lines', () => {
    const line = JSON.stringify(DICTA);
    for (const content of [
      JSON.stringify([DICTA], null, 2),
      line,
      `${line}\n${line}\n`,
      `[${line}]\n[${line}]`,
    ]) {
      expect(
        read(content)[0].tokens.map(({ form, morphemes }) => formatParse(buildParse(morphemes, form))),
      ).toEqual([
        'ו+ב+ה+שדה שדה NOUN _',
        '😀 _ X _',
        'ספריה+PRON ספר NOUN Person[psor]=3',
        'בית בית NOUN Definite=Cons',
        'ספר ספר NOUN _',
      ]);
    }
  });

  it('cut the prefixes of DictaBERT’s morph model by their tags', () => {
    const tokens = [
      { token: 'שהמלך', ...morph('NOUN', ['SCONJ', 'DET']) },
      { token: 'שהה', ...morph('VERB', ['SCONJ']) },
      { token: 'מלך', ...morph('NOUN') },
    ];
    expect(cuts(read(JSON.stringify([{ tokens }])))).toEqual(['ש+ה+מלך ש+הה מלך']);
  });

  it('give a lattice’s paths with their raw lines', () => {
    const [[token]] = readLattices('x', AMBIGUOUS.split('\n'));
    expect(listPaths(token).map((path) => path.map(({ line }) => line))).toEqual([[1, 3], [2]]);
    expect(token.edges[1]).toMatchObject({ raw: AMBIGUOUS.split('\n')[1], features: ['gen=F', 'gen=M'] });
  });

  it('leave sheets and gold-like folders alone', () => {
    expect(isParserOutput(scratchFile('votes.tsv', 'sentence\tlabel\nא ‡עם‡\t1\n'))).toBe(false);
    expect(isParserOutput(writeTree(GOLD))).toBe(false);
    expect(isParserOutput(writeTree({ 'a/1.conllu': CONLLU, 'notes.txt': 'x' }))).toBe(true);
  });

  it("pass over Office's lock files in a folder", () => {
    const folder = writeTree({ '1.conllu': CONLLU, '~$1.conllu': 'x' });
    expect(listParserFiles(folder)).toEqual([join(folder, '1.conllu')]);
  });

  it.each([
    ['a.mapping', AMBIGUOUS, /line 2: this lattice is still ambiguous/],
    ['a.mapping', MAPPING.replace('DEF\tDEF', 'DEF'), /line 2: expected 8 columns/],
    ['a.mapping', MAPPING.replace(/^1\t2.*\n/m, ''), /line 1: no path/],
    ['a.lattice', MAPPING.replace('0\t1', 'x\t1'), /line 1: an edge needs/],
    ['a.conll', CONLL.replace('\n2', '\n7'), /line 2: the numbering/],
    ['a.conllu', CONLLU.replace('\t_\n', '\n'), /line 2: expected 10 columns between tabs, found 9/],
    ['a.conllu', CONLLU.replace(/5\tהוא.*\n/, ''), /line 7: the sentence ends inside/],
    ['a.conllu', '\n', /the file is empty/],
    [
      'a.jsonl',
      `${JSON.stringify(DICTA)}\n${JSON.stringify(DICTA).slice(0, 90)}`,
      /line 2: this is not whole JSON/,
    ],
    [
      'a.json',
      JSON.stringify([DICTA, { tokens: [{ token: 'א' }] }]),
      /sentence 2 lacks DictaBERT's field tokens.0.morph.pos/,
    ],
  ])('refuse damage in %s with its place', (name, content, message) => {
    expect(() => read(content, name)).toThrow(message);
  });

  it('read or refuse a file that has lost any piece, and never crash', async () => {
    const files = fc.constantFrom(MAPPING, CONLL, CONLLU, JSON.stringify([DICTA]));
    await fc.assert(
      fc.property(files, fc.nat(200), fc.nat(40), (text, start, length) => {
        try {
          return read(text.slice(0, start) + text.slice(start + length)).every(
            ({ tokens }) => tokens.length > 0,
          );
        } catch (error) {
          return error instanceof InputError;
        }
      }),
    );
  });

  it.skipIf(!hasRealData)('read the real treebanks', () => {
    const tokens = readFileSync(join(realData, 'yap/dev_hebtb.tokens'), 'utf8').trim().split(/\n+/);
    const lattices = readLattices(
      'x',
      readFileSync(join(realData, 'yap/dev_hebtb.lattices'), 'utf8').split('\n'),
    );
    expect([...lattices].flat()).toHaveLength(tokens.length);
    const [conll, mapping] = ['conll', 'mapping'].map((kind) =>
      cuts([...readParserOutput(join(realData, `yap/sample-output.${kind}`))]),
    );
    expect(conll).toEqual(mapping);
    const path = join(realData, 'morphology/he_iahltwiki-ud-dev.conllu');
    expect([...readParserOutput(path)]).toHaveLength(readFileSync(path, 'utf8').match(/^# sent_id/gm).length);
  });
});

describe('a parser’s input', () => {
  const occurrences = ['וְ‡אֹכֶל‡ של צה"ל,\u2028"אוכל" ב-3.5...', 'ואוכל של צה"ל, "‡אוכל‡" ב-3.5...'].map(
    (line, id) => ({ id, homograph: 'אוכל', sentence: parseMarked(line) }),
  );

  it('is unpointed and unmarked, and has each sentence once', () => {
    expect(formatParserInput('sentences', occurrences)).toBe('ואוכל של צה"ל, "אוכל" ב-3.5...\n');
    expect(formatParserInput('yap', occurrences)).toBe(
      `${'ואוכל של צה"ל , " אוכל " ב - 3.5 ...'.replaceAll(' ', '\n')}\n\n`,
    );
  });

  it('as CoNLL-U says where there was no space', () => {
    const rows = formatParserInput('conllu', occurrences)
      .trim()
      .split('\n')
      .slice(2)
      .map((row) => row.split('\t'));
    expect(rows.map((row) => row[1] + (row[9] === '_' ? ' ' : '')).join('')).toBe(
      'ואוכל של צה"ל, "אוכל" ב-3.5... ',
    );
  });
});
