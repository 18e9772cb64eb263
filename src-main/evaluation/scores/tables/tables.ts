// The evaluation as tables of strings, for the text, Markdown and LaTeX writers to lay out.
import { roundPValue } from '../../../concepts/index.ts';
import type { Interval } from '../../../stats/intervals.ts';
import type { Comparison, MacroScore, RatioGroup, SourceEvaluation } from '../views.ts';

export interface Column {
  heading: string;
  /** The source whose name spans this column and its neighbours. */
  source?: string;
  /** A `word` column holds Hebrew. */
  kind: 'name' | 'word' | 'figure';
}

export interface Table {
  caption: string;
  columns: Column[];
  /** Rows that belong together. */
  blocks: string[][][];
}

export interface Tables {
  tables: Table[];
  notes: string[];
}

const GROUP_NAMES: Record<RatioGroup, string> = {
  balanced: 'Balanced',
  unbalanced: 'Unbalanced',
  unknown: 'Unknown ratio',
};
const CAPTIONS: Record<RatioGroup, string> = {
  balanced: 'Balanced homographs (a natural ratio within 1:3)',
  unbalanced: 'Unbalanced homographs (a natural ratio beyond 1:3)',
  unknown: 'Homographs of unknown natural ratio',
};

export const formatScore = (value: number): string => value.toFixed(3);
const formatSigned = (value: number): string => (value < 0 ? '' : '+') + formatScore(value);
/** Two cells: a figure and its interval. */
export function formatEstimate(value: number, { low, high }: Interval, format = formatScore): string[] {
  return [format(value), `[${format(low)}, ${format(high)}]`];
}
function formatPValue(p: number): string {
  const { value, isBound } = roundPValue(p);
  return (isBound ? '≤' : '') + formatScore(value);
}
export function formatComparison(comparison: Comparison | null): string[] {
  if (!comparison) return ['', '', ''];
  const { difference, interval, p } = comparison;
  return [...formatEstimate(difference, interval, formatSigned), formatPValue(p)];
}
export const toFigureColumns = (...headings: string[]): Column[] =>
  headings.map((heading) => ({ heading, kind: 'figure' }));

export function buildTables(evaluations: readonly SourceEvaluation[]): Tables {
  const groups = evaluations[0]?.groups.map(({ group }) => group) ?? [];
  const byGroup = groups.map((group) => buildAnalysesTable(evaluations, group));
  return { tables: [...byGroup, buildSummaryTable(evaluations, groups)], notes: buildNotes(evaluations) };
}

function buildAnalysesTable(evaluations: readonly SourceEvaluation[], group: RatioGroup): Table {
  const rowsBySource = evaluations.map(({ homographs }) => homographs.filter((row) => row.group === group));
  const means = evaluations.flatMap(({ groups }) => groups.filter((each) => each.group === group));
  const blocks = (rowsBySource[0] ?? []).map(({ homograph, analyses }, row) =>
    analyses.map(({ pointed, support }, index) => [
      homograph,
      pointed,
      String(support),
      ...rowsBySource.flatMap((sourceRows) => {
        const scores = sourceRows[row]?.analyses[index];
        if (!scores || support === 0) return ['-', '-', '-', '-'];
        const { precision, recall, f1, intervals } = scores;
        return [formatScore(precision), formatScore(recall), ...formatEstimate(f1, intervals.f1)];
      }),
    ]),
  );
  const total = means.flatMap(({ macroF1, interval }) => ['', '', ...formatEstimate(macroF1, interval)]);
  return {
    caption: CAPTIONS[group],
    columns: [
      { heading: 'Homograph', kind: 'word' },
      { heading: 'Analysis', kind: 'word' },
      ...toFigureColumns('Sentences'),
      ...evaluations.flatMap(({ source }) =>
        toFigureColumns('P', 'R', 'F1', '95% CI').map((column) => ({ ...column, source })),
      ),
    ],
    blocks: [...blocks, [['Macro F1', '', String(means[0]?.sentences), ...total]]],
  };
}

function buildSummaryTable(evaluations: readonly SourceEvaluation[], groups: readonly RatioGroup[]): Table {
  const isPaired = evaluations.length > 1;
  const buildBlock = (group: RatioGroup | null): string[][] =>
    evaluations.map((evaluation) => {
      const { macroF1, interval, comparison, unmapped }: MacroScore =
        evaluation.groups.find((each) => each.group === group) ?? evaluation;
      const count = evaluation.homographs.filter((row) => row.group === (group ?? row.group)).length;
      return [
        group ? GROUP_NAMES[group] : 'All',
        evaluation.source + (unmapped > 0 ? ' (not fully mapped)' : ''),
        String(count),
        ...formatEstimate(macroF1, interval),
        ...(isPaired ? formatComparison(comparison) : []),
      ];
    });
  return {
    caption: isPaired ? `Macro F1, and its difference from ${evaluations[0]?.source ?? ''}` : 'Macro F1',
    columns: [
      { heading: 'Group', kind: 'name' },
      { heading: 'Source', kind: 'name' },
      ...toFigureColumns('Homographs', 'Macro F1', '95% CI'),
      ...(isPaired ? toFigureColumns('Difference', '95% CI', 'p') : []),
    ],
    blocks: [...(groups.length > 1 ? groups : []), null].map(buildBlock),
  };
}

function buildNotes(evaluations: readonly SourceEvaluation[]): string[] {
  const [first, second] = evaluations;
  if (!first) return [];
  const test = second
    ? ' The test is a two-sided paired randomization test, not corrected for several comparisons.'
    : '';
  return [
    `Intervals are from ${first.resamples} bootstrap resamples of each analysis's sentences (seed ${first.seed}).${test}`,
    ...evaluations.flatMap(listSourceNotes),
    ...listUnmappedWarnings(evaluations),
  ];
}

function listSourceNotes({ source, kind, unvoted, sentences, votedMacroF1 }: SourceEvaluation): string[] {
  const notes: string[] = [];
  if (unvoted > 0)
    notes.push(`${source} has no vote on ${unvoted} of the ${sentences} sentences, and each is a miss.`);
  if (unvoted > 0 && votedMacroF1 !== null)
    notes.push(`On the ${sentences - unvoted} where it voted, its macro F1 is ${formatScore(votedMacroF1)}.`);
  return [...notes, ...describeFlattery({ source, kind })];
}

export function describeFlattery({ source, kind }: Pick<SourceEvaluation, 'source' | 'kind'>): string[] {
  return kind === 'gold' || kind === 'tagger'
    ? [`The labels rest in part on the votes of ${source}, which flatters it.`]
    : [];
}

/** Warns of each parser whose score is too low because some of its parses are not mapped. */
export function listUnmappedWarnings(evaluations: readonly SourceEvaluation[]): string[] {
  return evaluations
    .filter(({ unmapped }) => unmapped > 0)
    .map(
      ({ source, unmapped, sentences }) =>
        `This is not yet the score of ${source}: on ${unmapped} of the ${sentences} sentences its parse is mapped to no analysis, and counts as a miss. Map those with "magiah parses", or describe the analyses with "magiah traits".`,
    );
}

/** A source's name may hold anything, and a cell is one line. */
export const toOneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
