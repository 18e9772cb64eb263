import { Option } from '@commander-js/extra-typings';
import type * as types from '../../../api/types.ts';
import { formatMarked } from '../../../hebrew/sentence.ts';
import { corpusCommand } from '../arguments.ts';
import { describeConflicts, describeWaiting, HOLD_REASONS } from '../descriptions.ts';
import { formatRivalTexts } from '../occurrence-rows.ts';
import { count, print, warn } from '../output.ts';
import { callOnCorpus } from '../run.ts';

export const goldCommands = [
  corpusCommand('sync', 'merge the corpus with a gold folder, pointed text or a treebank')
    .argument('<path>', 'a new gold folder gets every sentence that may enter gold')
    .option('--dry-run', 'show the changes and write nothing')
    .addOption(
      new Option('--forget', 'stop waiting for this folder; its votes stay').conflicts(['dryRun', 'json']),
    )
    .action(async (corpus, folder, { json, dryRun = false, forget }) => {
      if (forget) return callOnCorpus(corpus, 'sync.forget', { folder });
      const preview = await callOnCorpus(corpus, dryRun ? 'sync.preview' : 'sync.apply', { folder });
      const advice = 'Put it back, or leave an empty file to withdraw its votes.';
      warn([...preview.missingFiles.map((file) => `${file} is missing. ${advice}`), ...preview.warnings]);
      print([preview], json, (result) => describeSync(result, dryRun));
    }),
];

function describeSync(preview: types.SyncPreview, isDryRun: boolean): string {
  const { counts, changes, outsideEdits, conflicts, heldBack } = preview;
  const identify = ({ id, position }: Pick<types.LineChange, 'id' | 'position'>): string =>
    position ? `${id}  ${position.file}:${position.line}` : id;
  const describeChange = ({ from, to, sentence, was, ...line }: types.LineChange): string =>
    `${identify(line)}  ${from.join(' + ') || '(none)'} -> ${to.join(' + ') || '(none)'}\n  ` +
    (was ? `was: ${formatMarked(was)}\n  now: ` : '') +
    formatMarked(sentence);
  const describeChanges = (heading: string, lines: types.LineChange[]): string[] =>
    lines.filter(({ from }) => from.length > 0).map((change) => heading.padEnd(10) + describeChange(change));
  const unit = { folder: 'sentence', 'pointed-text': 'word', treebank: 'token' }[preview.format ?? 'folder'];
  const written = preview.format
    ? `${count(counts.moved, unit)} corrected`
    : `${counts.moved} moved, ${counts.added} added, ${counts.removed} removed, ${counts.rewritten} rewritten`;
  return [
    ...describeChanges('change', changes),
    ...describeChanges('outside', outsideEdits),
    ...preview.strayCopies.map(
      (name) => `stray     ${name} leaves the corpus. Its decisions count for the original.`,
    ),
    ...conflicts.map(
      ({ conflicts: kinds, sentence, rivalTexts, ...line }) =>
        `conflict  ${identify(line)}  ${describeConflicts(kinds, formatMarked(sentence), formatRivalTexts(rivalTexts))}`,
    ),
    `${isDryRun ? 'Dry run of' : 'Synced'} ${preview.folder}: ${written}; ` +
      `${count(counts.outsideEdits, 'outside edit')}, ${count(counts.conflicts, 'conflict')}.`,
    ...Object.entries(heldBack).map(
      ([reason, n]) => `Held back ${count(n, unit)}: ${HOLD_REASONS[reason as types.HoldReason]}.`,
    ),
    ...describeWaiting(isDryRun ? 0 : counts.conflicts),
  ].join('\n');
}
