import type { ReactNode } from 'react';
import type { ScoreSummary } from '../../src-main/api/types.ts';
import { formatScore } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { countLabelled } from '../overview/rows.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { ConfusionLink } from './score-tables.tsx';

/** One source's score on every word, the weakest first. Each word links to its confusion matrix. */
export function WordScores({ census, source }: { census: ScoreSummary[]; source: string }): ReactNode {
  const rows = census
    .flatMap(({ homograph, labels, scores }) =>
      scores.filter((score) => score.source === source).map((score) => ({ ...score, homograph, labels })),
    )
    .sort((a, b) => a.macroF1 - b.macroF1);
  if (rows.length === 0)
    return (
      <p className="hint">{say`There is no score: it has no votes on labelled sentences, or those votes are themselves the labels.`}</p>
    );
  const mean = rows.reduce((total, { macroF1 }) => total + macroF1, 0) / rows.length;
  return (
    <DataTable
      caption={<b>{say`Macro F1 ${formatScore(mean)}`}</b>}
      lazyGrid="weakest"
      rows={rows}
      keyOf={(row) => row.homograph}
      columns={[
        { heading: say`Word`, cell: (row) => <ConfusionLink homograph={row.homograph} /> },
        { heading: say`F1`, cell: (row) => formatScore(row.macroF1) },
        { heading: say`Sentences`, cell: (row) => say`on ${row.scored} of ${countLabelled(row.labels)}` },
      ]}
    />
  );
}
