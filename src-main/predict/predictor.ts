import { sum } from 'd3-array';
import { nameAnswer } from '../concepts/index.ts';
import { prependPrefixMarks, alignMarks, insertMarks } from '../hebrew/align-marks.ts';
import { loadBuiltInModel, type BuiltInModel } from '../models/built-in/index.ts';
import { buildScorer, adjustToPriors, type Scorer } from '../models/trained-classifier.ts';
import { argmax } from '../stats/vectors.ts';
import { OTHER, type Classifier, type ClassifierSource } from './classifier.ts';
import { indexSpellings, findTargets, type Spellings, type Target } from './targets.ts';
import type { Prediction, PredictOptions } from './views.ts';

/** Conjunctions go before any word and change none of its readings, unlike the article and the prepositions. */
const CONJUNCTION = /^ו?(?:כ?ש)?$/;
/** Probabilities are rounded to multiples of 1 / STEPS. */
const STEPS = 10_000;
/** A generous bound on the relative change of a probability between inference batches. A vector moves by about 1e-7. */
const NOISE = 2e-5;

type LoadedClassifier = Classifier & { score: Scorer };
type Task = Target & { line: number; classifier: LoadedClassifier };

/** A line's predictions depend on that line alone, and their offsets are in its UTF-16 units. */
export type PredictLines = (lines: readonly string[]) => Promise<Prediction[][]>;

/** Chooses analyses, on the calling thread. It loads a classifier, and the built-in model, when first needed. */
export class Predictor {
  readonly #source: ClassifierSource;
  readonly #spellings: Spellings;
  /** Null for a homograph that has no classifier. */
  readonly #loaded = new Map<string, LoadedClassifier | null>();
  #builtIn: Promise<BuiltInModel> | undefined;

  constructor(source: ClassifierSource) {
    this.#source = source;
    this.#spellings = indexSpellings(source.homographs);
  }

  /** The homographs found so far that have no classifier. */
  get skipped(): string[] {
    return [...this.#loaded].flatMap(([homograph, loaded]) => (loaded ? [] : homograph));
  }

  /** Null for a homograph that has none, or that no prediction has yet needed. */
  readonly classifierOf = (homograph: string): Classifier | null => this.#loaded.get(homograph) ?? null;

  withOptions({ minConfidence = 0, ratio = true, prefixes = false }: PredictOptions = {}): PredictLines {
    if (!(minConfidence >= 0 && minConfidence <= 1))
      throw new RangeError('minConfidence must be from 0 to 1.');
    return async (lines) => {
      const tasks = await this.#findTasks(lines, prefixes);
      const vectors = await this.#encodeTasks(tasks);
      const predictions = lines.map((): Prediction[] => []);
      for (const task of tasks) {
        const { line, start, end } = task;
        let probabilities = computeProbabilities(task, vectors.get(task), ratio);
        // A vector's last bits depend on its inference batch. Encoded alone, they never vary.
        if (isNearRoundingBoundary(probabilities))
          probabilities = computeProbabilities(task, (await this.#encodeTasks([task])).get(task), ratio);
        const prediction = toPrediction(task, lines[line]?.slice(start, end) ?? '', probabilities);
        predictions[line]?.push(applyThreshold(prediction, minConfidence));
      }
      return predictions;
    };
  }

  async close(): Promise<void> {
    const loading = this.#builtIn;
    this.#builtIn = undefined;
    await loading?.then(
      (model) => model.release(),
      () => undefined,
    );
  }

  async #findTasks(lines: readonly string[], takesConjunctions: boolean): Promise<Task[]> {
    const targets = lines.flatMap((text, line) =>
      findTargets(text, this.#spellings).map((target) => ({ ...target, line })),
    );
    const homographs = new Set(targets.map(({ homograph }) => homograph));
    const missing = [...homographs].filter((form) => !this.#loaded.has(form));
    const classifiers = missing.length > 0 ? await this.#source.loadClassifiers(missing) : [];
    for (const form of missing) {
      const classifier = classifiers.find(({ homograph }) => homograph === form);
      this.#loaded.set(form, classifier ? { ...classifier, score: buildScorer(classifier.trained) } : null);
    }
    return targets.flatMap((target) => {
      const { homograph, prefix, context } = target;
      const classifier = this.#loaded.get(homograph);
      if (!classifier) return [];
      if (prefix === '' || classifier.prefixes.includes(prefix)) return { ...target, classifier };
      if (!takesConjunctions || !CONJUNCTION.test(prefix)) return [];
      // The classifier has never seen the prefix, so it is left out.
      const before = context.before.slice(0, -prefix.length);
      return { ...target, classifier, context: { ...context, before } };
    });
  }

  async #encodeTasks(tasks: readonly Task[]): Promise<Map<Task, Float32Array | undefined>> {
    const needingVectors = tasks.filter(({ classifier }) => classifier.trained.dimensions > 0);
    if (needingVectors.length === 0) return new Map();
    const model = await (this.#builtIn ??= loadBuiltInModel());
    const vectors = await model.encode(needingVectors.map(({ context }) => context));
    return new Map(needingVectors.map((task, index) => [task, vectors[index]]));
  }
}

function computeProbabilities(
  { classifier, context }: Task,
  vector: Float32Array | undefined,
  ratio: boolean,
): Float64Array {
  const { score, trained, naturalShares } = classifier;
  const asTrained = score(context, vector);
  return ratio && naturalShares ? adjustToPriors(asTrained, trained.shares, naturalShares) : asTrained;
}

/** Whether a slight change could round a probability the other way, or put another analysis first. */
function isNearRoundingBoundary(probabilities: Float64Array): boolean {
  const [first = 0, ...others] = probabilities.map((value) => value * STEPS).sort((a, b) => b - a);
  return others.some((steps) => Math.min(first - steps, Math.abs((steps % 1) - 0.5)) < NOISE * steps);
}

function toPrediction(
  { classifier, prefix, start, end }: Task,
  word: string,
  probabilities: Float64Array,
): Prediction {
  const { homograph, analyses, trained } = classifier;
  const names = trained.digits.map((digit) => nameAnswer(digit === OTHER ? 'other' : digit, analyses));
  const best = argmax(probabilities);
  const rounded = roundProbabilities(probabilities, best);
  const analysis = names[best] ?? 'other';
  const marks = alignMarks(homograph, analysis);
  return {
    start,
    end,
    word,
    pointed: marks ? insertMarks(word, prependPrefixMarks(prefix, marks)) : word,
    homograph,
    analysis,
    confidence: rounded[best] ?? 0,
    probabilities: Object.fromEntries(names.map((name, k) => [name, rounded[k] ?? 0])),
  };
}

/** The rounded probabilities still sum to 1, and none becomes 0. */
function roundProbabilities(probabilities: Float64Array, best: number): number[] {
  const steps = Array.from(probabilities, (probability, k) =>
    k === best ? 0 : Math.max(1, Math.round(probability * STEPS)),
  );
  return steps.with(best, STEPS - sum(steps)).map((count) => count / STEPS);
}

function applyThreshold(prediction: Prediction, minConfidence: number): Prediction {
  if (prediction.confidence >= minConfidence) return prediction;
  return { ...prediction, pointed: prediction.word, analysis: null };
}

/** The text that the predictions were made on, with their words pointed. */
export function applyPredictions(text: string, predictions: readonly Prediction[]): string {
  let [result, done] = ['', 0];
  for (const { start, end, pointed } of predictions)
    [result, done] = [result + text.slice(done, start) + pointed, end];
  return result + text.slice(done);
}

export async function withPredictor<Result>(
  source: ClassifierSource,
  use: (predictor: Predictor) => Promise<Result>,
): Promise<Result> {
  const predictor = new Predictor(source);
  try {
    return await use(predictor);
  } finally {
    await predictor.close();
  }
}
