import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutAtWord } from '../../../src-main/concepts/documents.ts';
import { listFormFeatures, listTokenFeatures } from '../../../src-main/models/built-in/features.ts';
import { EDGE, REACH, toWindow, toWordWindows } from '../../../src-main/models/built-in/tokens.ts';
import { buildPrefixTree } from '../../../src-main/models/built-in/tree.ts';
import { reference } from './reference.ts';

describe('windows', () => {
  it.each(reference.cases)('match the Python reference: %#', ({ context, window }) => {
    expect(toWindow(context)).toEqual(window);
  });

  it('keep the nearest tokens on both sides of a target deep in a long sentence', () => {
    const window = toWindow({
      before: `${'רחוק '.repeat(500)}לפני `,
      target: 'עם',
      after: ` אחרי${' רחוק'.repeat(500)}`,
    });
    const far = new Array<string>(REACH - 1).fill('רחוק');
    expect(window).toEqual({ before: [EDGE, ...far, 'לפני'], target: 'עם', after: [EDGE, ...far, 'אחרי'] });
  });

  it('join a glued prefix to the target', () => {
    expect(toWindow({ before: 'אני וה', target: 'עם', after: '' })).toEqual({
      before: [EDGE, 'אני'],
      target: 'והעם',
      after: [EDGE],
    });
  });

  it('never show points to the model', () => {
    expect(toWindow({ before: 'בָּא ', target: 'עִם', after: ' חָבֵר' })).toEqual(
      toWindow({ before: 'בא ', target: 'עם', after: ' חבר' }),
    );
  });
});

describe('features', () => {
  it.each(Object.entries(reference.tokenFeatures))('of %s match the Python reference', (token, features) => {
    expect(listTokenFeatures(token)).toEqual(features);
  });

  it.each(Object.entries(reference.formFeatures))('of %s match the Python reference', (form, features) => {
    expect(listFormFeatures(form)).toEqual(features);
  });

  it.each([
    ['אֹכֶל', 'אוֹכֶל'],
    ['אִפְשֵׁר', 'אִיפְשֵׁר'],
    ['עֻבְדּוֹת', 'עוּבְדּוֹת'],
    ['כִּוּוּן', 'כִּיווּן'],
    ['מָוֶת', 'מָוֶות'],
  ])('are the same for %s and its plene spelling', (defective, plene) => {
    expect(listFormFeatures(plene)).toEqual(listFormFeatures(defective));
  });

  it.each([
    ['נָתַן', 'נָתָן'],
    ['שָׂם', 'שָׁם'],
    ['אִתָּהּ', 'אִתָּה'],
  ])('tell %s from %s', (one, other) => {
    expect(listFormFeatures(one)).not.toEqual(listFormFeatures(other));
  });
});

describe('a prefix tree', () => {
  it('spells each sequence from its end, with one node for each distinct beginning', async () => {
    const sequence = fc.array(fc.nat(2), { minLength: 1, maxLength: 6 });
    const holds = (sequences: number[][]): void => {
      const { tokens, parents, levels, ends, end_levels, rows } = buildPrefixTree(sequences, 3);
      const spell = (level: number, node: number): number[] =>
        level < 0
          ? []
          : [...spell(level - 1, parents[levels[level]! + node]!), tokens[levels[level]! + node]!];
      const levelOf = (row: number): number => end_levels.findLastIndex((start) => start <= row);
      expect(rows.map((row) => spell(levelOf(row), ends[row]!))).toEqual(sequences);
      const beginnings = sequences.flatMap((all) => all.map((_, at) => all.slice(0, at + 1).join()));
      expect(tokens).toHaveLength(new Set(beginnings).size);
    };
    await fc.assert(fc.property(fc.array(sequence), holds), { seed: 1 });
  });
});

it("a passage's windows are those of its words alone, and a long passage's stay short", () => {
  const cut = (text) => ({
    text,
    spans: [...text.matchAll(/[א-ת\p{M}]+/gu)].flatMap(({ 0: word, index }) => [index, index + word.length]),
  });
  const short = cut('"הַיֶּלֶד, בֶּן 12, הָלַךְ\nלְבֵית־סֵפֶר."');
  expect(toWordWindows(short, (index) => index > 0)).toEqual(
    [1, 2, 3, 4].map((index) => toWindow(cutAtWord(short, index))),
  );
  const sides = toWordWindows(cut('עוֹד '.repeat(200)), () => true).flatMap(({ before, after }) => [
    before,
    after,
  ]);
  expect(Math.max(...sides.map(({ length }) => length))).toBe(32);
});
