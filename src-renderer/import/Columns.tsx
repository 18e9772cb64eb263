import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ColumnUse, SheetInterpretation } from '../../src-main/api/types.ts';
import { en } from '../i18n/texts/transfer.ts';
import { directionOf } from '../ui/direction.ts';
import type { ImportRequest } from './use-preview.ts';

export type SettledColumn = NonNullable<ImportRequest['columns']>[number];

const USES = Object.keys(en.import.uses) as ColumnUse[];

interface Props {
  sheet: SheetInterpretation;
  settled: readonly SettledColumn[];
  onSettle: (column: SettledColumn) => void;
}

export function Columns({ sheet: { file, name, headerLine, columns }, settled, onSettle }: Props): ReactNode {
  const { t } = useTranslation();
  if (headerLine === null) return <p className="muted">{t('import.passedOver', { name: name ?? '' })}</p>;
  return (
    <table className="import-table">
      <caption>
        {t(name === null ? 'import.columns' : 'import.columnsOf', { name: name ?? '', line: headerLine })}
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
                  {USES.map((value) => (
                    <option key={value} value={value}>
                      {t(`import.uses.${value}`)}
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
