// The paper's tables: sources side by side, with intervals and a paired test. docs/evaluation.md has the method.
import { randomLcg } from 'd3-random';
import type { Answer } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { UserError } from '../../util/errors.ts';
import { hashText } from '../../models/fit/hash.ts';
import { listUnmappedParsings } from '../../parsers/votes.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { loadOccurrenceStates, type OccurrenceState } from '../../state/occurrence-state.ts';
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
import { sum } from '../../stats/vectors.ts';
import { say } from '../../i18n/say.ts';
import { computeNaturalRatio } from '../../mining/natural-ratio/natural-ratio.ts';
import { listConfusionCells, evaluate } from './confusion.ts';
import type { Evaluation } from './views.ts';
import { classifyRatio, RATIO_GROUPS } from './ratio-groups.ts';
import type { HomographScore, MacroScore, Measure, SourceEvaluation } from './views.ts';

export interface EvaluationRequest {
  /** The first is the baseline that the others are tested against. None means every source that is a model. */
  sources: readonly string[];
  homograph?: string | undefined;
  resamples: number;
  seed: number;
}

/** One source on one homograph, with the draws from which means over homographs get their own intervals. */
interface Measured extends Pick<
  HomographScore,
  'homograph' | 'group' | 'analyses' | 'macroF1' | 'sentences' | 'unvoted' | 'unmapped'
> {
  votedMacroF1: number | null;
  resampled: number[];
  paired: Paired | null;
}

interface Paired {
  baseline: string;
  difference: number;
  resampled: number[];
  byChance: number[];
}

export function evaluateSources(
  corpus: Corpus,
  request: EvaluationRequest,
  report: ReportProgress,
): SourceEvaluation[] {
  return corpus.read(() => {
    const known = corpus.votes.listSources();
    const evaluations = namesOf(corpus, request).map((source) => evaluate(corpus, source, request.homograph));
    const homographs = evaluations[0]?.homographs.map(({ homograph }) => homograph) ?? [];
    const measured = homographs.map((homograph, index) => {
      report('comparing', index, homographs.length);
      return measure(corpus, homograph, evaluations, request);
    });
    return evaluations.map(({ source }, column) => {
      const rows = measured.flatMap((row) => row[column] ?? []);
      const onVotes = rows.flatMap(({ votedMacroF1 }) => votedMacroF1 ?? []);
      return {
        source,
        kind: known.find(({ name }) => name === source)?.kind ?? 'tagger',
        ...meanOf(rows),
        votedMacroF1: onVotes.length > 0 ? mean(onVotes) : null,
        groups: RATIO_GROUPS.flatMap((group) => {
          const members = rows.filter((row) => row.group === group);
          return members.length > 0 ? [{ group, ...meanOf(members) }] : [];
        }),
        homographs: rows.map((row) => ({
          homograph: row.homograph,
          group: row.group,
          ...meanOf([row]),
          analyses: row.analyses,
        })),
        resamples: request.resamples,
        seed: request.seed,
      };
    });
  });
}

function namesOf(corpus: Corpus, { sources }: EvaluationRequest): string[] {
  if (sources.length > 0) return [...new Set(sources)];
  const models = corpus.votes.listSources().filter(({ kind }) => kind !== 'gold' && kind !== 'tagger');
  if (models.length === 0)
    throw new UserError(
      say`No model has voted yet. Run classify, import a parser's output, or name a source.`,
    );
  return models.map(({ name }) => name);
}

function measure(
  corpus: Corpus,
  homograph: string,
  evaluations: readonly Evaluation[],
  { resamples, seed }: EvaluationRequest,
): Measured[] {
  const digits = corpus.inventory.listAnalyses(homograph).map(({ digit }) => digit);
  const tally = corpus.counts.loadTally(homograph);
  const waiting = listUnmappedParsings(corpus, homograph);
  const group = classifyRatio(computeNaturalRatio(corpus, homograph));
  const states =
    evaluations.length > 1
      ? corpus.occurrences.listKeys(homograph).map(loadOccurrenceStates(corpus, { homograph }))
      : [];
  // A stream of its own for each use, so that a figure does not depend on what else is in the table.
  const stream = (use: string): Random => randomLcg(hashText(`${seed} ${homograph} ${use}`) >>> 0);
  const baseline = evaluations[0]?.source ?? '';

  const pairedWith = (source: string): Paired => {
    const cells = pairedCells(states, baseline, source);
    return {
      baseline,
      difference: computeF1Difference(digits, cells),
      resampled: bootstrap(
        cells,
        (resample) => computeF1Difference(digits, resample),
        resamples,
        stream('difference'),
      ),
      byChance: drawNullDifferences(digits, cells, resamples, stream('chance')),
    };
  };
  return evaluations.flatMap(({ source, homographs }) =>
    homographs
      .filter((row) => row.homograph === homograph)
      .map(({ macroF1, analyses }) => {
        const cells = listConfusionCells(tally, source);
        const voted = cells.filter(({ answer }) => answer !== null);
        const draws = bootstrap(
          cells,
          (resample) => scoreAnalyses(digits, resample),
          resamples,
          stream('scores'),
        );
        const interval = (index: number, name: Measure): Interval =>
          percentileInterval(draws.map((draw) => draw.analyses[index]?.[name] ?? 0));
        return {
          homograph,
          group,
          macroF1,
          votedMacroF1: voted.some(({ label }) => label !== 'other')
            ? scoreAnalyses(digits, voted).macroF1
            : null,
          sentences: sum(cells.map(({ count }) => count)),
          unvoted: sum(cells.map(({ answer, count }) => (answer === null ? count : 0))),
          unmapped: waiting.filter((parsing) => parsing.source === source && parsing.label !== null).length,
          analyses: analyses.map((score, index) => ({
            ...score,
            intervals: {
              precision: interval(index, 'precision'),
              recall: interval(index, 'recall'),
              f1: interval(index, 'f1'),
            },
          })),
          resampled: draws.map((draw) => draw.macroF1),
          paired: source === baseline ? null : pairedWith(source),
        };
      }),
  );
}

/** In an order that does not depend on the sentences', so that copies of a corpus give the same figures. */
function pairedCells(states: readonly OccurrenceState[], baseline: string, rival: string): PairedCell[] {
  const cells = new Map<string, PairedCell>();
  for (const { review: standing, assessment, votes } of states) {
    const label = computeLabel(standing, assessment.consensus);
    if (label === null) continue;
    const answerOf = (name: string): Answer | null =>
      votes.find(({ source }) => source.name === name)?.answer ?? null;
    const [first, second] = [answerOf(baseline), answerOf(rival)];
    const name = [label, first, second].join();
    cells.set(name, { label, first, second, count: (cells.get(name)?.count ?? 0) + 1 });
  }
  return [...cells].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, cell]) => cell);
}

const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Draw by draw: the homographs are resampled apart, and are themselves taken as given. */
function meanDraws(lists: readonly (readonly number[])[]): number[] {
  return lists[0]?.map((_, draw) => mean(lists.map((list) => list[draw] ?? 0))) ?? [];
}

function meanOf(rows: readonly Measured[]): MacroScore {
  const paired = rows.flatMap((row) => row.paired ?? []);
  const difference = mean(paired.map((each) => each.difference));
  return {
    macroF1: mean(rows.map(({ macroF1 }) => macroF1)),
    interval: percentileInterval(meanDraws(rows.map(({ resampled }) => resampled))),
    comparison: paired[0]
      ? {
          baseline: paired[0].baseline,
          difference,
          interval: percentileInterval(meanDraws(paired.map(({ resampled }) => resampled))),
          p: pValue(difference, meanDraws(paired.map(({ byChance }) => byChance))),
        }
      : null,
    sentences: sum(rows.map(({ sentences }) => sentences)),
    unvoted: sum(rows.map(({ unvoted }) => unvoted)),
    unmapped: sum(rows.map(({ unmapped }) => unmapped)),
  };
}
