// The context classifier and the diacritizers on the challenge sets, beside the lexical classifier.
// It runs the app's own workers and vector cache, so a second run encodes nothing.
//
//   node bench/models/accuracy.ts [f1] [diacritizer] [planted] [few] [--encoder ID] [--diacritizer ID] [--every N]
import { Argument, Option, program } from '@commander-js/extra-typings';
import { sum } from 'd3-array';
import type { Analysis, Digit, Probabilities } from '../../src-main/concepts/index.ts';
import { forEachConcurrently } from '../../src-main/jobs/pool.ts';
import { RiskModel } from '../../src-main/learning/risk-model.ts';
import { BUILT_IN, LEXICAL } from '../../src-main/models/registry.ts';
import { withModels, type ModelRun } from '../../src-main/models/run.ts';
import { scoreAnalyses } from '../../src-main/stats/f1.ts';
import { argmax } from '../../src-main/stats/vectors.ts';
import { byHalf, calibrationBands, recallAtTop, report, type Outcome } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import { vote } from '../accuracy/simulation.ts';
import { CHALLENGE_SETS, readChallengeSet, type ChallengeHomograph, type ChallengeSet } from '../data.ts';
import { PLANTINGS } from './plantings.ts';

const PARTS = ['f1', 'diacritizer', 'planted', 'few'] as const;
const command = program
  .addArgument(new Argument('[parts...]').choices(PARTS).default(PARTS))
  .option('--encoder <id>', 'also with this installed encoder')
  .option('--diacritizer <id>', 'also this installed diacritizer')
  .option('--every <n>', 'only every Nth homograph', Number, 1)
  .addOption(
    new Option('--planting <kinds...>').choices(Object.keys(PLANTINGS) as (keyof typeof PLANTINGS)[]),
  )
  .parse();
const options = command.opts();

const CLASSIFIERS: Record<string, string[]> = {
  [LEXICAL]: [LEXICAL],
  [BUILT_IN]: [BUILT_IN],
  ...(options.encoder && { [`with ${options.encoder}`]: [BUILT_IN, options.encoder] }),
};

const homographsOf = (set: ChallengeSet): ChallengeHomograph[] =>
  readChallengeSet(set).filter((_, index) => index % options.every === 0);
const contextsOf = ({ examples }: ChallengeHomograph) => examples.map(({ context }) => context);
const analysesOf = (homograph: ChallengeHomograph): Analysis[] =>
  homograph.pointed.map((pointed, k) => ({ digit: k + 1, pointed, gloss: null }));
const answerOf = (chances: Probabilities | undefined): Digit => argmax(Object.values(chances ?? {})) + 1;
const mean = (values: readonly number[]): number => sum(values) / values.length;

async function eachOf<Result>(
  homographs: readonly ChallengeHomograph[],
  measure: (homograph: ChallengeHomograph, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results = new Array<Result>(homographs.length);
  await forEachConcurrently(
    [...homographs.entries()],
    async ([index, homograph]) => void (results[index] = await measure(homograph, index)),
  );
  return results;
}

async function classify(
  run: ModelRun,
  homograph: ChallengeHomograph,
  models: string[],
  labels: readonly (Digit | null)[],
): Promise<Probabilities[]> {
  const contexts = contextsOf(homograph);
  const fit = await run.classify(
    contexts.map((context, i) => ({ context, label: labels[i] ?? null })),
    models,
  );
  return fit?.votes ?? [];
}

const diacritize = (run: ModelRun, homograph: ChallengeHomograph, model: string): Promise<Probabilities[]> =>
  run.diacritize(model, contextsOf(homograph), analysesOf(homograph));

function f1Of(
  { digits, examples }: ChallengeHomograph,
  votes: readonly Probabilities[],
  isScored: (i: number) => boolean = () => true,
): number {
  return scoreAnalyses(
    digits,
    examples.flatMap(({ label }, i) => (isScored(i) ? [{ label, answer: answerOf(votes[i]) }] : [])),
  ).macroF1;
}

async function reportScores(
  title: string,
  set: ChallengeSet,
  rows: [string, (homograph: ChallengeHomograph, index: number) => Promise<number>][],
): Promise<void> {
  const homographs = homographsOf(set);
  const table: Record<string, object> = {};
  for (const [name, score] of rows) table[name] = byHalf(await eachOf(homographs, score), mean);
  report(`${title}, ${homographs.length} homographs of ${set}`, table);
}

const parts: Record<(typeof PARTS)[number], (run: ModelRun) => Promise<void>> = {
  async f1(run) {
    for (const set of CHALLENGE_SETS) {
      await reportScores(
        'Classifier macro F1',
        set,
        Object.entries(CLASSIFIERS).map(([name, models]) => [
          name,
          async (homograph) =>
            f1Of(
              homograph,
              await classify(
                run,
                homograph,
                models,
                homograph.examples.map(({ label }) => label),
              ),
            ),
        ]),
      );
    }
  },

  async diacritizer(run) {
    const models = [BUILT_IN, ...(options.diacritizer ? [options.diacritizer] : [])];
    await reportScores(
      'Diacritizer macro F1, no labels used',
      'challenge-2023',
      models.map((model) => [
        model,
        async (homograph) => f1Of(homograph, await diacritize(run, homograph, model)),
      ]),
    );
  },

  async planted(run) {
    const homographs = homographsOf('challenge-2023');
    const table: Record<string, object> = {};
    for (const kind of options.planting ?? (Object.keys(PLANTINGS) as (keyof typeof PLANTINGS)[])) {
      const planted = homographs.map((homograph, index) => PLANTINGS[kind](homograph, seededRandom(index)));
      for (const name of [BUILT_IN, ...(options.encoder ? [options.encoder] : [])]) {
        const outcomes = await eachOf(homographs, async (homograph, index): Promise<Outcome[]> => {
          const labels = planted[index] ?? [];
          const riskModel = await RiskModel.prepare(run, {
            analyses: analysesOf(homograph),
            sentences: homograph.examples.map(({ context }, i) => ({
              context,
              votes: [vote('gold', 'gold', labels[i] ?? 'unsure')],
            })),
            models: { encoder: name, sources: [] },
          });
          const { assessments } = await riskModel.estimate(
            run,
            labels.map(() => null),
          );
          return assessments.map(({ risk }, i) => ({
            risk,
            wrong: labels[i] !== homograph.examples[i]?.label,
          }));
        });
        table[`${kind}: ${name}`] = byHalf(outcomes, (some) => recallAtTop(some.flat()));
        if (kind === 'random')
          report(`Risk against random planted errors: ${name}`, calibrationBands(outcomes.flat()));
      }
    }
    report(
      `Planted errors that the riskiest 5% holds, ${homographs.length} homographs of challenge-2023`,
      table,
    );
  },

  async few(run) {
    const rows = [5, 25, 100].flatMap((size) =>
      Object.entries(CLASSIFIERS).map(([name, models]): Parameters<typeof reportScores>[2][number] => [
        `${size} of each: ${name}`,
        async (homograph, index) => {
          const random = seededRandom(index);
          const shuffled = homograph.examples
            .map(({ label }, i) => ({ label, i, lot: random() }))
            .sort((a, b) => a.lot - b.lot);
          const known = new Set(
            homograph.digits.flatMap((digit) =>
              shuffled
                .filter(({ label }) => label === digit)
                .slice(0, size)
                .map(({ i }) => i),
            ),
          );
          const labels = homograph.examples.map(({ label }, i) => (known.has(i) ? label : null));
          return f1Of(homograph, await classify(run, homograph, models, labels), (i) => !known.has(i));
        },
      ]),
    );
    await reportScores('Macro F1 on the unlabelled rest', 'challenge-2023', rows);
  },
};

await withModels(
  () => undefined,
  async (run) => {
    for (const part of command.processedArgs[0]) await parts[part](run);
  },
);
