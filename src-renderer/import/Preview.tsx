import type { ReactNode } from 'react';
import type { ImportCounts, ImportPreview } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { hasDocuments } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Path } from '../ui/Path.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import type { Picks } from './answers.ts';
import { Columns, type ColumnOverride } from './Columns.tsx';
import { Labels, type LabelOverride } from './Labels.tsx';
import { MergeEffects } from './MergeEffects.tsx';
import { Questions } from './Questions.tsx';

export const COUNT_NAMES: Record<Exclude<keyof ImportCounts, 'sources'>, () => string> = {
  homographs: () => say`homographs`,
  analyses: () => say`analyses`,
  occurrences: () => say`sentences`,
  votes: () => say`votes`,
  logEntries: () => say`history entries`,
  keptFiles: () => say`files kept for later`,
  rulings: () => say`withdrawals and renames`,
};

type CountName = keyof typeof COUNT_NAMES;

export function nameCount(name: CountName, isOfDocuments: boolean): string {
  const ofDocuments: Partial<Record<CountName, string>> = {
    homographs: say`spellings`,
    occurrences: say`words`,
  };
  return (isOfDocuments && ofDocuments[name]) || COUNT_NAMES[name]();
}

const FORMAT_NAMES = {
  gold: () => say`gold folder`,
  'gold-files': () => say`gold files, as votes only`,
  'gold-text': () => say`pointed text, as gold`,
  'gold-treebank': () => say`a treebank, as gold`,
  csv: () => say`sheet`,
  xlsx: () => say`Excel workbook`,
  jsonl: () => say`Magiah’s own export`,
  'label-studio': () => say`Label Studio`,
  prodigy: () => say`Prodigy`,
  doccano: () => say`doccano`,
  'pointed-text': () => say`pointed text`,
  parses: () => say`a parser’s output`,
};

const COUNTS = ['homographs', 'analyses', 'occurrences', 'votes'] as const;

/** The command line's way to say what a file is. The dialog has its own. */
const KIND_OPTION = / \(--as \w+\)/g;

/** The file's name, with as many of its folders as tell it from the others. */
function shortenPath(path: string, all: readonly string[]): string {
  const others = all.filter((other) => other !== path);
  const starts = Array.from(path.matchAll(/[/\\](?=.)/g), ({ index }) => index).reverse();
  const start = starts.find((index) => !others.some((other) => other.endsWith(path.slice(index))));
  return path.slice((start ?? -1) + 1);
}

export interface Overrides {
  columns: ColumnOverride[];
  labels: LabelOverride[];
}

interface Props {
  preview: ImportPreview;
  overrides: Overrides;
  picks: Picks;
  onOverride: (overrides: Overrides) => void;
  onPick: (picks: Picks) => void;
}

export function Preview({ preview, overrides, picks, onOverride, onPick }: Props): ReactNode {
  const { files, questions, counts, effects, problems, warnings } = preview;
  const usual = effects ? [...COUNTS, 'logEntries' as const] : COUNTS;
  const shown = counts?.keptFiles ? ['keptFiles' as const] : usual;
  const isOfDocuments =
    hasDocuments() || files.some(({ format }) => ['gold-text', 'gold-treebank'].includes(format));
  const isChanging = effects && (effects.changes.length + effects.removed > 0 || warnings.length > 0);
  // The dialog already lists the full paths.
  const paths = files.map(({ path }) => path);
  const names = new Map(paths.map((path) => [path, shortenPath(path, paths)]));
  const shortenPaths = (message: string) =>
    [...names].reduce((text, [path, name]) => text.replace(path, () => name), message);
  return (
    <>
      {problems.map((problem) => (
        <ErrorMessage key={problem}>{shortenPaths(problem).replace(KIND_OPTION, '')}</ErrorMessage>
      ))}
      <Questions questions={questions} picks={picks} onPick={onPick} shortenPaths={shortenPaths} />
      {counts && (
        <div>
          <h3>
            {isChanging || shown.some((name) => counts[name])
              ? say`Importing will add`
              : byUnit(
                  say`The corpus has all of these sentences and votes`,
                  say`The corpus has all of these words and votes`,
                )}
          </h3>
          <Figures figures={shown.map((name) => [nameCount(name, isOfDocuments), counts[name] ?? 0])} />
          {counts.sources.length > 0 && <p>{say`Sources: ${counts.sources.join(', ')}`}</p>}
          {counts.superseded > 0 && <p>{say`Earlier votes that it will supersede: ${counts.superseded}`}</p>}
        </div>
      )}
      <Warnings warnings={warnings.map(shortenPaths)} />
      {effects && <MergeEffects {...effects} />}
      {files.map(({ path, format, sheets, labels }, index) => (
        <section key={`${index} ${path}`} className="import-file">
          <h3>
            <Path path={names.get(path) ?? path} />{' '}
            {!(isOfDocuments && format === 'gold') && <small>{FORMAT_NAMES[format]()}</small>}
          </h3>
          {sheets.map((sheet) => (
            <Columns
              key={sheet.file}
              sheet={sheet}
              overrides={overrides.columns}
              onOverride={(column) => onOverride({ ...overrides, columns: [...overrides.columns, column] })}
            />
          ))}
          <Labels
            labels={labels}
            overrides={overrides.labels}
            onOverride={
              format.startsWith('gold')
                ? null
                : (label) => onOverride({ ...overrides, labels: [...overrides.labels, label] })
            }
          />
        </section>
      ))}
    </>
  );
}
