// Scores sources on a corpus of documents. Most spellings occur a few times, so the words are pooled.
import { descending, sum } from 'd3-array';
import { randomBinomial, randomLcg } from 'd3-random';
import type { Source } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { TallyCell } from '../../corpus/stores/counts.ts';
import { say } from '../../i18n/say.ts';
import { hashText } from '../../models/linear/hash.ts';
import { wilsonInterval } from '../../stats/intervals.ts';
import { bootstrap, percentileInterval, pValue } from '../../stats/resampling.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { listConfusionCells, scoreCells } from './confusion.ts';
import { resolveSources, type EvaluationRequest } from './evaluate.ts';
import type { Comparison, WordAccuracy, WordEvaluation } from './views.ts';

const MOST_MISSED = 20;

class HitCount {
  words = 0;
  voted = 0;
  hits = 0;

  add({ words, voted, hits }: Pick<HitCount, 'words' | 'voted' | 'hits'>): void {
    this.words += words;
    this.voted += voted;
    this.hits += hits;
  }

  toAccuracy(): WordAccuracy {
    const { words, voted, hits } = this;
    const accuracy = hits / words;
    const votedAccuracy = voted === 0 ? null : hits / voted;
    return {
      accuracy,
      interval: wilsonInterval(accuracy, words),
      words,
      unvoted: words - voted,
      votedAccuracy,
    };
  }
}

/** One source's counts, as the spellings go by. */
class SourceCounts {
  readonly source: Source;
  readonly all = new HitCount();
  readonly ambiguous = new HitCount();
  readonly f1 = { total: 0, spellings: 0 };
  readonly missed: WordEvaluation['mostMissed'] = [];

  constructor(source: Source) {
    this.source = source;
  }

  add(homograph: string, tally: readonly TallyCell[]): void {
    const cells = listConfusionCells(tally, this.source.name);
    const words = sum(cells, ({ count }) => count);
    const voted = sum(cells, ({ answer, count }) => (answer === null ? 0 : count));
    const hits = sum(cells, ({ label, answer, count }) => (answer === label ? count : 0));
    const labels = [...new Set(cells.map(({ label }) => label))];
    this.all.add({ words, voted, hits });
    if (labels.length > 1) this.ambiguous.add({ words, voted, hits });
    if (voted > hits) this.missed.push({ homograph, words, misses: voted - hits });
    const scores = scoreCells(
      labels.flatMap((digit) => (digit === 'other' ? [] : { digit })),
      cells,
    );
    this.f1.total += scores?.macroF1 ?? 0;
    this.f1.spellings += Number(scores !== null);
  }
}

export function evaluateWords(
  corpus: Corpus,
  request: EvaluationRequest,
  report: ReportProgress,
): WordEvaluation[] {
  return corpus.read(() => {
    const counts = resolveSources(corpus, request.sources).map((source) => new SourceCounts(source));
    const [only] = request.homograph === undefined ? [] : corpus.inventory.selectForms(request.homograph);
    const tallies =
      only === undefined ? corpus.counts.iterateTallies() : [[only, corpus.counts.loadTally(only)] as const];
    report('comparing', 0, counts.length);
    for (const [homograph, tally] of tallies) for (const own of counts) own.add(homograph, tally);
    const [baseline] = counts;
    if (!baseline || baseline.all.words === 0)
      throw new UserError(say`The corpus has no labels to score against.`);

    return counts.map((own, index) => {
      report('comparing', index, counts.length);
      const { source, all, ambiguous, f1, missed } = own;
      return {
        source: source.name,
        kind: source.kind,
        ...all.toAccuracy(),
        comparison: own === baseline ? null : compare(corpus, baseline, own, request),
        ambiguous: ambiguous.words > 0 ? ambiguous.toAccuracy() : null,
        macroF1: f1.total / Math.max(1, f1.spellings),
        mostMissed: missed
          .sort((a, b) => descending(a.misses, b.misses) || a.homograph.localeCompare(b.homograph))
          .slice(0, MOST_MISSED),
        resamples: request.resamples,
        seed: request.seed,
      };
    });
  });
}

/** Only the words that one source alone gets right make a difference, so the test is McNemar's. */
function compare(
  corpus: Corpus,
  baseline: SourceCounts,
  rival: SourceCounts,
  { homograph, resamples, seed }: EvaluationRequest,
): Comparison {
  const votes = [baseline, rival].map(({ source }) => ({ source: source.name, answer: 'with' as const }));
  const both = corpus.concordance.count({ homograph, votes });
  const [lost, gained, { words }] = [baseline.all.hits - both, rival.all.hits - both, rival.all];
  const cells = [
    { gain: -1, count: lost },
    { gain: 1, count: gained },
    { gain: 0, count: words - lost - gained },
  ].map((cell) => ({ ...cell, label: 1 }));
  const measure = (sample: typeof cells): number => sum(sample, ({ gain, count }) => gain * count) / words;
  const random = randomLcg(hashText(`${seed} difference`) >>> 0);
  const drawGained = randomBinomial.source(random)(lost + gained, 0.5);
  const byChance = Array.from({ length: resamples }, () => (2 * drawGained() - lost - gained) / words);
  return {
    baseline: baseline.source.name,
    difference: measure(cells),
    interval: percentileInterval(bootstrap(cells, measure, resamples, random)),
    p: pValue(measure(cells), byChance),
  };
}
