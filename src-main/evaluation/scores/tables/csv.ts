// One row for each source and each analysis, homograph, group and the whole, at full precision.
import Papa from 'papaparse';
import { FORMULA } from '../../../formats/sheet/formula.ts';
import type { Interval } from '../../../stats/intervals.ts';
import type { MacroScore, SourceEvaluation } from '../views.ts';

const MEASURES = ['precision', 'recall', 'f1'] as const;
const withBounds = (name: string): string[] => [name, `${name}_low`, `${name}_high`];
const FIELDS = [
  ...['level', 'group', 'homograph', 'analysis', 'source', 'sentences', 'unvoted', 'unmapped'],
  ...MEASURES.flatMap(withBounds),
  ...['baseline', ...withBounds('difference'), 'p'],
];

type Row = Record<string, string | number>;

/** Figures are passed as numbers, so that a minus sign is not escaped as the start of a formula. */
export function toCsv(evaluations: readonly SourceEvaluation[]): string {
  const data = evaluations.flatMap((evaluation) =>
    toRows(evaluation).map((row) => ({ ...row, source: evaluation.source })),
  );
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse({ fields: FIELDS, data }, { escapeFormulae: FORMULA })}\r\n`;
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

function toIntervalCells(name: string, value: number, { low, high }: Interval): Row {
  return { [name]: value, [`${name}_low`]: low, [`${name}_high`]: high };
}

function toMacroCells({ sentences, unvoted, unmapped, macroF1, interval, comparison }: MacroScore): Row {
  return {
    sentences,
    unvoted,
    unmapped,
    ...toIntervalCells('f1', macroF1, interval),
    ...(comparison && {
      baseline: comparison.baseline,
      p: comparison.p,
      ...toIntervalCells('difference', comparison.difference, comparison.interval),
    }),
  };
}
