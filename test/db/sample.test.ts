import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { readSheet } from '../formats/support.ts';
import { inventoryOfFolders } from '../support/inventory.ts';

const sample = join(import.meta.dirname, '../../db/sample');
const inventory = inventoryOfFolders(join(sample, 'gold'));
const sentences = readSheet(join(sample, 'taggers.csv'), { inventory });

it('glosses exactly the analyses of its gold folder', () => {
  const glosses = JSON.parse(readFileSync(join(sample, 'glosses.json'), 'utf8'));
  expect(Object.keys(glosses).sort()).toEqual([...inventory.keys()].sort());
  for (const [homograph, analyses] of inventory) {
    expect(Object.keys(glosses[homograph].analyses).sort()).toEqual(
      analyses.map(({ pointed }) => pointed).sort(),
    );
  }
});

it('has simulated taggers on every gold sentence, and on twelve more', () => {
  const gold = globSync(join(sample, 'gold/*/*.txt')).flatMap((file) =>
    readFileSync(file, 'utf8').trim().split(/\r?\n/),
  );
  expect(sentences.map(({ sentence }) => formatMarked(sentence))).toEqual(expect.arrayContaining(gold));
  expect(sentences).toHaveLength(gold.length + 12);
  for (const { source } of sentences.flatMap(({ votes }) => votes))
    expect(source.name).toMatch(/^simulated /);
});
