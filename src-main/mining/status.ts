// How far a homograph's sampling and mining have come.
import type { Analysis } from '../concepts/index.ts';
import { MINING_METHODS, type MiningMethod } from '../concepts/mining.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { findByForm } from '../hebrew/readings.ts';
import { countValues } from '../util/count-values.ts';
import { MIN_LABELS } from './model-scores.ts';
import { computeNaturalRatio } from './natural-ratio/natural-ratio.ts';
import { awaitsLabel, loadOrigins, type OccurrenceOrigin } from './origins.ts';
import { resolveTelltales } from './plan-analyses.ts';
import { findSelectionBias } from './selection-bias.ts';
import type { MinedCounts, MiningStatus } from './views.ts';

const isLabelled = ({ label }: OccurrenceOrigin): boolean => label !== null;
const sampledMatchOf = ({ textMatches }: OccurrenceOrigin) =>
  textMatches.find(({ method }) => method === 'sample');

export function loadMiningStatus(corpus: Corpus, homograph: string): MiningStatus {
  return corpus.read(() => {
    corpus.inventory.requireHomograph(homograph);
    const analyses = corpus.inventory.listAnalyses(homograph);
    const records = corpus.inventory.listRecords(homograph);
    const origins = loadOrigins(corpus, homograph);
    const countLabels = ({ digit }: Analysis): number =>
      origins.filter(({ label }) => label === digit).length;
    const sample = origins.filter(sampledMatchOf);
    const genres = countValues(sample.map((origin) => sampledMatchOf(origin)?.genre ?? null));

    const countMined = (...methods: readonly MiningMethod[]): MinedCounts => {
      const mined = origins.flatMap(({ textMatches, label }) => {
        const match = textMatches.find((one) => one.method !== 'sample' && methods.includes(one.method));
        if (!match || match.method === 'sample') return [];
        return [{ label, sought: findByForm(match.sought, records)?.standsFor }];
      });
      return {
        found: mined.length,
        labelled: mined.filter(({ label }) => label !== null).length,
        confirmed: mined.filter(({ label, sought }) => label === sought).length,
      };
    };

    return {
      homograph,
      analyses: analyses.map((analysis) => ({
        digit: analysis.digit,
        pointed: analysis.pointed,
        labelled: countLabels(analysis),
        telltales: resolveTelltales(analysis, homograph, analyses),
      })),
      sample: {
        size: sample.length,
        labelled: sample.filter(isLabelled).length,
        open: sample.filter(awaitsLabel).length,
        genres: genres.map(([genre, count]) => ({ genre, count })),
      },
      mined: {
        all: countMined(...MINING_METHODS),
        diacritizer: countMined('diacritizer'),
        telltale: countMined('telltale'),
        classifier: countMined('classifier'),
      },
      canClassify: analyses.filter((analysis) => countLabels(analysis) >= MIN_LABELS).length > 1,
      ratio: computeNaturalRatio(corpus, homograph),
      warnings: findSelectionBias(corpus, homograph, { pending: true, origins }),
    };
  });
}
