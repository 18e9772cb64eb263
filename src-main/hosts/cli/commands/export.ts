import { Option } from '@commander-js/extra-typings';
import { EXPORT_FORMATS } from '../../../api/choices.ts';
import type * as types from '../../../api/types.ts';
import { corpusCommand, overwriteOption } from '../arguments.ts';
import { describeLabelChanges } from '../descriptions.ts';
import { count, printReport } from '../output.ts';
import { withCurrentRisks } from '../run.ts';

export const exportCommands = [
  corpusCommand(
    'export',
    "write the corpus as a gold folder, a sheet, errata, JSONL, Label Studio's tasks or a parser's input",
  )
    .argument('<out>', 'a file, or a new folder')
    .addOption(
      new Option('--format <format>', "follows OUT's extension, unless said").choices(EXPORT_FORMATS),
    )
    .addOption(overwriteOption)
    .action(async (corpus, path, { json, ...options }) => {
      const report = await withCurrentRisks(corpus, (api) => api.call('export', { path, ...options }));
      printReport(report, json, describeExport);
    }),
];

function describeExport({ path, sentences, countsWords, changes = [] }: types.ExportReport): string {
  return [
    ...describeLabelChanges(changes),
    `Wrote ${count(sentences, countsWords ? 'word' : 'sentence')} to ${path}.`,
  ].join('\n');
}
