import type * as types from '../../../api/types.ts';
import { corpusCommand } from '../arguments.ts';
import { describeMergeEffects } from '../descriptions.ts';
import { count, countNonzero, NOTHING_NEW, print, formatTime, printReport } from '../output.ts';
import { withCorpus, callOnCorpus } from '../run.ts';

const NOUNS = {
  homographs: 'homograph',
  analyses: 'analysis',
  occurrences: 'occurrence',
  votes: 'vote',
  repeats: 'repeated vote',
  logEntries: 'log entry',
  rulings: 'withdrawal or rename',
  audits: 'audit',
};

export const replicationCommands = [
  corpusCommand('merge', "bring another copy's votes, decisions and inventory into this one")
    .argument('<other>', 'a .magiah file or its JSONL export; it is only read')
    .option('--dry-run', 'show what is new and what would change, and write nothing')
    .action(async (corpus, other, { json, dryRun }) => {
      if (dryRun)
        printReport(await callOnCorpus(corpus, 'merge.preview', { other }), json, describeMergePreview);
      else printReport(await callOnCorpus(corpus, 'merge', { other }), json, describeMerge);
    }),

  corpusCommand('imports', 'list the imports, newest first, with what each brought').action(
    async (corpus, { json }) => {
      print(await callOnCorpus(corpus, 'imports.list', {}), json, describeImport);
    },
  ),

  corpusCommand('withdraw', 'take an import back')
    .argument('<id>', 'as imports lists it')
    .option('--undo', 'restore an import that was withdrawn')
    .action(async (corpus, id, { json, undo }) => {
      const report = await callOnCorpus(corpus, 'imports.withdraw', { id, restore: undo });
      print([report], json, describeWithdrawal);
    }),

  corpusCommand('taggers', 'list the taggers, and the renames in effect')
    .option('--part <id>', 'first take back the rename with this id')
    .action(async (corpus, { json, part }) => {
      const taggers = await withCorpus(corpus, async (api) => {
        if (part !== undefined) await api.call('taggers.part', { id: part });
        return api.call('taggers.names', {});
      });
      print([taggers], json, describeTaggers);
    }),

  corpusCommand('rename-tagger', "rename a tagger; given another tagger's name, the two become one")
    .argument('<from>')
    .argument('<to>')
    .action(async (corpus, from, to, { json }) => {
      print([await callOnCorpus(corpus, 'taggers.rename', { from, to })], json, describeRename);
    }),
];

/** Lists the counts that are not zero. */
function formatCounts(report: Partial<Record<keyof typeof NOUNS, number>>): string {
  const names = Object.keys(NOUNS) as (keyof typeof NOUNS)[];
  return countNonzero(Object.fromEntries(names.map((name) => [NOUNS[name], Math.abs(report[name] ?? 0)])));
}

function describeMerge(report: types.MergeReport): string {
  const added = formatCounts(report);
  const conflicts =
    report.conflicts > 0 ? ` At the top of the queue: ${count(report.conflicts, 'conflict')}.` : '';
  const undoAdvice =
    report.isUnrelated && report.backup ? `\nTo take the merge back, restore ${report.backup}` : '';
  return (added ? `Added ${added}.` : NOTHING_NEW) + conflicts + undoAdvice;
}

function describeMergePreview(preview: types.MergePreview): string {
  const added = formatCounts(preview);
  return [
    added ? `Would add ${added}.` : NOTHING_NEW,
    ...describeMergeEffects(preview),
    'Nothing was written.',
  ].join('\n');
}

function describeImport(view: types.ImportView): string {
  const sources = view.sources.map(({ name }) => name).join(', ');
  return [
    `${view.id}  ${formatTime(view.at)}  ${view.what}${view.withdrawn ? `  (withdrawn by ${view.withdrawn.who})` : ''}`,
    `          ${formatCounts(view)}${sources && ` from ${sources}`}`,
  ].join('\n');
}

function describeWithdrawal(report: types.WithdrawalReport): string {
  const { id, withdrawn } = report.import;
  const change = formatCounts(report) || 'as many sentences and votes as before';
  const direction = formatCounts(report) ? (withdrawn ? ' fewer' : ' more') : '';
  return withdrawn
    ? `Withdrew import ${id}: ${change}${direction}. To restore it, add --undo.`
    : `Restored import ${id}: ${change}${direction}.`;
}

function describeTaggers({ taggers, renames }: types.Taggers): string {
  const lines = [
    ...taggers.map(({ name, votes }) => `${count(votes, 'vote').padStart(16)}  ${name}`),
    ...renames.map(({ id, from, to, who }) => `Rename ${id}, by ${who}: "${from}" is "${to}"`),
  ];
  return lines.join('\n') || 'The corpus has no taggers.';
}

function describeRename({ from, to, isMerge, overlap }: types.RenameReport): string {
  return isMerge
    ? `Merged "${from}" into "${to}". Both had voted on ${count(overlap, 'sentence')}, where one vote counts now.`
    : `Renamed "${from}" to "${to}".`;
}
