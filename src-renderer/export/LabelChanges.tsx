import type { ReactNode } from 'react';
import type { LabelChange } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { DataTable, type Column } from '../ui/DataTable.tsx';
import { Word } from '../ui/Sentence.tsx';
import './label-changes.css';

/** A text has thousands of spellings. */
const MOST_SHOWN = 100;

interface Props {
  changes: LabelChange[];
  /** What a sentence that loses its label is called. */
  lost?: 'excluded' | 'unlabelled';
}

/** Old against new labels: a matrix for each homograph. */
export function LabelChanges({ changes, lost = 'excluded' }: Props): ReactNode {
  if (changes.length === 0) return null;
  const groups = [...Map.groupBy(changes, ({ homograph }) => homograph)];
  return (
    <div
      className="label-changes"
      tabIndex={0}
      role="group"
      aria-label={say`Old label by row, new label by column`}
    >
      <p className="hint">{say`Old label by row, new label by column`}</p>
      {groups.slice(0, MOST_SHOWN).map(([homograph, own]) => (
        <Matrix key={homograph} homograph={homograph} changes={own} lost={lost} />
      ))}
      {groups.length > MOST_SHOWN && (
        <p className="hint">{say`More words, which are not shown: ${groups.length - MOST_SHOWN}.`}</p>
      )}
    </div>
  );
}

/** The analyses first, then "other", then none. */
function sortLabels(labels: (string | null)[]): (string | null)[] {
  const analyses = labels.filter((label) => label !== null && label !== 'other').sort();
  return [...new Set([...analyses, ...['other', null].filter((last) => labels.includes(last))])];
}

function Matrix({ homograph, changes, lost }: Required<Props> & { homograph: string }): ReactNode {
  const noLabel = say.context('table heading')`No label`;
  const names = changes.flatMap(({ was, label }) => [was, label]).filter((name) => name !== null);
  const renderLabel = (label: string | null, none: string): ReactNode =>
    label === null ? none : label === 'other' ? say`Other` : <AnalysisName name={label} among={names} />;
  const toColumn = (label: string | null): Column<string | null> => ({
    heading: renderLabel(label, lost === 'excluded' ? say`Excluded` : noLabel),
    cell: (was) => {
      const change = changes.find((each) => each.was === was && each.label === label);
      return change && formatNumber(change.count);
    },
  });
  return (
    <DataTable
      rows={sortLabels(changes.map(({ was }) => was))}
      columns={[
        { heading: <Word>{homograph}</Word>, cell: (was) => renderLabel(was, noLabel) },
        ...sortLabels(changes.map(({ label }) => label)).map(toColumn),
      ]}
    />
  );
}
