// The evaluation as tables of strings, which text, Markdown and LaTeX each set in their own way.
import { roundPValue } from '../../../concepts/index.ts';
import type { Interval } from '../../../stats/intervals.ts';
import type { MacroScore, RatioGroup, SourceEvaluation } from '../views.ts';

export interface Column {
  heading: string;
  /** The source over several columns. */
  source?: string;
  /** `word` is Hebrew. */
  holds: 'name' | 'word' | 'figure';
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

const score = (value: number): string => value.toFixed(3);
const signed = (value: number): string => (value < 0 ? '' : '+') + score(value);
const range = ({ low, high }: Interval, format = score): string => `[${format(low)}, ${format(high)}]`;
function chance(p: number): string {
  const { value, isBound } = roundPValue(p);
  return (isBound ? '≤' : '') + score(value);
}
const figures = (...headings: string[]): Column[] =>
  headings.map((heading) => ({ heading, holds: 'figure' }));

export function buildTables(evaluations: readonly SourceEvaluation[]): Tables {
  const groups = evaluations[0]?.groups.map(({ group }) => group) ?? [];
  return {
    tables: [...groups.map((group) => analysesTable(evaluations, group)), summaryTable(evaluations, groups)],
    notes: notesOn(evaluations),
  };
}

function analysesTable(evaluations: readonly SourceEvaluation[], group: RatioGroup): Table {
  const sides = evaluations.map(({ homographs }) => homographs.filter((row) => row.group === group));
  const means = evaluations.flatMap(({ groups }) => groups.filter((each) => each.group === group));
  const blocks = (sides[0] ?? []).map(({ homograph, analyses }, row) =>
    analyses.map(({ pointed, support }, index) => [
      homograph,
      pointed,
      String(support),
      ...sides.flatMap((side) => {
        const scores = side[row]?.analyses[index];
        if (!scores || support === 0) return ['-', '-', '-', '-'];
        return [...[scores.precision, scores.recall, scores.f1].map(score), range(scores.intervals.f1)];
      }),
    ]),
  );
  const total = means.flatMap(({ macroF1, interval }) => ['', '', score(macroF1), range(interval)]);
  return {
    caption: CAPTIONS[group],
    columns: [
      { heading: 'Homograph', holds: 'word' },
      { heading: 'Analysis', holds: 'word' },
      ...figures('Sentences'),
      ...evaluations.flatMap(({ source }) =>
        figures('P', 'R', 'F1', '95% CI').map((column) => ({ ...column, source })),
      ),
    ],
    blocks: [...blocks, [['Macro F1', '', String(means[0]?.sentences), ...total]]],
  };
}

function summaryTable(evaluations: readonly SourceEvaluation[], groups: readonly RatioGroup[]): Table {
  const isPaired = evaluations.length > 1;
  const block = (group: RatioGroup | null): string[][] =>
    evaluations.map((evaluation) => {
      const { macroF1, interval, comparison, unmapped }: MacroScore =
        evaluation.groups.find((each) => each.group === group) ?? evaluation;
      const count = evaluation.homographs.filter((row) => row.group === (group ?? row.group)).length;
      const test = comparison
        ? [signed(comparison.difference), range(comparison.interval, signed), chance(comparison.p)]
        : ['', '', ''];
      return [
        group ? GROUP_NAMES[group] : 'All',
        evaluation.source + (unmapped > 0 ? ' (not fully mapped)' : ''),
        String(count),
        score(macroF1),
        range(interval),
        ...(isPaired ? test : []),
      ];
    });
  return {
    caption: isPaired ? `Macro F1, and its difference from ${evaluations[0]?.source ?? ''}` : 'Macro F1',
    columns: [
      { heading: 'Group', holds: 'name' },
      { heading: 'Source', holds: 'name' },
      ...figures('Homographs', 'Macro F1', '95% CI', ...(isPaired ? ['Difference', '95% CI', 'p'] : [])),
    ],
    blocks: [...(groups.length > 1 ? groups : []), null].map(block),
  };
}

function notesOn(evaluations: readonly SourceEvaluation[]): string[] {
  const [first, second] = evaluations;
  if (!first) return [];
  const test = second
    ? ' The test is a two-sided paired randomization test, not corrected for several comparisons.'
    : '';
  return [
    `Intervals are from ${first.resamples} bootstrap resamples of each analysis's sentences (seed ${first.seed}).${test}`,
    ...evaluations.flatMap(({ source, kind, unvoted, sentences, votedMacroF1 }) => [
      ...(unvoted > 0
        ? [`${source} has no vote on ${unvoted} of the ${sentences} sentences, and each is a miss.`]
        : []),
      ...(unvoted > 0 && votedMacroF1 !== null
        ? [`On the ${sentences - unvoted} where it voted, its macro F1 is ${score(votedMacroF1)}.`]
        : []),
      ...(kind === 'gold' || kind === 'tagger'
        ? [`The labels rest in part on the votes of ${source}, which flatters it.`]
        : []),
    ]),
    ...listUnmappedWarnings(evaluations),
  ];
}

/** What keeps a figure from being the source's own. */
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
