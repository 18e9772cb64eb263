import { Command } from '@commander-js/extra-typings';
import type * as types from '../../../api/types.ts';
import { corpusCommand, homographOption, jsonOption } from '../arguments.ts';
import { warnOfSkipped } from '../descriptions.ts';
import { count, percent, print } from '../output.ts';
import { updateRisks, withApi, withCorpus, callOnCorpus } from '../run.ts';

const models = new Command('models').description('pretrained models, downloaded only on request');

models
  .command('list')
  .description('show what can be installed, and what is')
  .addOption(jsonOption)
  .action(async ({ json }) =>
    print(await withApi((api) => api.call('models.list', {})), json, describeModel),
  );

models
  .command('install')
  .description('download a model, or take it from a folder')
  .argument('[model]', 'as the list names it, or any BERT or RoBERTa on the model hub as OWNER/NAME')
  .option('--from <folder>', "a folder with the model's files, for a machine with no network")
  .option('--revision <revision>', 'a branch, a tag or a commit on the hub, in place of main')
  .action(async (model, options) => {
    const { id, revision, isNew } = await withApi((api) =>
      api.call('models.install', { id: model, ...options }),
    );
    console.log(`Installed ${id}.`);
    if (!isNew) console.log('These files were installed already.');
    if (revision !== null) console.log(`Revision: ${revision}`);
  });

models
  .command('remove')
  .description('delete a model and its cached vectors; its votes stay')
  .argument('<model>')
  .action(async (id) => {
    await withApi((api) => api.call('models.remove', { id }));
    console.log(`Removed ${id}.`);
  });

export const modelCommands = [
  corpusCommand('classify', 'let a classifier vote on every sentence, out of fold')
    .addOption(homographOption)
    .option(
      '--model <name>',
      "context (the best that is installed, and the default), lexical, built-in, an encoder, or one of the paper's " +
        'six: concat-word2vec, concat-lattice, concat-both, bilstm-word2vec, bilstm-lattice, bilstm-both',
    )
    .option(
      '--vectors <file>',
      "for the paper's models: word2vec or fastText vectors, in place of the built-in ones",
    )
    .option(
      '--lattices <files...>',
      "for the paper's models: YAP's lattices, UniMorph tables or CoNLL-U treebanks",
    )
    .option('--source <name>', 'vote under this name, and not as classifier')
    .action(async (corpus, { json, ...options }) => {
      const report = await withCorpus(corpus, async (api) => {
        const run = await api.call('classify', options);
        await updateRisks(api, options.homograph);
        return run;
      });
      warnOfSkipped(report.skipped, 'was skipped: it needs labelled sentences of two analyses.');
      print([report], json, describeModelRun);
    }),

  corpusCommand('diacritize', "let a diacritizer vote on every sentence, by scoring each analysis's pointing")
    .addOption(homographOption)
    .option('--model <name>', 'built-in (the default) or an installed diacritizer')
    .action(async (corpus, { json, ...options }) => {
      const report = await callOnCorpus(corpus, 'diacritize', options);
      warnOfSkipped(
        report.skipped,
        'was skipped: a diacritizer needs a Hebrew word with sentences and two analyses.',
      );
      print([report], json, describeModelRun);
    }),

  models,
];

function describeModelRun({ models, homographs, votes, coverage = {} }: types.ModelRunReport): string {
  return [
    `Cast ${count(votes, 'vote')} on ${count(homographs, 'homograph')}${models.length > 0 ? `, with: ${models.join(', ')}` : ''}.`,
    ...Object.entries(coverage).map(
      ([files, share]) => `The ${files} cover ${percent(share)} of the sentences' Hebrew words.`,
    ),
  ].join('\n');
}

function describeModel(model: types.ModelListing): string {
  const { id, role, installed, downloadBytes, downloadedBytes, licence, origin, revision, isTested } = model;
  const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;
  const download =
    downloadedBytes > 0
      ? `${megabytes(downloadedBytes)} downloaded so far`
      : `${megabytes(downloadBytes)} to download`;
  return [
    `${id}  ${role}, ${licence ?? "licence on its makers' page"}, ${installed ? 'installed' : download}`,
    origin,
    ...(revision === null ? [] : [`revision ${revision}`]),
    ...(isTested ? [] : ['Not run by the Magiah project. Installing checks it on the sample.']),
  ].join('\n  ');
}
