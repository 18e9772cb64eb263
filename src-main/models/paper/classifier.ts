// Cross-validates one of the paper's six models: a network for each fold, trained on the other folds.
import type { Probabilities } from '../../concepts/index.ts';
import type { WordVectors } from '../../formats/word-vectors/file.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { chunks } from '../../util/chunks.ts';
import { listLabelledDigits, toClasses, toProbabilities, type Example } from '../linear/cross-validation.ts';
import { computeFold } from '../linear/folds.ts';
import { waitForAll, type ModelRun } from '../run.ts';
import type { OutOfFoldClassifier } from '../voters.ts';
import { PAPER_MODELS } from './models.ts';
import { buildTables, splitSides, type Encodings } from './tables.ts';
import type { TrainingTask } from './train.ts';

/** Each of these folds is two of the linear classifier's ten. */
export const PAPER_FOLDS = 5;
/** With fewer validation sentences early stopping would be noise, so they are used for training. */
const MIN_VALIDATION = 20;
const WORDS_PER_TASK = 4096;

export function buildPaperClassifier(model: string, encodings: Encodings): OutOfFoldClassifier {
  return async (run, examples) => {
    const digits = listLabelledDigits(examples);
    if (digits.length < 2) {
      run.done++;
      return null;
    }
    const votes = new Array<Probabilities>(examples.length);
    const tasks = await buildTrainingTasks(run, model, encodings, examples);
    const folds = tasks.map(async (task) => {
      if (task.test.length > 0) {
        const { probabilities } = await run.compute('trainNetwork', task);
        task.test.forEach((row, at) => (votes[row] = toProbabilities(digits, probabilities[at]!)));
      }
      run.done += 1 / PAPER_FOLDS;
    });
    await waitForAll(folds);
    return { model, votes };
  };
}

/** Each fold's training, validation and test rows. The classes are the labelled analyses, by rising digit. */
export async function buildTrainingTasks(
  run: ModelRun,
  model: string,
  { vectors, lattices }: Encodings,
  examples: readonly Example[],
): Promise<TrainingTask[]> {
  const architecture = PAPER_MODELS.get(model)!;
  const contexts = examples.map(({ context }) => context);
  const { encoding } = architecture;
  const tables = buildTables(contexts, {
    vectors: encoding === 'lattice' ? undefined : (vectors ?? (await embedWords(run, contexts))),
    lattices: encoding === 'word2vec' ? undefined : lattices,
  });
  const digits = listLabelledDigits(examples);
  const labels = toClasses(examples, digits);
  const tenths = contexts.map(computeFold);
  const rows = [...examples.keys()];

  return Array.from({ length: PAPER_FOLDS }, (_, fold) => {
    const isTest = (row: number): boolean => tenths[row]! % PAPER_FOLDS === fold;
    const known = rows.filter((row) => !isTest(row) && labels[row]! >= 0);
    const heldOut = known.filter((row) => tenths[row] === fold + 1);
    const validation = heldOut.length < MIN_VALIDATION ? [] : heldOut;
    return {
      architecture,
      tables,
      labels,
      classes: digits.length,
      training: known.filter((row) => validation.length === 0 || tenths[row] !== fold + 1),
      validation,
      test: rows.filter(isTest),
      stopFlag: run.stopFlag,
    };
  });
}

async function embedWords(run: ModelRun, contexts: readonly Context[]): Promise<WordVectors> {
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
