// Scores sources side by side, with bootstrap intervals and a paired randomization test. As in the papers, a missing
// vote is a miss. bench/README.md has the method.
import { sum } from 'd3-array';
import { randomLcg } from 'd3-random';
import { nameAnswer, type Source } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { say } from '../../i18n/say.ts';
import { computeNaturalRatio } from '../../mining/natural-ratio/natural-ratio.ts';
import { hashText } from '../../models/linear/hash.ts';
import { listUnmappedParsings } from '../../parsers/votes.ts';
import { answerOf, loadOccurrenceStates, type OccurrenceState } from '../../state/occurrence-state.ts';
import { computeLabel } from '../../state/review-state.ts';
import { scoreAnalyses } from '../../stats/f1.ts';
import type { Interval } from '../../stats/intervals.ts';
import {
  bootstrap,
  drawNullDifferences,
  computeF1Difference,
  percentileInterval,
  pValue,
  type PairedCell,
  type Random,
} from '../../stats/resampling.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { listConfusionCells, scoreCells } from './confusion.ts';
import { classifyRatio, RATIO_GROUPS } from './ratio-groups.ts';
import type { HomographScore, MacroScore, Measure, SourceEvaluation } from './views.ts';

export interface EvaluationRequest {
  /** The first is the baseline that the others are tested against. None means every source that is a model. */
  sources: readonly string[];
  homograph?: string | undefined;
  resamples: number;
  seed: number;
}

/** One source on one homograph. The bootstrap draws are kept, so that a mean over homographs gets its own interval. */
interface Measurement extends Omit<HomographScore, 'interval' | 'comparison'> {
  source: Source;
  votedMacroF1: number | null;
  bootstrapDraws: number[];
  pairedTest: PairedTest | null;
}

interface PairedTest {
  baseline: string;
  difference: number;
  bootstrapDraws: number[];
  /** The differences under the null hypothesis. */
  nullDraws: number[];
}

/** Leaves out the homographs in which no sentence is labelled with an analysis. */
export function evaluateSources(
  corpus: Corpus,
  request: EvaluationRequest,
  report: ReportProgress,
): SourceEvaluation[] {
  return corpus.read(() => {
    const sources = resolveSources(corpus, request.sources);
    const forms = corpus.inventory.selectForms(request.homograph);
    const measurements = forms.flatMap((homograph, index) => {
      report('comparing', index, forms.length);
      return measureHomograph(corpus, homograph, sources, request);
    });
    if (measurements.length === 0) throw new UserError(say`The corpus has no labels to score against.`);
    const bySource = Map.groupBy(measurements, ({ source }) => source);
    return Array.from(bySource, ([source, rows]) => {
      const votedScores = rows.flatMap(({ votedMacroF1 }) => votedMacroF1 ?? []);
      return {
        source: source.name,
        kind: source.kind,
        ...computeMacroScore(rows),
        votedMacroF1: votedScores.length > 0 ? mean(votedScores) : null,
        groups: RATIO_GROUPS.flatMap((group) => {
          const members = rows.filter((row) => row.group === group);
          return members.length > 0 ? [{ group, ...computeMacroScore(members) }] : [];
        }),
        homographs: rows.map((row) => {
          const { homograph, group, analyses } = row;
          return { homograph, group, ...computeMacroScore([row]), analyses };
        }),
        resamples: request.resamples,
        seed: request.seed,
      };
    });
  });
}

export function resolveSources(corpus: Corpus, names: readonly string[]): Source[] {
  const known = corpus.votes.listSources();
  if (names.length === 0) {
    const models = known.filter(({ kind }) => kind !== 'gold' && kind !== 'tagger');
    if (models.length > 0) return models;
    throw new UserError(
      say`No model has voted yet. Run classify, import a parser's output, or name a source.`,
    );
  }
  return [...new Set(names)].map((wanted) => {
    const source = known.find(({ name }) => name === wanted);
    if (source) return source;
    const choices = known.map(({ name }) => name).join(', ') || say`none`;
    throw new UserError(say`The corpus has no source "${wanted}". Its sources: ${choices}.`);
  });
}

function measureHomograph(
  corpus: Corpus,
  homograph: string,
  sources: readonly Source[],
  { resamples, seed }: EvaluationRequest,
): Measurement[] {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const digits = analyses.map(({ digit }) => digit);
  const tally = corpus.counts.loadTally(homograph);
  const scored = sources.flatMap((source) => {
    const cells = listConfusionCells(tally, source.name);
    const scores = scoreCells(analyses, cells);
    return scores ? { source, cells, scores } : [];
  });
  if (scored.length === 0) return [];
  const unmapped = listUnmappedParsings(corpus, homograph).filter(({ label }) => label !== null);
  const group = classifyRatio(computeNaturalRatio(corpus, homograph));
  const states =
    sources.length > 1
      ? corpus.occurrences.listKeys(homograph).map(loadOccurrenceStates(corpus, { homograph }))
      : [];
  // Each use has its own generator, so that a figure does not depend on what else is in the table.
  const createRandom = (use: string): Random => randomLcg(hashText(`${seed} ${homograph} ${use}`) >>> 0);
  const baseline = sources[0]?.name ?? '';

  const testAgainstBaseline = (rival: string): PairedTest => {
    const cells = countPairedCells(states, baseline, rival);
    const computeDifference = (sample: readonly PairedCell[]): number => computeF1Difference(digits, sample);
    return {
      baseline,
      difference: computeDifference(cells),
      bootstrapDraws: bootstrap(cells, computeDifference, resamples, createRandom('difference')),
      nullDraws: drawNullDifferences(digits, cells, resamples, createRandom('chance')),
    };
  };
  return scored.map(({ source, cells, scores }) => {
    const voted = cells.filter(({ answer }) => answer !== null);
    const random = createRandom('scores');
    const draws = bootstrap(cells, (resample) => scoreAnalyses(digits, resample), resamples, random);
    const computeInterval = (index: number, measure: Measure): Interval =>
      percentileInterval(draws.map((draw) => draw.analyses[index]?.[measure] ?? 0));
    return {
      source,
      homograph,
      group,
      macroF1: scores.macroF1,
      votedMacroF1: scoreCells(analyses, voted)?.macroF1 ?? null,
      sentences: sum(cells, ({ count }) => count),
      unvoted: sum(cells, ({ answer, count }) => (answer === null ? count : 0)),
      unmapped: unmapped.filter((parsing) => parsing.source === source.name).length,
      analyses: scores.analyses.map(({ digit, ...score }, index) => ({
        pointed: nameAnswer(digit, analyses),
        ...score,
        intervals: {
          precision: computeInterval(index, 'precision'),
          recall: computeInterval(index, 'recall'),
          f1: computeInterval(index, 'f1'),
        },
      })),
      bootstrapDraws: draws.map((draw) => draw.macroF1),
      pairedTest: source.name === baseline ? null : testAgainstBaseline(source.name),
    };
  });
}

/** Sorted, so that copies of a corpus give the same figures whatever the order of their sentences. */
function countPairedCells(states: readonly OccurrenceState[], baseline: string, rival: string): PairedCell[] {
  const cells = new Map<string, PairedCell>();
  for (const state of states) {
    const label = computeLabel(state.review, state.assessment.consensus);
    if (label === null) continue;
    const [first, second] = [answerOf(state, baseline), answerOf(state, rival)];
    const name = [label, first, second].join();
    cells.set(name, { label, first, second, count: (cells.get(name)?.count ?? 0) + 1 });
  }
  return [...cells].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, cell]) => cell);
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The mean over homographs in each draw. Sentences are resampled within a homograph; homographs are not resampled. */
function averageDraws(lists: readonly (readonly number[])[]): number[] {
  return lists[0]?.map((_, draw) => mean(lists.map((list) => list[draw] ?? 0))) ?? [];
}

function computeMacroScore(rows: readonly Measurement[]): MacroScore {
  const tests = rows.flatMap((row) => row.pairedTest ?? []);
  const difference = mean(tests.map((each) => each.difference));
  return {
    macroF1: mean(rows.map(({ macroF1 }) => macroF1)),
    interval: percentileInterval(averageDraws(rows.map(({ bootstrapDraws }) => bootstrapDraws))),
    comparison: tests[0]
      ? {
          baseline: tests[0].baseline,
          difference,
          interval: percentileInterval(averageDraws(tests.map(({ bootstrapDraws }) => bootstrapDraws))),
          p: pValue(difference, averageDraws(tests.map(({ nullDraws }) => nullDraws))),
        }
      : null,
    sentences: sum(rows, ({ sentences }) => sentences),
    unvoted: sum(rows, ({ unvoted }) => unvoted),
    unmapped: sum(rows, ({ unmapped }) => unmapped),
  };
}
