// One homograph's sentences as numbers: its words, and a row of each encoding for each word.
import { sum } from 'd3-array';
import type { WordVectors } from '../../formats/word-vectors/file.ts';
import type { Context, Side } from '../../hebrew/sentence.ts';
import { memoize } from '../../util/memoize.ts';
import { tokenize } from '../built-in/tokens.ts';
import type { Lattices } from './lattices.ts';

/** The commonest features of a homograph's lattices that get an embedding. */
const LATTICE_FEATURES = 128;
/** The length of the average word vector, whatever its file's scale. */
const VECTOR_LENGTH = 5;

type FeatureSource = Pick<Lattices, 'listFeatures'>;

/** The sources of word encodings. A model that does not use one of the two leaves it out. */
export interface Encodings {
  vectors?: WordVectors | undefined;
  lattices?: FeatureSource | undefined;
}

/** Each side runs from the target outwards. */
export type Words<Word = number> = Record<Side, Word[]>;

export interface Table {
  width: number;
  values: Float32Array;
}

export interface Tables {
  sentences: Words[];
  vectors: Table | undefined;
  /** A 1 for each feature that some analysis of the word has. */
  lattices: Table | undefined;
}

/** Punctuation counts as a word, and so does a prefix that is glued to the target. */
export function splitSides({ before, after }: Context): Words<string> {
  return { before: tokenize(before).reverse(), after: tokenize(after) };
}

export function buildTables(contexts: readonly Context[], { vectors, lattices }: Encodings): Tables {
  const words: string[] = [];
  const intern = memoize((word) => words.push(word) - 1);
  const sentences = contexts
    .map(splitSides)
    .map(({ before, after }) => ({ before: before.map(intern), after: after.map(intern) }));
  return {
    sentences,
    vectors: vectors && buildVectorTable(words, vectors),
    lattices: lattices && buildLatticeTable(words, lattices, sentences),
  };
}

/** A word with no vector gets zeros. */
function buildVectorTable(words: string[], { dimensions, byWord }: WordVectors): Table {
  const values = new Float32Array(words.length * dimensions);
  words.forEach((word, row) => values.set(byWord.get(word) ?? [], row * dimensions));
  const known = words.filter((word) => byWord.has(word)).length;
  const length = Math.sqrt(sum(values.map((value) => value * value)) / known) || 1;
  return { width: dimensions, values: values.map((value) => (value * VECTOR_LENGTH) / length) };
}

function buildLatticeTable(words: string[], source: FeatureSource, sentences: readonly Words[]): Table {
  const lattices = words.map((word) => source.listFeatures(word));
  const counts = new Map<string, number>();
  for (const row of sentences.flatMap(({ before, after }) => [...before, ...after]))
    for (const feature of lattices[row]!) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, LATTICE_FEATURES);
  const columns = new Map(commonest.map(([feature], column) => [feature, column]));
  const values = new Float32Array(lattices.length * LATTICE_FEATURES);
  lattices.forEach((features, row) => {
    for (const column of features.flatMap((feature) => columns.get(feature) ?? []))
      values[row * LATTICE_FEATURES + column] = 1;
  });
  return { width: LATTICE_FEATURES, values };
}
