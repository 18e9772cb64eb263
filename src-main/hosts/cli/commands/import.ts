import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { COLUMN_USES } from '../../../api/choices.ts';
import type * as types from '../../../api/types.ts';
import { SOURCE_KINDS } from '../../../concepts/index.ts';
import { UserError } from '../../../util/errors.ts';
import { removeLeftover } from '../../../util/file-system.ts';
import { corpusCommand } from '../arguments.ts';
import { describeMergeEffects } from '../descriptions.ts';
import { count, NOTHING_NEW, printReport, countEach } from '../output.ts';
import { withNewOrExistingCorpus, withCorpus } from '../run.ts';

type ImportRequest = types.Input<'import'>;

export const importCommands = [
  corpusCommand('import', 'bring in sentences and votes, creating the corpus if need be')
    .argument(
      '<path...>',
      "gold folders, sheets, ZIP archives, exports, or a diacritizer's or parser's output",
    )
    .addOption(
      new Option('--as <kind>', "gold files are gold and other files are taggers', unless said").choices(
        SOURCE_KINDS,
      ),
    )
    .option('--source <name>', 'the name that the votes come in under')
    .option('--dry-run', 'show the columns, what each label means and the counts, and write nothing')
    .option('--column <heading=use>', `say what a column is: ${COLUMN_USES.join(', ')}`, collectColumn)
    .option(
      '--label <label=meaning>',
      'say what a label means: an analysis, other, unsure or ignore',
      collectLabel,
    )
    .option(
      '--tagger <name=tagger>',
      "say whose the answers under a name, a tab's or a file's are",
      collectTagger,
    )
    .option('--keep <new|old>', 'say which counts where a tagger has given two answers', collectKeep)
    .action(
      async (
        corpus,
        paths,
        { json, dryRun, column: columns, label: labels, tagger: taggers, ...options },
      ) => {
        const request = { paths, columns, labels, taggers, ...options };
        if (dryRun) {
          const preview = await previewImport(corpus, request);
          printReport(preview, json, describePreview);
          if (preview.problems.length > 0) throw new UserError(preview.problems.join('\n'));
        } else {
          const report = await withNewOrExistingCorpus(corpus, (api) => api.call('import', request));
          printReport(report, json, describeImport);
        }
      },
    ),
];

/** `SCOPE::SUBJECT=VALUE`, where the optional scope is a file or a homograph. */
function splitSetting(setting: string): [scope: string | undefined, subject: string, value: string] {
  const [, scope, subject, value] = /^(?:(.+?)::)?(.+)=([^=]+)$/.exec(setting) ?? [];
  if (subject === undefined || value === undefined)
    throw new InvalidArgumentError('It needs an = between two parts.');
  return [scope, subject, value.trim()];
}

function collectColumn(setting: string, earlier: ImportRequest['columns'] = []): ImportRequest['columns'] {
  const [file, column, wanted] = splitSetting(setting);
  const use = COLUMN_USES.find((known) => known === wanted);
  if (!use) throw new InvalidArgumentError(`A column is one of: ${COLUMN_USES.join(', ')}.`);
  return [...earlier, { file, column, use }];
}

function collectLabel(setting: string, earlier: ImportRequest['labels'] = []): ImportRequest['labels'] {
  const [homograph, label, meaning] = splitSetting(setting);
  return [...earlier, { homograph, label, meaning }];
}

function collectTagger(setting: string, earlier: ImportRequest['taggers'] = []): ImportRequest['taggers'] {
  const [file, name, tagger] = splitSetting(setting);
  return [...earlier, { file, name, tagger }];
}

function collectKeep(setting: string, earlier: ImportRequest['keep'] = []): ImportRequest['keep'] {
  const [, file, answers] = /^(?:(.+)::)?(.*)$/.exec(setting) ?? [];
  if (answers !== 'new' && answers !== 'old') throw new InvalidArgumentError('It must be new or old.');
  return [...earlier, { file, answers }];
}

/** A corpus that does not exist yet is not created: an empty one elsewhere stands in for it. */
async function previewImport(corpus: string, request: ImportRequest): Promise<types.ImportPreview> {
  const preview = (path: string) =>
    withCorpus(path, (api) => api.call('import.preview', request), path !== corpus);
  if (existsSync(corpus)) return preview(corpus);
  const scratch = mkdtempSync(join(tmpdir(), 'magiah-'));
  return preview(join(scratch, 'empty.magiah')).finally(() => removeLeftover(scratch));
}

function describePreview({ files, counts, effects }: types.ImportPreview): string {
  const describeSheet = ({ name, headerLine, columns }: types.SheetInterpretation) => [
    `  ${name === null ? '' : `sheet "${name}": `}${headerLine === null ? 'passed over' : `header on line ${headerLine}`}`,
    ...columns.map(({ column, use }) => `    column "${column}": ${use}`),
  ];
  const describeLabel = ({ homograph, label, count: n, meaning, isNew }: types.LabelInterpretation) =>
    `  ${homograph}  label "${label}", ${count(n, 'time')}: ${meaning ?? 'not understood'}${isNew ? ' (a new analysis)' : ''}`;
  const added = counts ? [describeImport(counts, 'Would add')] : [];
  const changed = effects ? describeMergeEffects(effects) : [];
  return [
    ...files.flatMap(({ path, format, sheets, labels }) => [
      `${path} (${format})`,
      ...sheets.flatMap(describeSheet),
      ...labels.map(describeLabel),
    ]),
    ...added,
    ...(counts?.superseded ? [`That would supersede ${count(counts.superseded, 'earlier vote')}.`] : []),
    ...changed,
    'Nothing was written.',
  ].join('\n');
}

function describeImport(
  {
    homographs,
    analyses,
    occurrences,
    votes,
    logEntries,
    rulings = 0,
    keptFiles,
    sources,
  }: types.ImportCounts,
  verb = 'Added',
): string {
  if (keptFiles) return `${verb} ${count(keptFiles, 'file')} of output. Sources: ${sources.join(', ')}.`;
  if (homographs + analyses + occurrences + votes + logEntries + rulings === 0) return NOTHING_NEW;
  const added = countEach({
    homograph: homographs,
    analysis: analyses,
    occurrence: occurrences,
    vote: votes,
    ...(logEntries > 0 && { 'log entry': logEntries }),
    ...(rulings > 0 && { 'withdrawal or rename': rulings }),
  });
  return `${verb} ${added}.${sources.length > 0 ? ` Sources: ${sources.join(', ')}.` : ''}`;
}
