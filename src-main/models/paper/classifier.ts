// One of the paper's six as a classifier: a network for each fold, trained on the others.
import { chunks } from '../../util/chunks.ts';
import type { Digit, Probabilities } from '../../concepts/index.ts';
import type { WordVectors } from '../../formats/word-vectors/read.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { computeFold } from '../linear/folds.ts';
import type { Example } from '../linear/cross-validation.ts';
import type { OutOfFoldClassifier } from '../voters.ts';
import type { ModelRun } from '../run.ts';
import { PAPER_MODELS } from './models.ts';
import { buildTables, splitSides, type Encodings } from './tables.ts';
import type { TrainingTask } from './train.ts';

/** Each holds two of the other classifiers' ten. */
export const PAPER_FOLDS = 5;
/** With fewer, the choice of an epoch would be chance, and the sentences are better learnt from. */
const MIN_VALIDATION = 20;
const WORDS_PER_TASK = 4096;

export function buildPaperClassifier(model: string, encodings: Encodings): OutOfFoldClassifier {
  return async (run, examples) => {
    const digits = digitsOf(examples);
    if (digits.length < 2) {
      run.done++;
      return null;
    }
    const votes = new Array<Probabilities>(examples.length);
    const lessons = await buildTrainingTasks(run, model, encodings, examples);
    const folds = lessons.map(async (lesson) => {
      const { chances } =
        lesson.asked.length > 0 ? await run.compute('trainNetwork', lesson) : { chances: [] };
      lesson.asked.forEach((row, at) => {
        votes[row] = Object.fromEntries(digits.map((digit, k) => [digit, chances[at]![k]!]));
      });
      run.done += 1 / PAPER_FOLDS;
    });
    await Promise.allSettled(folds);
    await Promise.all(folds);
    return { model, votes };
  };
}

/** What each fold's network learns from, and is asked. Its classes are the labelled analyses, by rising digit. */
export async function buildTrainingTasks(
  run: ModelRun,
  model: string,
  { vectors, lattices }: Encodings,
  examples: readonly Example[],
): Promise<TrainingTask[]> {
  const design = PAPER_MODELS.get(model)!;
  const contexts = examples.map(({ context }) => context);
  const tables = buildTables(contexts, {
    vectors: design.encoding === 'lattice' ? undefined : (vectors ?? (await builtInVectors(run, contexts))),
    lattices: design.encoding === 'word2vec' ? undefined : lattices,
  });
  const digits = digitsOf(examples);
  const labels = examples.map(({ label }) => (label === null ? -1 : digits.indexOf(label)));
  const tenths = contexts.map(computeFold);
  const rows = [...examples.keys()];

  return Array.from({ length: PAPER_FOLDS }, (_, fold) => {
    const isAsked = (row: number): boolean => tenths[row]! % PAPER_FOLDS === fold;
    const known = rows.filter((row) => !isAsked(row) && labels[row]! >= 0);
    const slice = known.filter((row) => tenths[row] === fold + 1);
    const validation = slice.length < MIN_VALIDATION ? [] : slice;
    return {
      design,
      tables,
      labels,
      classes: digits.length,
      training: known.filter((row) => validation.length === 0 || tenths[row] !== fold + 1),
      validation,
      asked: rows.filter(isAsked),
      stopFlag: run.stopFlag,
    };
  });
}

function digitsOf(examples: readonly Example[]): Digit[] {
  return [...new Set(examples.flatMap(({ label }) => label ?? []))].sort((a, b) => a - b);
}

async function builtInVectors(run: ModelRun, contexts: readonly Context[]): Promise<WordVectors> {
  // The targets too, so that there is a word even where no sentence has another.
  const words = new Set(
    contexts.flatMap((context) => [context.target, ...Object.values(splitSides(context)).flat()]),
  );
  const byWord = new Map<string, Float32Array>();
  let dimensions = 0;
  for (const some of chunks([...words], WORDS_PER_TASK)) {
    const vectors = await run.compute('embedWords', some);
    some.forEach((word, at) => byWord.set(word, vectors[at]!));
    dimensions = vectors[0]!.length;
  }
  return { dimensions, byWord };
}
