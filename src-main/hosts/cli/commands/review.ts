import { Option } from '@commander-js/extra-typings';
import type { Api } from '../../../api/api.ts';
import type * as types from '../../../api/types.ts';
import { stripInvisibles } from '../../../hebrew/points.ts';
import { formatMarked } from '../../../hebrew/sentence.ts';
import { chunks } from '../../../util/chunks.ts';
import { UserError } from '../../../util/errors.ts';
import { stopSignal } from '../../stop.ts';
import { corpusCommand, homographOption, positiveInteger } from '../arguments.ts';
import { describeConflicts, describeLabelChanges, describeWaiting, HOLD_REASONS } from '../descriptions.ts';
import { toQueueRows, type QueueRow } from '../occurrence-rows.ts';
import { count, countEach, formatLines, percent, print, printStream, warn } from '../output.ts';
import { updateRisks, withCorpus, withCurrentRisks, callOnCorpus } from '../run.ts';

function printChange(
  change: types.Change,
  json: boolean | undefined,
  inWords: (row: QueueRow) => string,
): void {
  print(toQueueRows(change.occurrences, change.homographs), json, inWords);
}

/** The JSON is the sentences' rows, so there the act is named on standard error. */
const reversalCommand = (name: 'undo' | 'redo', description: string) =>
  corpusCommand(name, description).action(async (corpus, { json }) => {
    const reversal = await callOnCorpus(corpus, `review.${name}`, {});
    if (!reversal) throw new UserError(`There is nothing of yours to ${name}.`);
    const text = stripInvisibles(reversal.text);
    if (json) warn([text]);
    else print([text], json, String);
    printChange(reversal, json, (row) => `${row.id} has ${row.label ?? 'no label'} again.`);
    warn(reversal.warnings);
  });

const ROWS_AT_A_TIME = 1000;

async function* formatQueue(api: Api, queue: readonly string[], json?: boolean): AsyncGenerator<string> {
  for (const ids of chunks(queue, ROWS_AT_A_TIME)) {
    const occurrences = await api.call('review.occurrences', { ids });
    const forms = occurrences.map(({ homograph }) => homograph);
    const rows = toQueueRows(occurrences, await api.call('corpus.homographs', { forms }));
    yield formatLines(rows, json, describeRow);
  }
}

export const reviewCommands = [
  corpusCommand('queue', 'list the disputed and suspected labels, highest risk first')
    .addOption(homographOption)
    .option('--limit <n>', 'the first N, disputed or not', positiveInteger)
    .addOption(
      new Option('--order <order>', 'a pointed text or a treebank may be listed as it is read').choices([
        'risk',
        'text',
      ] as const),
    )
    .action((corpus, { json, homograph, limit, order }) =>
      withCorpus(corpus, async (api) => {
        await updateRisks(api, homograph);
        const only = limit ? undefined : 'disputed';
        const ids = await api.call('review.queueIds', { homograph, limit, only, order });
        await printStream(formatQueue(api, ids, json), stopSignal());
      }),
    ),

  corpusCommand('decide', "choose an occurrence's analysis, or carry out a file of decisions")
    .argument('[id]', 'as the queue lists it')
    .argument('[analysis]', 'a pointed form, a parse or its digit; 0 is "other"')
    .option('--from <file>', 'a sheet or JSONL with id and label, such as errata; one step of undo')
    .option('--dry-run', 'with --from: show the changes and write nothing')
    .addOption(
      new Option('--text <n>', 'of two rival texts, keep the one that the queue lists under this number')
        .argParser(positiveInteger)
        .conflicts(['from', 'dryRun']),
    )
    .action(async (corpus, id, analysis, { json, from, dryRun, text }) => {
      if (text !== undefined) {
        if (id === undefined || analysis !== undefined) throw new UserError('--text goes with an id alone.');
        const change = await withCorpus(corpus, async (api) => {
          const [occurrence] = await api.call('review.occurrences', { ids: [id] });
          const kept = occurrence?.rivalTexts[text - 1];
          if (!kept) throw new UserError(`${id} has no rival text ${text}.`);
          return api.call('review.rewrite', { id, text: formatMarked(kept.sentence) });
        });
        printChange(change, json, (row) => `${row.id} is now ${row.sentence}`);
        return;
      }
      if (from !== undefined && id === undefined) {
        const report = await callOnCorpus(corpus, 'decide.from', { path: from, dryRun });
        if (report.skipped > 0)
          warn([`Passed over ${count(report.skipped, 'row')} with no label, or unread and unchanged.`]);
        print([report], json, (result) => describeDecisions(result, dryRun));
        return;
      }
      if (from !== undefined || id === undefined || analysis === undefined)
        throw new UserError('Give either an id and an analysis, or --from FILE.');
      if (dryRun) throw new UserError('--dry-run goes with --from.');
      await withCorpus(corpus, async (api) => {
        const change = await api.call('review.decideTyped', { id, text: analysis });
        printChange(change, json, (row) => `${row.id} is now ${row.label ?? ''}.`);
        warn(change.warnings);
        const { analyses = [] } = change.homographs[0] ?? {};
        const names = analyses.flatMap(({ digit, pointed }) =>
          digit === change.occurrences[0]?.label ? pointed : [],
        );
        const [obstacle] = await api.call('review.obstacles', { id, names });
        if (obstacle) warn([`A sync will hold it back: ${HOLD_REASONS[obstacle]}.`]);
      });
    }),

  reversalCommand('undo', 'take back your latest act'),
  reversalCommand('redo', 'bring back what you last undid'),

  corpusCommand('stats', 'count what the corpus holds').action(async (corpus, { json }) => {
    print([await withCurrentRisks(corpus, (api) => api.call('corpus.stats', {}))], json, describeStats);
  }),
];

function describeRow(row: QueueRow): string {
  const { id, risk, label, suggestion, sentence, conflicts, rivalTexts, file, line } = row;
  const name = file === undefined ? id : `${id}  ${file}:${String(line)}`;
  if (conflicts) return `${name}  conflict: ${describeConflicts(conflicts, sentence, rivalTexts)}`;
  const doubt = suggestion === null || suggestion === label ? '' : `, perhaps ${suggestion}`;
  return `${name}  risk ${percent(risk)}  ${label ?? 'no label'}${doubt}\n  ${sentence}`;
}

function describeStats(stats: types.Stats): string {
  const { homographs, analyses, occurrences, decisions, conflicts, votes, errorsLeft } = stats;
  return [
    countEach({ homograph: homographs, analysis: analyses, occurrence: occurrences, decision: decisions }),
    ...Object.entries(votes).map(([source, n]) => `  ${source}: ${count(n, 'vote')}`),
    describeErrorsLeft(errorsLeft, decisions),
    ...describeWaiting(conflicts),
  ].join('\n');
}

function describeErrorsLeft({ estimate, low, high }: types.ErrorsLeft, decisions: number): string {
  if (high === 0) return 'There are no unread labels to check.';
  const guess = decisions === 0 ? ' Before any decision it is a rough guess.' : '';
  return `About ${count(Math.round(estimate), 'error')} left, with a 90% range of ${low.toLocaleString('en')} to ${high.toLocaleString('en')}.${guess}`;
}

function describeDecisions(report: types.DecisionsReport, isDryRun = false): string {
  const { confirmed, corrected, labelled, excluded, overruled, notes, newAnalyses, changes } = report;
  const total = confirmed + corrected + labelled + excluded;
  if (total === 0) return 'The file holds no decisions. Nothing was written.';
  return [
    ...describeLabelChanges(changes),
    ...newAnalyses.map(({ homograph, pointed }) => `A new analysis of ${homograph}: ${pointed}`),
    `${isDryRun ? 'Would decide' : 'Decided'} ${count(total, report.countsWords ? 'word' : 'sentence')}: ${corrected} corrected, ` +
      (labelled > 0 ? `${labelled} given a first label, ` : '') +
      `${confirmed} confirmed, ${excluded} excluded${notes > 0 ? `; ${count(notes, 'note')}` : ''}.`,
    ...(overruled > 0 ? [`That overrules ${count(overruled, 'earlier decision')}.`] : []),
  ].join('\n');
}
