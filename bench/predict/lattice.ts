// Prunes the treebank's ambiguous lattices, and counts how often its gold path is lost.
// node bench/predict/lattice.ts [--classifiers FILE]
import { createReadStream, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { sum } from 'd3-array';
import { listPaths, readLattices, type LatticeToken } from '../../src-main/formats/parser-output/yap.ts';
import type { Classifier } from '../../src-main/predict/classifier.ts';
import { openFileSource } from '../../src-main/predict/file-source.ts';
import { pruneLattices } from '../../src-main/predict/lattice.ts';
import { withPredictor } from '../../src-main/predict/predictor.ts';
import { dataPath } from '../data.ts';
import { benchFolder } from '../speed/support.ts';
import { bothSetsClassifiers } from './support.ts';

const { values } = parseArgs({ options: { classifiers: { type: 'string' } } });
const source = await openFileSource(await bothSetsClassifiers(benchFolder(), values.classifiers));
const known = new Set(source.homographs);

/** Model-labelled, for three common homographs. The challenge sets give pointed forms alone. */
const PARTS_OF_SPEECH = new Map(
  Object.entries({ אֶת: 'ADP', אַתְּ: 'PRON', עִם: 'ADP', עַם: 'NOUN', אִם: 'CCONJ SCONJ', אֵם: 'NOUN' }).map(
    ([pointed, tags]) => [pointed.normalize(), tags.split(' ')],
  ),
);
const described = source.all.map((classifier) => ({
  ...classifier,
  analyses: classifier.analyses.map((analysis) => ({
    ...analysis,
    traits: { ...analysis.traits, partsOfSpeech: PARTS_OF_SPEECH.get(analysis.pointed) ?? [] },
  })),
}));

const read = (name: string): string => readFileSync(dataPath('yap', name), 'utf8');
/** Reading refuses a lattice that no path crosses. */
const tokensIn = (lattices: string): LatticeToken[] => [...readLattices('', lattices.split('\n'))].flat();
const namesOf = (token: LatticeToken | undefined): string[] =>
  token
    ? listPaths(token).map((path) =>
        path.map(({ form, tag, features }) => [form, tag, features].join()).join(' '),
      )
    : [];

const before = tokensIn(read('dev_hebtb.lattices'));
const gold = tokensIn(read('dev_hebtb-gold.lattices'));
const words = read('dev_hebtb.tokens').split('\n').filter(Boolean);
const targets = [...words.keys()].filter((at) => known.has(words[at] ?? ''));

const rowOf = (tokens: readonly LatticeToken[]): Record<string, number> => ({
  homographs: targets.length,
  pruned: targets.filter((at) => tokens[at]?.edges.length !== before[at]?.edges.length).length,
  paths: sum(targets.map((at) => namesOf(tokens[at]).length)),
  'with the gold path': targets.filter((at) => namesOf(tokens[at]).includes(namesOf(gold[at])[0] ?? ''))
    .length,
});

function pruned(classifiers: Classifier[]): Promise<LatticeToken[]> {
  return withPredictor(
    { ...source, loadClassifiers: () => Promise.resolve(classifiers) },
    async (predictor) => {
      const pruning = { read: predictor.withOptions(), classifierOf: predictor.classifierOf };
      return tokensIn(
        await text(pruneLattices(pruning, createReadStream(dataPath('yap', 'dev_hebtb.lattices')), '')),
      );
    },
  );
}

console.table({
  unpruned: rowOf(before),
  'by the pointing alone': rowOf(await pruned(source.all)),
  'with parts of speech': rowOf(await pruned(described)),
});
