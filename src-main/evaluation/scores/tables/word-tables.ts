// The evaluation of a corpus of documents, as tables and as CSV rows.
import type { WordAccuracy, WordEvaluation } from '../views.ts';
import { formatCsvRows, toComparisonCells, toIntervalCells, withBounds } from './csv.ts';
import {
  describeFlattery,
  formatComparison,
  formatEstimate,
  formatScore,
  toFigureColumns,
  type Column,
  type Table,
  type Tables,
} from './tables.ts';

const SOURCE: Column = { heading: 'Source', kind: 'name' };
const ACCURACY = toFigureColumns('Words', 'Accuracy', '95% CI', 'No vote', 'Where it voted');

const formatAccuracy = ({ words, accuracy, interval, unvoted, votedAccuracy }: WordAccuracy): string[] => [
  String(words),
  ...formatEstimate(accuracy, interval),
  String(unvoted),
  votedAccuracy === null ? '-' : formatScore(votedAccuracy),
];

export function buildWordTables(evaluations: readonly WordEvaluation[]): Tables {
  const [first, second] = evaluations;
  const tables: Table[] = [
    {
      caption: second ? `Word accuracy, and its difference from ${first?.source ?? ''}` : 'Word accuracy',
      columns: [SOURCE, ...ACCURACY, ...(second ? toFigureColumns('Difference', '95% CI', 'p') : [])],
      blocks: [
        evaluations.map((each) => [
          each.source,
          ...formatAccuracy(each),
          ...(second ? formatComparison(each.comparison) : []),
        ]),
      ],
    },
    {
      caption: 'Only the spellings that the text reads in several ways',
      columns: [SOURCE, ...ACCURACY],
      blocks: [
        evaluations.flatMap(({ source, ambiguous }) =>
          ambiguous ? [[source, ...formatAccuracy(ambiguous)]] : [],
        ),
      ],
    },
    {
      caption: 'The spellings with the most wrong votes',
      columns: [SOURCE, ...toFigureColumns('Wrong', 'Words'), { heading: 'Spelling', kind: 'word' }],
      blocks: evaluations.map(({ source, mostMissed }) =>
        mostMissed.map(({ misses, words, homograph }) => [source, String(misses), String(words), homograph]),
      ),
    },
  ];
  const test = `A difference has ${first?.resamples ?? 0} bootstrap resamples (seed ${first?.seed ?? 0}), and a two-sided paired randomization test, not corrected for several comparisons.`;
  return {
    tables: tables.filter(({ blocks }) => blocks.some(({ length }) => length > 0)),
    notes: [
      "A word with no vote is a miss. An accuracy's interval is Wilson's, and takes the words as independent.",
      ...(evaluations.some(({ kind }) => kind === 'classifier')
        ? [
            'The classifier votes only where a spelling has several analyses, so judge it by the second table.',
          ]
        : []),
      ...(second ? [test] : []),
      ...evaluations.filter(({ kind }) => kind === 'gold').flatMap(describeFlattery),
    ],
  };
}

export function toWordCsv(evaluations: readonly WordEvaluation[]): string {
  const fields = [
    ...['level', 'source', 'words', 'unvoted', ...withBounds('accuracy'), 'voted_accuracy'],
    ...['baseline', ...withBounds('difference'), 'p'],
  ];
  const toCells = ({ words, unvoted, accuracy, interval, votedAccuracy }: WordAccuracy) => ({
    words,
    unvoted,
    ...toIntervalCells('accuracy', accuracy, interval),
    voted_accuracy: votedAccuracy ?? '',
  });
  const rows = evaluations.flatMap((evaluation) => {
    const { source, comparison, ambiguous } = evaluation;
    const all = { level: 'all', source, ...toCells(evaluation), ...toComparisonCells(comparison) };
    return ambiguous ? [all, { level: 'ambiguous', source, ...toCells(ambiguous) }] : [all];
  });
  return formatCsvRows(fields, rows);
}
