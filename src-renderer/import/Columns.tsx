import type { ReactNode } from 'react';
import type { ColumnUse, SheetInterpretation } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { directionOf } from '../ui/direction.ts';
import type { ImportRequest } from './answers.ts';

const USE_NAMES: Record<ColumnUse, () => string> = {
  sentence: () => say`Sentence`,
  word: () => say`Target word`,
  start: () => say`Start offset`,
  end: () => say`End offset`,
  label: () => say`Label`,
  tagger: () => say`Tagger’s name`,
  time: () => say`Time of the answer`,
  votes: () => say`This tagger’s labels`,
  ignore: () => say`Passed over`,
};

export type ColumnOverride = NonNullable<ImportRequest['columns']>[number];

interface Props {
  sheet: SheetInterpretation;
  overrides: readonly ColumnOverride[];
  onOverride: (column: ColumnOverride) => void;
}

export function Columns({ sheet, overrides, onOverride }: Props): ReactNode {
  const { file, name, headerLine, columns } = sheet;
  if (headerLine === null) return <p className="muted">{say`The sheet “${name ?? ''}” is passed over.`}</p>;
  return (
    <table className="import-table">
      <caption>
        {name === null
          ? say`Columns, from line ${headerLine}`
          : say`Columns of “${name}”, from row ${headerLine}`}
      </caption>
      <tbody>
        {columns.map(({ column, heading, use, examples }) => {
          // An override by heading applies to every file, and one by column number only to its own.
          const place = { column, file: column === heading ? undefined : file };
          const chosen =
            overrides.findLast((one) => one.column === column && one.file === place.file)?.use ?? use;
          const title = heading || say`Column ${column}`;
          const sample = examples.join(' · ');
          return (
            <tr key={column} data-idle={chosen === 'ignore' || undefined}>
              <th scope="row">
                <bdi>{title}</bdi>
              </th>
              <td className="examples" dir={directionOf(sample)}>
                {sample}
              </td>
              <td>
                <select
                  aria-label={say`What ${title} holds`}
                  value={chosen}
                  onChange={({ target }) => onOverride({ ...place, use: target.value as ColumnUse })}
                >
                  {Object.entries(USE_NAMES).map(([value, getName]) => (
                    <option key={value} value={value}>
                      {getName()}
                    </option>
                  ))}
                </select>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
