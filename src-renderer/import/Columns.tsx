import type { ReactNode } from 'react';
import type { ColumnUse, SheetInterpretation } from '../../src-main/api/types.ts';
import { directionOf } from '../ui/direction.ts';
import type { ImportRequest } from './use-preview.ts';
import { t } from '../i18n/i18n.ts';

const USE_NAMES: Record<ColumnUse, () => string> = {
  sentence: () => t('import.uses.sentence'),
  word: () => t('import.uses.word'),
  start: () => t('import.uses.start'),
  end: () => t('import.uses.end'),
  label: () => t('import.uses.label'),
  tagger: () => t('import.uses.tagger'),
  votes: () => t('import.uses.votes'),
  ignore: () => t('import.uses.ignore'),
};

export type SettledColumn = NonNullable<ImportRequest['columns']>[number];

interface Props {
  sheet: SheetInterpretation;
  settled: readonly SettledColumn[];
  onSettle: (column: SettledColumn) => void;
}

export function Columns({ sheet: { file, name, headerLine, columns }, settled, onSettle }: Props): ReactNode {
  if (headerLine === null) return <p className="muted">{t('import.passedOver', { name: name ?? '' })}</p>;
  return (
    <table className="import-table">
      <caption>
        {name === null
          ? t('import.columns', { line: headerLine })
          : t('import.columnsOf', { name, line: headerLine })}
      </caption>
      <tbody>
        {columns.map(({ column, heading, use, examples }) => {
          // A heading means the same in every file of the import. A number does not.
          const place = { column, file: column === heading ? undefined : file };
          const chosen =
            settled.findLast((one) => one.column === column && one.file === place.file)?.use ?? use;
          const title = heading || t('import.nameless', { column });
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
                  aria-label={t('import.useOf', { column: title })}
                  value={chosen}
                  onChange={({ target }) => onSettle({ ...place, use: target.value as ColumnUse })}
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
