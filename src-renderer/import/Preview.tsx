import type { ReactNode } from 'react';
import type { ImportPreview } from '../../src-main/api/types.ts';
import { Figures } from '../ui/Figures.tsx';
import { Path } from '../ui/Path.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { Columns, type SettledColumn } from './Columns.tsx';
import { MergeEffects } from './MergeEffects.tsx';
import { Labels, type SettledLabel } from './Labels.tsx';
import { t } from '../i18n/i18n.ts';

export const COUNT_NAMES = {
  homographs: () => t('counts.homographs'),
  analyses: () => t('counts.analyses'),
  occurrences: () => t('counts.occurrences'),
  votes: () => t('counts.votes'),
  logEntries: () => t('counts.logEntries'),
};

const FORMAT_NAMES = {
  gold: () => t('import.formats.gold'),
  'gold-files': () => t('import.formats.gold-files'),
  csv: () => t('import.formats.csv'),
  xlsx: () => t('import.formats.xlsx'),
  jsonl: () => t('import.formats.jsonl'),
  'label-studio': () => t('import.formats.label-studio'),
  prodigy: () => t('import.formats.prodigy'),
  doccano: () => t('import.formats.doccano'),
  'pointed-text': () => t('import.formats.pointed-text'),
  parses: () => t('import.formats.parses'),
};

const COUNTS = ['homographs', 'analyses', 'occurrences', 'votes'] as const;

const nameOf = (path: string): string => path.replace(/^.*[/\\](?=.)/, '');

export interface Settled {
  columns: SettledColumn[];
  labels: SettledLabel[];
}

interface Props {
  preview: ImportPreview;
  settled: Settled;
  onSettle: (settled: Settled) => void;
}

export function Preview({
  preview: { files, counts, effects, problems, warnings },
  settled,
  onSettle,
}: Props): ReactNode {
  const shown = effects ? [...COUNTS, 'logEntries' as const] : COUNTS;
  const isChanging = effects && (effects.changes.length + effects.removed > 0 || warnings.length > 0);
  // The whole paths are in sight already.
  const withoutFolders = (message: string) =>
    files.reduce((text, { path }) => text.replace(path, () => nameOf(path)), message);
  return (
    <>
      {problems.map((problem) => (
        <Problem key={problem}>{withoutFolders(problem)}</Problem>
      ))}
      {counts && (
        <div>
          <h3>
            {t(isChanging || shown.some((name) => counts[name] > 0) ? 'import.willAdd' : 'import.hasAll')}
          </h3>
          <Figures figures={shown.map((name) => [COUNT_NAMES[name](), counts[name]])} />
          {counts.sources.length > 0 && <p>{t('import.sources', { names: counts.sources.join(', ') })}</p>}
          {counts.superseded > 0 && <p>{t('import.superseded', { votes: counts.superseded })}</p>}
        </div>
      )}
      <Warnings warnings={warnings.map(withoutFolders)} />
      {effects && <MergeEffects {...effects} />}
      {files.map(({ path, format, sheets, labels }, index) => (
        <section key={`${index} ${path}`} className="import-file">
          <h3>
            <Path path={nameOf(path)} /> <small>{FORMAT_NAMES[format]()}</small>
          </h3>
          {sheets.map((sheet) => (
            <Columns
              key={sheet.file}
              sheet={sheet}
              settled={settled.columns}
              onSettle={(column) => onSettle({ ...settled, columns: [...settled.columns, column] })}
            />
          ))}
          <Labels
            labels={labels}
            settled={settled.labels}
            onSettle={
              format === 'gold' || format === 'gold-files'
                ? null
                : (label) => onSettle({ ...settled, labels: [...settled.labels, label] })
            }
          />
        </section>
      ))}
    </>
  );
}
