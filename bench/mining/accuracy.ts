// How well mining finds the rare reading of each homograph in the 2020 set: node bench/mining/accuracy.ts
import { join } from 'node:path';
import { sum } from 'd3-array';
import { listTelltales } from '../../src-main/hebrew/plene.ts';
import { matchAnalysis } from '../../src-main/hebrew/pointing.ts';
import { toBareWord } from '../../src-main/hebrew/words.ts';
import { loadKnownForms } from '../../src-main/mining/known-forms.ts';
import {
  estimateShares,
  trainIfEnoughLabels,
  computeLogOdds,
  combineScores,
  scoreContexts,
  type ModelScores,
} from '../../src-main/mining/model-scores.ts';
import { countWords } from '../../src-main/mining/text-scan/count-words.ts';
import { withModels, type ModelRun } from '../../src-main/models/run.ts';
import { argmax } from '../../src-main/stats/vectors.ts';
import { byHalf, report, round } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import { CHALLENGE_SETS, readChallengeSet, type ChallengeHomograph } from '../data.ts';
import { benchFolder, median } from '../speed/support.ts';
import { unpack } from './texts.ts';

const LABELLED = 100;
const WANTED = 400;
const RECALL = 0.5;

/** The evidence on the sentences that were not labelled. The rare reading is the one with fewer in the set. */
interface Trial {
  form: string;
  rare: number;
  ofRare: ModelScores[];
  ofCommon: ModelScores[];
}

type Method = (evidence: ModelScores) => ModelScores;

const METHODS: Record<string, Method> = {
  'both models, as `mine` ranks': (evidence) => evidence,
  'classifier alone': ({ classifier }) => ({ classifier, diacritizer: null }),
  'diacritizer alone, as with no labels': ({ diacritizer }) => ({ classifier: null, diacritizer }),
};

const quietly = (): void => undefined;
const mean = (values: number[]): number => sum(values) / values.length;
const analysesOf = ({ pointed }: ChallengeHomograph) =>
  pointed.map((form, k) => ({ digit: k + 1, pointed: form, gloss: null }));

async function trialOf(run: ModelRun, homograph: ChallengeHomograph): Promise<Trial> {
  const random = seededRandom(2020);
  const distinct = new Map(homograph.examples.map((example) => [JSON.stringify(example.context), example]));
  const shuffled = [...distinct.values()]
    .map((example) => ({ ...example, priority: random() }))
    .sort((a, b) => a.priority - b.priority);
  const readings = homograph.digits.map((digit) => shuffled.filter(({ label }) => label === digit));
  const classifier = await trainIfEnoughLabels(
    run,
    readings.flatMap((examples) => examples.slice(0, LABELLED)),
  );
  const rare = argmax(readings.map(({ length }) => -length));
  const evidenceOf = (k: number): Promise<ModelScores[]> => {
    const contexts = (readings[k] ?? []).slice(LABELLED).map(({ context }) => context);
    return scoreContexts(run, contexts, analysesOf(homograph), { diacritizer: true, classifier });
  };
  return { form: homograph.form, rare, ofRare: await evidenceOf(rare), ofCommon: await evidenceOf(1 - rare) };
}

/** In text with `ratio` common sentences to a rare one, once half of the rare ones have been reached. */
function precisionOf({ rare, ofRare, ofCommon }: Trial, method: Method, ratio: number): number {
  const oddsOf = (evidence: ModelScores): number =>
    computeLogOdds(combineScores(method(evidence)) ?? [], [1, 1], rare);
  const bar = ofRare.map(oddsOf).sort((a, b) => b - a)[Math.ceil(RECALL * ofRare.length) - 1] ?? 0;
  const falseAlarms = ofCommon.filter((evidence) => oddsOf(evidence) >= bar).length / ofCommon.length;
  return RECALL / (RECALL + ratio * falseAlarms);
}

const folder = benchFolder();
const homographs = readChallengeSet('challenge-2020');
const trials: Trial[] = [];
await withModels(quietly, async (run) => {
  for (const homograph of homographs) trials.push(await trialOf(run, homograph));
});
const byMethod = (measure: (method: Method) => object): Record<string, object> =>
  Object.fromEntries(Object.entries(METHODS).map(([name, method]) => [name, measure(method)]));

for (const ratio of [20, 129]) {
  report(`Precision at 50% recall at 1:${ratio}, over ${trials.length} homographs`, {
    ...byMethod((method) => {
      const each = (some: readonly Trial[]): number[] =>
        some.map((trial) => precisionOf(trial, method, ratio));
      return { ...byHalf(trials, (some) => mean(each(some))), worst: round(Math.min(...each(trials)), 3) };
    }),
    'uniform sampling': { all: round(1 / (1 + ratio), 4) },
  });
}

report(
  `Sentences to read for ${WANTED} of the rare reading at 1:129, from text that holds ${WANTED / RECALL}`,
  {
    ...byMethod((method) => {
      const each = (some: readonly Trial[]): number[] =>
        some.map((trial) => WANTED / precisionOf(trial, method, 129));
      return {
        ...byHalf(trials, (some) => round(mean(each(some)))),
        worst: round(Math.max(...each(trials))),
      };
    }),
    'uniform sampling': { all: WANTED * 130 },
  },
);

report(
  'The share of the rare reading that `mine` offers, with no limit',
  byMethod((method) => {
    const each = trials.map(({ rare, ofRare }) =>
      mean(ofRare.map((evidence) => Number(argmax(combineScores(method(evidence)) ?? []) === rare))),
    );
    return { ...byHalf(each, (some) => mean([...some])), worst: round(Math.min(...each), 3) };
  }),
);

const guessedShares = (ratio: number): object => {
  const shares = trials.map(({ rare, ofRare, ofCommon }) => {
    const text = [...ofCommon, ...ofRare.slice(0, Math.round(ofCommon.length / ratio))];
    const scores = text.map(({ diacritizer }) => ({ diacritizer, classifier: null }));
    return estimateShares(scores, [1, 1])[rare] ?? NaN;
  });
  return {
    true: round(1 / (1 + ratio), 3),
    median: round(median(shares), 3),
    'seen to be the rarer': `${shares.filter((share) => share < 0.5).length} of ${shares.length}`,
  };
};
report("The rare reading's share, as guessed with no labels", {
  '1:20': guessedShares(20),
  '1:129': guessedShares(129),
});

// The challenge sets hold no telltale spellings, so these are judged where pointed modern prose has them.
const { counts } = await countWords([join(unpack('pointed-text', folder), 'modern')], quietly);
const bySpelling = Map.groupBy(counts, ([written]) => toBareWord(written));
const knownForms = await loadKnownForms();

function withoutModels(all: ChallengeHomograph[]): object {
  const readings = all.flatMap((homograph) => {
    const { form, pointed: forms } = homograph;
    const analyses = analysesOf(homograph);
    return analyses.map(({ digit, pointed }) => {
      const isOwn = (written: string): boolean => matchAnalysis(written, analyses) === digit;
      const telltales = listTelltales(pointed, form, forms.toSpliced(digit - 1, 1));
      const written = telltales.flatMap((spelling) => bySpelling.get(spelling) ?? []);
      const times = (some: [string, number][]): number => sum(some.map(([, count]) => count));
      return {
        isKnown: knownForms(form).some(isOwn),
        hasTelltale: telltales.length > 0,
        found: times(written),
        right: times(written.filter(([word]) => isOwn(word))),
        ambiguous: times((bySpelling.get(form) ?? []).filter(([word]) => isOwn(word))),
      };
    });
  });
  const told = readings.filter(({ hasTelltale }) => hasTelltale);
  const total = (name: 'found' | 'right' | 'ambiguous'): number => sum(told.map((reading) => reading[name]));
  return {
    readings: readings.length,
    'known to the diacritizer': readings.filter(({ isKnown }) => isKnown).length,
    'with a telltale': told.length,
    'telltales met': total('found'),
    precision: round(total('right') / total('found'), 3),
    recall: round(total('right') / (total('right') + total('ambiguous')), 3),
  };
}
report(
  'Suggested readings, and telltale spellings alone',
  Object.fromEntries(CHALLENGE_SETS.map((set) => [set, withoutModels(readChallengeSet(set))])),
);
