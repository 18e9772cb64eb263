import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Lattices } from '../../../src-main/models/paper/lattices.ts';
import { hasRealData, realData, writeTree } from '../../support/files.ts';
import { quietly } from '../../support/workspace.ts';

const tabbed = (...rows) => rows.map((row) => `${row.replaceAll(' ', '\t')}\n`).join('');
const latticesOf = (words, more = words) =>
  new Lattices([writeTree({ words, 'words, more': more, '.DS_Store': '\0' })], quietly);
const sorted = (lattices, word) => lattices.listFeatures(word).sort().join(' ');

const YAP = tabbed(
  '0 1 ב ב PREPOSITION PREPOSITION _ 1',
  '0 2 ב ב PREPOSITION PREPOSITION _ 1',
  '1 2 ה ה DEF DEF _ 1',
  '2 3 ענן ענן NN NN gen=M|num=S 1',
  '3 4 רקדו רקד VB VB num=P|per=3|tense=PAST 2',
  '3 4 רקדו רקד VB VB num=P|per=2|tense=IMPERATIVE 2',
);
const TABLE = tabbed('תפוז תפוזים N;PL;NDEF');

it("gathers the features of every path through a token of YAP's", () => {
  const lattices = latticesOf(YAP.replaceAll('\n', '\r\n'));
  expect(sorted(lattices, 'בענן')).toBe('Gender=Masc NOUN Number=Sing Prefix=ב Prefix=ה');
  expect(sorted(lattices, 'רקדו')).toBe('Mood=Imp Number=Plur Person=2 Person=3 Prefix=None Tense=Past VERB');
});

it('finds a word behind its prefixes, in any of the files', () => {
  const lattices = latticesOf(YAP, TABLE);
  expect(sorted(lattices, 'וכשהתפוזים')).toBe('NOUN Number=Plur Prefix=ה Prefix=ו Prefix=כש');
  expect(['שרקדו', 'תפוזים', 'אתפוזים', 'הבענן'].map((word) => lattices.has(word))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

it('says what little can be told of a word that no file has', () => {
  const lattices = latticesOf(TABLE);
  expect(['לקוף', '12', 'abc', '?'].map((word) => sorted(lattices, word))).toEqual([
    'Prefix=ל Unknown',
    'NUM',
    'Latin',
    'Mark=?',
  ]);
});

it('refuses a damaged file with its line', () => {
  expect(() => latticesOf(YAP.replace('\tDEF\tDEF', ''))).toThrow(/words, line 3: expected 8 columns/);
  expect(() => latticesOf(`${TABLE}תפוז\n`)).toThrow(/words, line 2: /);
});

it.skipIf(!hasRealData)("spells nearly all the tokens of YAP's treebank from their morphemes", () => {
  const lattices = new Lattices([join(realData, 'yap', 'dev_hebtb.lattices')], quietly);
  const tokens = readFileSync(join(realData, 'yap', 'dev_hebtb.tokens'), 'utf8').match(/^[א-ת].*/gm);
  expect(tokens.filter((token) => lattices.has(token)).length / tokens.length).toBeGreaterThan(0.99);
});
