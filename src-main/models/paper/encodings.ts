// Reads the user's vectors and lattices, once for a whole run.
import { sum } from 'd3-array';
import type { WordVectors } from '../../formats/word-vectors/file.ts';
import { readWordVectors } from '../../formats/word-vectors/read.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { InputError, UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { isHebrew, normalizeSpelling } from '../built-in/tokens.ts';
import type { Coverage } from '../reports.ts';
import { Lattices } from './lattices.ts';
import { PAPER_MODELS } from './models.ts';
import { splitSides, type Encodings } from './tables.ts';

export interface WordFiles {
  vectors?: string | undefined;
  lattices?: readonly string[] | undefined;
}

const usesEncoding = (model: string, kind: 'word2vec' | 'lattice'): boolean =>
  [kind, 'both'].includes(PAPER_MODELS.get(model)?.encoding ?? '');

/** Refuses a file that the model would ignore, since the user would believe that it had an effect. */
export function refuseUnusedFiles(model: string, { vectors, lattices = [] }: WordFiles): void {
  const listUsers = (kind: 'word2vec' | 'lattice') =>
    [...PAPER_MODELS.keys()].filter((name) => usesEncoding(name, kind));
  if (PAPER_MODELS.has(model)) return;
  if (vectors !== undefined)
    throw new UserError(say`${model} reads no word vectors. These do: ${listUsers('word2vec').join(', ')}.`);
  if (lattices.length > 0)
    throw new UserError(say`${model} reads no lattices. These do: ${listUsers('lattice').join(', ')}.`);
}

/** Reads only the files that the model uses, and of the vectors only those of the contexts' words. */
export async function readEncodings(
  model: string,
  files: WordFiles,
  contexts: Iterable<Context>,
  report: ReportProgress,
): Promise<Encodings & { coverage: Coverage }> {
  if (usesEncoding(model, 'lattice') && !files.lattices?.length) {
    throw new UserError(
      say`${model} needs to know each word's possible analyses. Give it YAP's lattices, or a lexicon (UniMorph tables or a CoNLL-U treebank), with --lattices FILE.`,
    );
  }
  const counts = new Map<string, number>();
  for (const context of contexts) {
    const { before, after } = splitSides(context);
    for (const word of [...before, ...after]) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const hebrew = [...counts].filter(([word]) => isHebrew(word));
  const coverage: Coverage = {};
  const measure = (kind: keyof Coverage, known: Pick<Lattices, 'has'>, paths: readonly string[]): void => {
    if (hebrew.length === 0) return;
    const share =
      sum(hebrew, ([word, count]) => (known.has(word) ? count : 0)) / sum(hebrew, ([, count]) => count);
    if (share === 0)
      throw new InputError(paths.join(', '), null, say`none of the sentences' Hebrew words is there`);
    coverage[kind] = share;
  };

  let lattices: Lattices | undefined;
  if (usesEncoding(model, 'lattice') && files.lattices) {
    lattices = new Lattices(files.lattices, report);
    measure('lattices', lattices, files.lattices);
  }
  let vectors: WordVectors | undefined;
  if (usesEncoding(model, 'word2vec') && files.vectors !== undefined) {
    const read = await readWordVectors(files.vectors, new Set(counts.keys()), normalizeSpelling, report);
    measure('vectors', read.listed, [files.vectors]);
    vectors = read;
  }
  return { vectors, lattices, coverage };
}
