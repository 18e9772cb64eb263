// The paper's six classifiers on challenge-2020, beside the lexical and the built-in one, on one 80/20 split
// of each homograph: the first of the five folds that `classify` uses. It computes on one thread.
//
//   node bench/paper/table.ts [MODEL...] [--checkpoint FILE] [--vectors FILE] [--lattices FILE...]
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { Argument, program } from '@commander-js/extra-typings';
import { sum } from 'd3-array';
import { computeFold } from '../../src-main/models/linear/folds.ts';
import { buildTrainingTasks, PAPER_FOLDS } from '../../src-main/models/paper/classifier.ts';
import { readEncodings } from '../../src-main/models/paper/encodings.ts';
import { PAPER_MODELS } from '../../src-main/models/paper/models.ts';
import { train } from '../../src-main/models/paper/train.ts';
import { BUILT_IN, LEXICAL } from '../../src-main/models/registry.ts';
import { withModels, type ModelRun } from '../../src-main/models/run.ts';
import { buildScorer, trainClassifier } from '../../src-main/models/trained-classifier.ts';
import { scoreAnalyses } from '../../src-main/stats/f1.ts';
import { argmax } from '../../src-main/stats/vectors.ts';
import { report, round, timed } from '../accuracy/measures.ts';
import { dataPath, readChallengeSet, type ChallengeHomograph } from '../data.ts';

const MODELS = [LEXICAL, BUILT_IN, ...PAPER_MODELS.keys()];
const command = program
  .addArgument(new Argument('[models...]').choices(MODELS).default(MODELS))
  .option('--checkpoint <file>', 'keep each result here, and go on from those that it holds')
  .option('--vectors <file>', "in place of the built-in model's")
  .option('--lattices <files...>', "in place of YAP's ambiguous lattices and all of morphology/")
  .parse();
const [models] = command.processedArgs;
const {
  checkpoint,
  vectors,
  lattices = [dataPath('yap', 'dev_hebtb.lattices'), dataPath('morphology')],
} = command.opts();

interface Result {
  model: string;
  homograph: string;
  f1: number;
  epochs: number;
  cpu: number;
}

const homographs = readChallengeSet('challenge-2020');
const contexts = homographs.flatMap(({ examples }) => examples.map(({ context }) => context));
const encodings = await readEncodings('bilstm-both', { vectors, lattices }, contexts, () => undefined);
report('Share of the Hebrew words that are covered', { words: encodings.coverage });

const results =
  checkpoint && existsSync(checkpoint)
    ? readFileSync(checkpoint, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line) as Result)
    : [];
const resultOf = (name: string, form: string): Result | undefined =>
  results.find(({ model, homograph }) => model === name && homograph === form);

type Trainer = () => { probabilities: ArrayLike<number>[]; epochs: number };

/** Learns from the 80%, and gives the probabilities on the rest. */
async function trainerOf(run: ModelRun, model: string, { examples }: ChallengeHomograph): Promise<Trainer> {
  if (PAPER_MODELS.has(model)) {
    const [task] = await buildTrainingTasks(run, model, encodings, examples);
    if (task) return () => train(task);
  }
  const vectors = await run.loadVectors(
    model,
    examples.map(({ context }) => context),
  );
  return () => {
    const hidden = examples.map((example) => (isTested(example) ? { ...example, label: null } : example));
    const classifier = trainClassifier({ examples: hidden, vectors });
    if (!classifier) throw new Error('A homograph lacks an analysis.');
    const score = buildScorer(classifier);
    const probabilities = examples.flatMap((example, row) =>
      isTested(example) ? [score(example.context, vectors?.[row])] : [],
    );
    return { probabilities, epochs: 0 };
  };
}

function isTested({ context }: ChallengeHomograph['examples'][number]): boolean {
  return computeFold(context) % PAPER_FOLDS === 0;
}

await withModels(
  () => undefined,
  async (run) => {
    for (const model of models) {
      for (const homograph of homographs.filter(({ form }) => !resultOf(model, form))) {
        const { result, cpu } = timed(await trainerOf(run, model, homograph));
        const pairs = homograph.examples
          .filter(isTested)
          .map(({ label }, at) => ({ label, answer: argmax(result.probabilities[at] ?? []) + 1 }));
        const f1 = scoreAnalyses(homograph.digits, pairs).macroF1;
        results.push({ model, homograph: homograph.form, f1, epochs: result.epochs, cpu });
        if (checkpoint) appendFileSync(checkpoint, `${JSON.stringify(results.at(-1))}\n`);
      }
    }
  },
);

const mean = (values: readonly number[]): number => sum(values) / values.length;
const column = (model: string, field: 'f1' | 'epochs' | 'cpu'): number[] =>
  homographs.map(({ form }) => resultOf(model, form)?.[field] ?? NaN);
const byModel = <Value>(valueOf: (model: string) => Value): Record<string, Value> =>
  Object.fromEntries(models.map((model) => [model, valueOf(model)]));

report(`Macro F1 on ${sum(homographs.map(({ examples }) => examples.filter(isTested).length))} sentences`, {
  ...Object.fromEntries(
    homographs.map(({ form }, at) => [form, byModel((model) => round(column(model, 'f1')[at] ?? NaN, 3))]),
  ),
  mean: byModel((model) => round(mean(column(model, 'f1')), 4)),
  epochs: byModel((model) => round(mean(column(model, 'epochs')), 1)),
  'CPU seconds': byModel((model) => round(sum(column(model, 'cpu')))),
});

const CONTRASTS = [
  ...['word2vec', 'lattice', 'both'].map((encoding) => [`bilstm-${encoding}`, `concat-${encoding}`]),
  ...['concat', 'bilstm'].flatMap((reader) => [
    [`${reader}-word2vec`, `${reader}-lattice`],
    [`${reader}-both`, `${reader}-word2vec`],
  ]),
  ...Array.from(PAPER_MODELS.keys(), (model) => [BUILT_IN, model]),
].filter((pair) => pair.every((model) => models.includes(model)));

report(
  'Differences in F1, paired by homograph',
  Object.fromEntries(
    CONTRASTS.map(([first = '', second = '']) => {
      const others = column(second, 'f1');
      const gains = column(first, 'f1').map((f1, at) => f1 - (others[at] ?? NaN));
      const variance = sum(gains.map((gain) => (gain - mean(gains)) ** 2)) / (gains.length - 1);
      return [
        `${first} over ${second}`,
        {
          mean: round(mean(gains), 4),
          'standard error': round(Math.sqrt(variance / gains.length), 4),
          ahead: gains.filter((gain) => gain > 0).length,
          behind: gains.filter((gain) => gain < 0).length,
        },
      ];
    }),
  ),
);
