import { Command, Option } from '@commander-js/extra-typings';
import type * as types from '../../../api/types.ts';
import { corpusCommand, jsonOption } from '../arguments.ts';
import { describeMissingActs } from '../descriptions.ts';
import { print, warn, formatTime, countEach } from '../output.ts';
import { withApi, withCorpus, callOnCorpus } from '../run.ts';

export const durabilityCommands = [
  corpusCommand('check', 'look for damage in the corpus; the exit status says whether there is any')
    .option('--mend', 'work out anew what is derived from the votes and the log')
    .action(async (path, { json, mend }) => {
      const report = await withApi(async (api) => {
        const checked = await api.call('corpus.check', { path, mend });
        // A sound file may still lack work, and opening it tells of that.
        if (checked.problems.length === 0) await api.call('corpus.attach', { path });
        return checked;
      });
      print([report], json, describeCheck);
      if (report.problems.length > 0) process.exitCode = 1;
    }),

  corpusCommand('backup', 'make a backup now').action(async (corpus, { json }) => {
    const backup = await callOnCorpus(corpus, 'backups.make', {});
    print([backup], json, ({ path }) => `Backed up to ${path}`);
  }),

  new Command('backups')
    .description('list the backups, newest first, with what each holds')
    .argument('[corpus]', 'where a corpus is or was; without it, every corpus')
    .addOption(jsonOption)
    .action(async (path, { json }) => {
      const { backups } = await withApi((api) => api.call('backups.list', { path }));
      if (backups.length === 0) warn(['There is no backup.']);
      print(backups, json, describeBackup);
    }),

  corpusCommand('restore', 'put a backup in the place of a corpus, which is backed up first')
    .argument('[backup]', 'a file that backups lists; the newest, unless said')
    .action(async (path, backup, { json }) => {
      print([await withApi((api) => api.call('backups.restore', { path, backup }))], json, describeRestore);
    }),

  corpusCommand('recover', 'bring back, from the journal, work that the file has lost')
    .option('--dry-run', 'only say what is missing')
    .addOption(
      new Option('--leave-out', 'go on without it; the journal still keeps it').conflicts(['dryRun', 'all']),
    )
    .option('--all', 'also bring back what was left out')
    .action(async (corpus, { json, dryRun, leaveOut, all }) => {
      await withCorpus(corpus, async (api) => {
        if (leaveOut) await api.call('journal.leaveOut', {});
        if (leaveOut ?? dryRun) print([await api.call('journal.status', {})], json, describeStatus);
        else print([await api.call('journal.recover', { all })], json, describeRecovery);
      });
    }),
];

function describeBackup({ at, reason, path, holds }: types.ListedBackup): string {
  const heading = `${formatTime(at)}  ${reason.padEnd(9)}  ${path}`;
  if (!holds) return heading;
  const { occurrences, decisions, imports, lastAct } = holds;
  const counts = countEach({ sentence: occurrences, import: imports, decision: decisions });
  return `${heading}\n${' '.repeat(18)}${counts}${lastAct ? `; last act by ${lastAct.who}, ${formatTime(lastAct.at)}` : ''}`;
}

function describeStatus({ missing, leftOut }: types.JournalStatus): string {
  const lines = [
    missing && `Missing: ${describeMissingActs(missing)}.`,
    leftOut && `Left out: ${describeMissingActs(leftOut)}.`,
  ];
  return lines.filter((line) => line !== null).join('\n') || 'Nothing is missing.';
}

function describeCheck({ path, problems, mended }: types.CheckReport): string {
  const advice = problems.every(({ kind }) => kind === 'derived')
    ? 'No vote or decision is affected. To mend this, add --mend.'
    : 'To go back to a backup, see "magiah backups" and "magiah restore".';
  return [
    ...mended.map(({ message }) => `Mended: ${message}`),
    ...problems.map(({ message }) => message),
    problems.length > 0 ? advice : `${path} is sound.`,
  ].join('\n');
}

function describeRestore({ corpus, restored, replaced }: types.RestoreReport): string {
  return `Restored ${corpus} from ${restored}${replaced === null ? '' : `\nWhat it replaced is kept as ${replaced}`}`;
}

function describeRecovery({ recovered, unmatched }: types.RecoveryReport): string {
  const rest =
    unmatched > 0
      ? ' An audit is left out, since the corpus lacks its sentences. Import them, and add --all.'
      : '';
  return (recovered ? `Brought back ${describeMissingActs(recovered)}.` : 'Nothing to bring back.') + rest;
}
