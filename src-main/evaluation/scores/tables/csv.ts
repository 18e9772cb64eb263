// One row for each source and each analysis, homograph, group and the whole, at full precision.
import Papa from 'papaparse';
import { FORMULA } from '../../../formats/sheet/formula.ts';
import type { Interval } from '../../../stats/intervals.ts';
import type { Comparison, MacroScore, SourceEvaluation } from '../views.ts';

const MEASURES = ['precision', 'recall', 'f1'] as const;
export const withBounds = (name: string): string[] => [name, `${name}_low`, `${name}_high`];
const FIELDS = [
  ...['level', 'group', 'homograph', 'analysis', 'source', 'sentences', 'unvoted', 'unmapped'],
  ...MEASURES.flatMap(withBounds),
  ...['baseline', ...withBounds('difference'), 'p'],
];

type Row = Record<string, string | number>;

export function toCsv(evaluations: readonly SourceEvaluation[]): string {
  const data = evaluations.flatMap((evaluation) =>
    toRows(evaluation).map((row) => ({ ...row, source: evaluation.source })),
  );
  return formatCsvRows(FIELDS, data);
}

/** Figures are passed as numbers, so that a minus sign is not escaped as the start of a formula. */
export function formatCsvRows(fields: string[], data: Row[]): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}

function toRows(evaluation: SourceEvaluation): Row[] {
  return [
    ...evaluation.homographs.flatMap((row) => {
      const { group, homograph } = row;
      const analyses = row.analyses.map((analysis) =>
        MEASURES.filter(() => analysis.support > 0).reduce<Row>(
          (cells, name) => ({ ...cells, ...toIntervalCells(name, analysis[name], analysis.intervals[name]) }),
          { level: 'analysis', group, homograph, analysis: analysis.pointed, sentences: analysis.support },
        ),
      );
      return [...analyses, { level: 'homograph', group, homograph, ...toMacroCells(row) }];
    }),
    ...evaluation.groups.map((row) => ({ level: 'group', group: row.group, ...toMacroCells(row) })),
    { level: 'all', ...toMacroCells(evaluation) },
  ];
}

export function toIntervalCells(name: string, value: number, { low, high }: Interval): Row {
  return { [name]: value, [`${name}_low`]: low, [`${name}_high`]: high };
}

function toMacroCells({ sentences, unvoted, unmapped, macroF1, interval, comparison }: MacroScore): Row {
  return {
    sentences,
    unvoted,
    unmapped,
    ...toIntervalCells('f1', macroF1, interval),
    ...toComparisonCells(comparison),
  };
}

export function toComparisonCells(comparison: Comparison | null): Row {
  if (!comparison) return {};
  const { baseline, p, difference, interval } = comparison;
  return { baseline, p, ...toIntervalCells('difference', difference, interval) };
}
