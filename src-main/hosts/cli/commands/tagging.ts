import { Option } from '@commander-js/extra-typings';
import { TAGGING_POOLS } from '../../../api/choices.ts';
import type * as types from '../../../api/types.ts';
import { UserError } from '../../../util/errors.ts';
import {
  collectValues,
  corpusCommand,
  homographOption,
  positiveInteger,
  share,
  wholeNumber,
} from '../arguments.ts';
import { count, print, warn, printReport } from '../output.ts';
import { withCorpus, callOnCorpus } from '../run.ts';

export const taggingCommands = [
  corpusCommand('batches', 'write Excel batches for taggers, or list those that were sent')
    .argument('[folder]', 'where to write them; without it and --tagger, the batches so far are listed')
    .addOption(homographOption)
    .option('--tagger <name>', 'a tagger; repeat it for each', collectValues, [])
    .addOption(
      new Option('--pool <pool>', 'which sentences to send (default: unlabelled)').choices(TAGGING_POOLS),
    )
    .option('--size <n>', 'the most sentences of a homograph for one tagger (default: all)', positiveInteger)
    .option('--overlap <share>', 'the share that goes to two taggers (default: 20%)', share)
    .option('--known <n>', 'known answers to hide in each batch (default: 10)', wholeNumber)
    .option('--seed <seed>', 'the same seed deals the same batches (default: 1)')
    .option('--dry-run', 'show the round, and send nothing')
    .addOption(
      new Option('--withdraw <batch>', "free a batch's unanswered sentences for another round")
        .argParser(positiveInteger)
        .conflicts(['tagger', 'dryRun']),
    )
    .action(async (corpus, folder, { json, tagger: taggers, dryRun, withdraw, ...options }) => {
      if (taggers.length > 0) {
        const request = { ...options, taggers, folder };
        const round = await callOnCorpus(corpus, dryRun ? 'batches.preview' : 'batches.send', request);
        printReport(round, json, (result) => describeRound(result, dryRun));
        return;
      }
      if (folder !== undefined) throw new UserError('Name each tagger with --tagger.');
      const batches = await withCorpus(corpus, async (api) => {
        if (withdraw !== undefined) await api.call('batches.withdraw', { batch: withdraw });
        return api.call('batches.list', { homograph: options.homograph });
      });
      if (batches.length === 0) warn(['No batch has been sent.']);
      print(batches, json, describeBatch);
    }),
];

function describeBatch(batch: types.BatchView): string {
  const { id, homograph, tagger, sentences, answered, known, isWithdrawn } = batch;
  const score =
    known.answered > 0 ? `, ${known.right} of ${count(known.answered, 'known answer')} right` : '';
  return `${id}  ${answered} of ${sentences} answered${score}${isWithdrawn ? ', withdrawn' : ''}: ${homograph}, ${tagger}`;
}

function describeRound({ batches, sentences, shared, left }: types.RoundReport, isDryRun = false): string {
  return [
    ...batches.map(
      ({ id, sentences, known, path, tagger }) =>
        `${id}  ${count(sentences, 'sentence')}, ${known.hidden} of them known: ${path ?? `${tagger}, in the app`}`,
    ),
    `${isDryRun ? 'Would send' : 'Sent'} ${count(sentences, 'sentence')}, ${shared} of them to two taggers. Left to send: ${left}.`,
  ].join('\n');
}
