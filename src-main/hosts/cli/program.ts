import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { EXPORT_FORMATS } from '../../api/choices.ts';
import { SOURCE_KINDS } from '../../concepts.ts';
import { UserError } from '../../errors.ts';
import { bareWord } from '../../hebrew/words.ts';
import { bundledPath } from '../../paths.ts';
import * as describe from './describe.ts';
import { models } from './models.ts';
import { print, warn } from './output.ts';
import { readingOf, rowsOf } from './rows.ts';
import { withAnyCorpus, withCorpus } from './run.ts';

const { version, description } = JSON.parse(readFileSync(bundledPath('package.json'), 'utf8')) as Record<
  'version' | 'description',
  string
>;

export const program = new Command('magiah')
  .description(description)
  .version(version)
  .showHelpAfterError('Try --help.');

function corpusCommand(name: string, summary: string): Command<[string], { json?: true }> {
  return program
    .command(name)
    .description(summary)
    .argument('<corpus>', 'a .magiah file')
    .option('--json', 'print data alone, as JSON');
}

const homographOption = new Option('--homograph <word>', 'only this homograph').argParser(bareWord);

function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

program
  .command('open', { isDefault: true })
  .description('open the app')
  .argument('[corpus]', 'a .magiah file')
  .option('--browser', 'in the browser, in place of the desktop window')
  .allowExcessArguments()
  .action(async (corpus, { browser = false }, { args }) => {
    if (args.length > 1) throw new UserError(`There is no command "${corpus ?? ''}". Try --help.`);
    const { openApp } = await import('../open.ts');
    await openApp({ corpus, browser });
  });

corpusCommand('import', 'bring in sentences and votes, creating the corpus if need be')
  .argument('<path...>', 'gold folders, tagger sheets, pointed texts or JSONL exports')
  .addOption(
    new Option('--as <kind>', 'a folder is gold and a file is a tagger sheet, unless said').choices(
      SOURCE_KINDS,
    ),
  )
  .option('--source <name>', 'the name that the votes come in under')
  .action(async (corpus, paths, { json, ...options }) => {
    const report = await withAnyCorpus(corpus, (api) => api.call('import', { paths, ...options }));
    warn(report.warnings);
    print([report], json, describe.describeImport);
  });

corpusCommand('classify', 'let a classifier vote on every sentence, out of fold')
  .addOption(homographOption)
  .option(
    '--model <name>',
    'context (the best that is installed, and the default), lexical, built-in or an encoder',
  )
  .action(async (corpus, { json, ...options }) => {
    const report = await withCorpus(corpus, (api) => api.call('classify', options));
    warn(
      report.skipped.map(
        (homograph) => `${homograph} was skipped: it needs labelled sentences of two analyses.`,
      ),
    );
    print([report], json, describe.describeModelRun);
  });

corpusCommand('diacritize', "let a diacritizer vote on every sentence, by scoring each analysis's pointing")
  .addOption(homographOption)
  .option('--model <name>', 'built-in (the default) or an installed diacritizer')
  .action(async (corpus, { json, ...options }) => {
    const report = await withCorpus(corpus, (api) => api.call('diacritize', options));
    warn(report.skipped.map((homograph) => `${homograph} was skipped: it needs sentences and two analyses.`));
    print([report], json, describe.describeModelRun);
  });

corpusCommand('queue', 'list the disputes, highest risk first')
  .addOption(homographOption)
  .option('--limit <n>', 'the N riskiest, disputed or not', positiveInteger)
  .action(async (corpus, { json, homograph, limit }) => {
    const rows = await withCorpus(corpus, async (api) => {
      const queue = await api.call('review.queue', {
        homograph,
        limit,
        only: limit ? undefined : 'disputed',
      });
      return rowsOf(queue, (await api.call('corpus.overview', {})).homographs);
    });
    print(rows, json, describe.describeRow);
  });

corpusCommand('decide', "choose an occurrence's analysis")
  .argument('<id>', 'as the queue lists it')
  .argument('<analysis>', 'a pointed form or its digit; 0 is "other"')
  .action(async (corpus, id, analysis, { json }) => {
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
  });

corpusCommand('undo', 'take back your latest act').action(async (corpus, { json }) => {
  const change = await withCorpus(corpus, (api) => api.call('review.undo', {}));
  if (!change) throw new UserError('There is nothing of yours to undo.');
  if (change.occurrences.length === 0) warn(['An edit of the inventory was undone.']);
  print(
    rowsOf(change.occurrences, change.homographs),
    json,
    (row) => `Undone: ${row.id} has ${row.label ?? 'no label'} again.`,
  );
});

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
  });

corpusCommand('export', 'write the corpus as a gold folder, CSV or JSONL')
  .argument('<out>', 'a file, or a new folder')
  .addOption(new Option('--format <format>', "follows OUT's extension, unless said").choices(EXPORT_FORMATS))
  .action(async (corpus, path, { json, format }) => {
    print(
      [await withCorpus(corpus, (api) => api.call('export', { path, format }))],
      json,
      describe.describeExport,
    );
  });

corpusCommand('stats', 'count what the corpus holds').action(async (corpus, { json }) => {
  print([await withCorpus(corpus, (api) => api.call('corpus.stats', {}))], json, describe.describeStats);
});

corpusCommand('evaluate', "score a source's votes against the labels")
  .requiredOption('--source <name>', 'as stats lists it')
  .action(async (corpus, { json, source }) => {
    print(
      [await withCorpus(corpus, (api) => api.call('evaluate', { source }))],
      json,
      describe.describeEvaluation,
    );
  });

corpusCommand('agreement', 'measure how far the taggers agree')
  .addOption(homographOption)
  .action(async (corpus, { json, homograph }) => {
    print(
      [await withCorpus(corpus, (api) => api.call('agreement', { homograph }))],
      json,
      describe.describeAgreement,
    );
  });

program.addCommand(models);
