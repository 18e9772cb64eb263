// A word's morphological lattice, as the features of all its possible analyses, from the user's files.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'd3-array';
import { openInput } from '../../formats/input.ts';
import { readLexicon, type LexicalAnalysis } from '../../formats/lexicon/read.ts';
import { isHidden } from '../../formats/names.ts';
import { listPaths, readLattices, type Edge } from '../../formats/parser-output/yap.ts';
import { readTextChunks } from '../../formats/text.ts';
import { isPrefix } from '../../hebrew/words.ts';
import { normalizeLetters, reconstructSpelling } from '../../parsers/letters.ts';
import { findAffixes, buildParse, type Parse } from '../../parsers/parse.ts';
import { toUniversalFeatures } from '../../parsers/universal-dependencies.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { isHebrew } from '../built-in/tokens.ts';

type Analysis = Pick<Parse, 'prefixes' | 'partOfSpeech' | 'features' | 'hasSuffix'>;

/** A line of YAP's begins with two node numbers. */
const YAP = /^\s*\d+\t\d+\t/;
const SENTENCES_PER_REPORT = 200;
const MAX_PREFIX = 5;
const MIN_STEM = 2;

/** A word's analyses do not depend on its sentence, so a lattice from any text serves wherever the word occurs. */
export class Lattices {
  /** By a word's letters: the features of its analyses with no prefix, which can take one, and of the others. */
  readonly #bare = new Map<string, Set<string>>();
  readonly #prefixed = new Map<string, Set<string>>();

  /** Each file holds YAP's lattices or a lexicon. A folder stands for the files in it. */
  constructor(given: readonly string[], report: ReportProgress) {
    const paths = given.flatMap(listFiles);
    paths.forEach((path, index) => {
      const tick = (): void => report('reading', index, paths.length);
      tick();
      const pieces = readTextChunks(openInput(path));
      const [start = ''] = pieces;
      if (YAP.test(start)) this.#addYap(path, splitLines(pieces), tick);
      else this.#addLexicon(path);
    });
  }

  /** Whether the files give the word an analysis, as it is or after a prefix. */
  has(word: string): boolean {
    return this.#listKnownFeatures(word).length > 0;
  }

  /** A word that the files lack gets only the features of its possible prefixes. */
  listFeatures(word: string): string[] {
    if (/^\d/.test(word)) return ['NUM'];
    if (!isHebrew(word)) return [/^[a-z]/i.test(word) ? 'Latin' : `Mark=${word[0]}`];
    const features = this.#listKnownFeatures(word);
    if (features.length > 0) return [...new Set(features)];
    const prefixes = listPrefixSplits(word).flatMap(([prefix]) => listPrefixFeatures(prefix));
    return [...new Set(['Unknown', ...prefixes])];
  }

  #listKnownFeatures(word: string): string[] {
    const letters = normalizeLetters(word);
    const bare = this.#bare.get(letters);
    return [
      ...(bare ? ['Prefix=None', ...bare] : []),
      ...(this.#prefixed.get(letters) ?? []),
      ...listPrefixSplits(letters).flatMap(([prefix, stem]) => {
        const features = this.#bare.get(stem);
        return features ? [...listPrefixFeatures(prefix), ...features] : [];
      }),
    ];
  }

  #addYap(path: string, lines: Iterable<string>, tick: () => void): void {
    const seen = new Set<string>();
    let sentences = 0;
    for (const tokens of readLattices(path, lines)) {
      if (++sentences % SENTENCES_PER_REPORT === 0) tick();
      for (const token of tokens) {
        const signature = token.edges.map(({ form, tag, features }) => [form, tag, features]).join();
        if (seen.has(signature)) continue;
        seen.add(signature);
        const paths = listPaths(token);
        const word = recoverWord(paths);
        if (word) for (const edges of paths) this.#add(word, buildParse(edges, word));
      }
    }
  }

  #addLexicon(path: string): void {
    for (const [word, analyses] of readLexicon([path]))
      for (const analysis of analyses) this.#add(word, toAnalysis(analysis));
  }

  #add(word: string, { prefixes, partOfSpeech, features, hasSuffix }: Analysis): void {
    const byWord = prefixes.length === 0 ? this.#bare : this.#prefixed;
    const letters = normalizeLetters(word);
    const known = byWord.get(letters) ?? new Set();
    const suffix = hasSuffix ? ['Suffix'] : [];
    for (const feature of [...listPrefixFeatures(prefixes.join('')), partOfSpeech, ...features, ...suffix])
      known.add(feature);
    byWord.set(letters, known);
  }
}

function listFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !isHidden(name));
  return names.sort().map((name) => join(path, name));
}

function* splitLines(pieces: Iterable<string>): Generator<string> {
  let rest = '';
  for (const piece of pieces) {
    const lines = (rest + piece).split('\n');
    rest = lines.pop()!;
    yield* lines;
  }
  yield rest;
}

/** YAP's files hold morphemes and no tokens. The analysis with the fewest, and no cut-off suffix, spells the word. */
function recoverWord(paths: readonly Edge[][]): string | undefined {
  return paths
    .toSorted((a, b) => a.length - b.length)
    .map((morphemes) => reconstructSpelling({ form: null, morphemes }))
    .find(({ isPartial }) => !isPartial)?.spellings[0];
}

function toAnalysis({ partOfSpeech, features, segments }: LexicalAnalysis): Analysis {
  const { prefixes, hasSuffix } = findAffixes(segments);
  return {
    prefixes: segments.slice(0, prefixes),
    partOfSpeech,
    features: features.flatMap(toUniversalFeatures),
    hasSuffix: hasSuffix || features.includes('Poss=Yes'),
  };
}

function listPrefixSplits(word: string): [prefix: string, stem: string][] {
  return range(1, Math.min(MAX_PREFIX, word.length - MIN_STEM) + 1)
    .filter((cut) => isPrefix(word.slice(0, cut)))
    .map((cut) => [word.slice(0, cut), word.slice(cut)]);
}

function listPrefixFeatures(prefix: string): string[] {
  return Array.from(prefix.matchAll(/כש|./g), ([particle]) => `Prefix=${particle}`);
}
