import { Option } from '@commander-js/extra-typings';
import type * as types from '../../../api/types.ts';
import { formatMarked } from '../../../hebrew/sentence.ts';
import { corpusCommand } from '../arguments.ts';
import { describeConflicts, describeWaiting } from '../conflicts.ts';
import { count, print, warn } from '../output.ts';
import { formatRivalTexts } from '../occurrence-rows.ts';
import { withCorpus } from '../run.ts';

const HOLD_REASONS: Record<types.HoldReason, string> = {
  'one-voice': 'only one source has voted',
  disputed: 'disputed and not yet decided',
  'no-label': 'no label',
  other: 'labelled "other"',
  flagged: 'flagged',
  'missing-file': 'a file that they need is missing',
  encoding: "their file's encoding cannot hold them",
};

export const goldCommands = [
  corpusCommand('sync', 'merge the corpus with a gold folder')
    .argument('<folder>', 'a new one gets every sentence that may enter gold')
    .option('--dry-run', 'show the changes and write nothing')
    .addOption(
      new Option('--forget', 'stop waiting for this folder; its votes stay').conflicts(['dryRun', 'json']),
    )
    .action(async (corpus, folder, { json, dryRun = false, forget }) => {
      if (forget) return withCorpus(corpus, (api) => api.call('sync.forget', { folder }));
      const preview = await withCorpus(corpus, (api) =>
        api.call(dryRun ? 'sync.preview' : 'sync.apply', { folder }),
      );
      warn(
        preview.missingFiles.map(
          (file) => `${file} is missing. Put it back, or leave an empty file to withdraw its votes.`,
        ),
      );
      print([preview], json, (result) => describeSync(result, dryRun));
    }),
];

function describeSync(preview: types.SyncPreview, isDryRun: boolean): string {
  const { counts, changes, outsideEdits, conflicts, heldBack } = preview;
  const describeChange = ({ id, from, to, sentence, was }: types.LineChange): string =>
    `${id}  ${from.join(' + ') || '(none)'} -> ${to.join(' + ') || '(none)'}\n  ` +
    (was ? `was: ${formatMarked(was)}\n  now: ` : '') +
    formatMarked(sentence);
  const details = [
    ...changes.filter(({ from }) => from.length > 0).map((change) => `change    ${describeChange(change)}`),
    ...outsideEdits
      .filter(({ from }) => from.length > 0)
      .map((change) => `outside   ${describeChange(change)}`),
    ...conflicts.map(
      ({ id, conflicts: kinds, sentence, rivalTexts }) =>
        `conflict  ${id}  ${describeConflicts(kinds, formatMarked(sentence), formatRivalTexts(rivalTexts))}`,
    ),
  ];
  return [
    ...details,
    `${isDryRun ? 'Dry run of' : 'Synced'} ${preview.folder}: ${counts.moved} moved, ${counts.added} added, ${counts.removed} removed, ${counts.rewritten} rewritten; ` +
      `${count(counts.outsideEdits, 'outside edit')}, ${count(counts.conflicts, 'conflict')}.`,
    ...Object.entries(heldBack).map(
      ([reason, n]) => `Held back ${count(n, 'sentence')}: ${HOLD_REASONS[reason as types.HoldReason]}.`,
    ),
    ...describeWaiting(isDryRun ? 0 : counts.conflicts),
  ].join('\n');
}
