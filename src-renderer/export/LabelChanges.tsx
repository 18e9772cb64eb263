import type { ReactNode } from 'react';
import type { LabelChange } from '../../src-main/api/types.ts';
import { formatNumber } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { Word } from '../ui/Sentence.tsx';
import './label-changes.css';

interface Props {
  changes: LabelChange[];
  /** What a sentence that loses its label is called. */
  lost?: 'excluded' | 'unlabelled';
}

/** Old against new labels: a matrix for each homograph. */
export function LabelChanges({ changes, lost = 'excluded' }: Props): ReactNode {
  if (changes.length === 0) return null;
  return (
    <div
      className="label-changes"
      tabIndex={0}
      role="group"
      aria-label={say`Old label by row, new label by column`}
    >
      <p className="hint">{say`Old label by row, new label by column`}</p>
      {Array.from(
        Map.groupBy(changes, ({ homograph }) => homograph),
        ([homograph, own]) => (
          <Matrix key={homograph} homograph={homograph} changes={own} lost={lost} />
        ),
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
  const columns = sortLabels(changes.map(({ label }) => label));
  const renderLabel = (label: string | null, none: string): ReactNode =>
    label === null ? none : label === 'other' ? say`Other` : <Word>{label}</Word>;
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">
            <Word>{homograph}</Word>
          </th>
          {columns.map((label) => (
            <th key={label} scope="col">
              {renderLabel(
                label,
                lost === 'excluded' ? say`Excluded` : say.context('table heading')`No label`,
              )}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sortLabels(changes.map(({ was }) => was)).map((was) => (
          <tr key={was}>
            <th scope="row">{renderLabel(was, say.context('table heading')`No label`)}</th>
            {columns.map((label) => {
              const count = changes.find((change) => change.was === was && change.label === label)?.count;
              return <td key={label}>{count !== undefined && formatNumber(count)}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
