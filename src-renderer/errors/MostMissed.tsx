import type { ReactNode } from 'react';
import type { WordEvaluation } from '../../src-main/api/types.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { ConfusionLink } from './score-tables.tsx';

/** The spellings of a text on which a source has the most wrong votes. */
export function MostMissed({
  evaluation,
  caption,
}: {
  evaluation: WordEvaluation;
  caption: ReactNode;
}): ReactNode {
  const { source, mostMissed } = evaluation;
  return (
    <DataTable
      caption={caption}
      rows={mostMissed}
      keyOf={(row) => row.homograph}
      columns={[
        { heading: say`Word`, cell: (row) => <ConfusionLink homograph={row.homograph} /> },
        {
          heading: say`Wrong votes`,
          cell: ({ homograph, misses }) => (
            <ConcordanceLink filter={{ homograph, votes: [{ source, answer: 'against' }] }} count={misses} />
          ),
        },
        { heading: say`In the text`, cell: (row) => formatNumber(row.words) },
      ]}
    />
  );
}
