import { Option } from '@commander-js/extra-typings';
import { UserError } from '../../../util/errors.ts';
import { stripInvisibles } from '../../../hebrew/points.ts';
import { formatMarked } from '../../../hebrew/sentence.ts';
import { corpusCommand, homographOption, positiveInteger } from '../arguments.ts';
import * as describe from '../describe.ts';
import { describeDecisions } from '../describe-decisions.ts';
import { count, print, warn } from '../output.ts';
import { readingOf, rowsOf } from '../rows.ts';
import { learn, withCorpus, withLearntCorpus } from '../run.ts';

/** The JSON is the sentences' rows, so there the act is named on standard error. */
const reversalCommand = (name: 'undo' | 'redo', description: string) =>
  corpusCommand(name, description).action(async (corpus, { json }) => {
    const reversal = await withCorpus(corpus, (api) => api.call(`review.${name}`, {}));
    if (!reversal) throw new UserError(`There is nothing of yours to ${name}.`);
    const text = stripInvisibles(reversal.text);
    if (json) warn([text]);
    else print([text], json, String);
    print(
      rowsOf(reversal.occurrences, reversal.homographs),
      json,
      (row) => `${row.id} has ${row.label ?? 'no label'} again.`,
    );
    warn(reversal.warnings);
  });

export const reviewCommands = [
  corpusCommand('queue', 'list the disputed and suspected labels, highest risk first')
    .addOption(homographOption)
    .option('--limit <n>', 'the N riskiest, disputed or not', positiveInteger)
    .action(async (corpus, { json, homograph, limit }) => {
      const rows = await withCorpus(corpus, async (api) => {
        await learn(api, homograph);
        const queue = await api.call('review.queue', {
          homograph,
          limit,
          only: limit ? undefined : 'disputed',
        });
        return rowsOf(queue, (await api.call('corpus.overview', {})).homographs);
      });
      print(rows, json, describe.describeRow);
    }),

  corpusCommand('decide', "choose an occurrence's analysis, or carry out a file of decisions")
    .argument('[id]', 'as the queue lists it')
    .argument('[analysis]', 'a pointed form or its digit; 0 is "other"')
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
        print(
          rowsOf(change.occurrences, change.homographs),
          json,
          (row) => `${row.id} is now ${row.sentence}`,
        );
        return;
      }
      if (from !== undefined && id === undefined) {
        const report = await withCorpus(corpus, (api) => api.call('decide.from', { path: from, dryRun }));
        if (report.skipped > 0)
          warn([`Passed over ${count(report.skipped, 'row')} with no label, or unread and unchanged.`]);
        print([report], json, (result) => describeDecisions(result, dryRun));
        return;
      }
      if (from !== undefined || id === undefined || analysis === undefined)
        throw new UserError('Give either an id and an analysis, or --from FILE.');
      if (dryRun) throw new UserError('--dry-run goes with --from.');
      const change = await withCorpus(corpus, async (api) => {
        const [occurrence] = await api.call('review.occurrences', { ids: [id] });
        const { homographs } = await api.call('corpus.overview', {});
        const reading = readingOf(analysis, occurrence?.homograph ?? '', homographs);
        return api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading } });
      });
      print(
        rowsOf(change.occurrences, change.homographs),
        json,
        (row) => `${row.id} is now ${row.label ?? ''}.`,
      );
    }),

  reversalCommand('undo', 'take back your latest act'),
  reversalCommand('redo', 'bring back what you last undid'),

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
      print([preview], json, (result) => describe.describeSync(result, dryRun));
    }),

  corpusCommand('stats', 'count what the corpus holds').action(async (corpus, { json }) => {
    print(
      [await withLearntCorpus(corpus, (api) => api.call('corpus.stats', {}))],
      json,
      describe.describeStats,
    );
  }),

  corpusCommand('agreement', 'measure how far the taggers agree')
    .addOption(homographOption)
    .action(async (corpus, { json, homograph }) => {
      print(
        [await withLearntCorpus(corpus, (api) => api.call('agreement', { homograph }), homograph)],
        json,
        describe.describeAgreement,
      );
    }),
];
