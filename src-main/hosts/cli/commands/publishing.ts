import { Option } from '@commander-js/extra-typings';
import type { Api } from '../../../api/api.ts';
import { TAGGING_POOLS } from '../../../api/choices.ts';
import type * as types from '../../../api/types.ts';
import { UserError } from '../../../util/errors.ts';
import { toBareWord } from '../../../hebrew/words.ts';
import { corpusCommand, homographOption, oneHomograph, positiveInteger, share } from '../arguments.ts';
import { describeBatch, describeCaps, describePublication, describeRound } from '../describe-publishing.ts';
import { print, warn } from '../output.ts';
import { readingOf } from '../rows.ts';
import { withCorpus } from '../run.ts';

const wholeNumber = (text: string): number => (text === '0' ? 0 : positiveInteger(text));

async function formsOf(api: Api, only: string | undefined): Promise<string[]> {
  return only === undefined
    ? (await api.call('corpus.overview', {})).homographs.map(({ form }) => form)
    : [only];
}

interface CapOptions {
  analysis?: string;
  before?: string;
  after?: string;
  share?: number;
  lift?: true;
}

function capRequestOf(
  homograph: string,
  options: CapOptions,
  { homographs }: types.Overview,
): types.Input<'caps.set'> {
  const digit =
    options.analysis === undefined ? undefined : readingOf(options.analysis, homograph, homographs);
  if (digit === 'other') throw new UserError('Only a listed analysis is published, and can be capped.');
  const named = (['before', 'after'] as const).flatMap((side) => {
    const word = options[side];
    return word === undefined ? [] : [{ side, word }];
  });
  if (options.lift) {
    const isNamed = (cap: types.Cap): boolean =>
      named.length === 0 || named.some(({ side, word }) => side === cap.side && word === cap.word);
    const changes = (homographs.find(({ form }) => form === homograph)?.analyses ?? [])
      .filter((analysis) => analysis.digit === (digit ?? analysis.digit))
      .flatMap(({ digit, traits }) =>
        traits.caps.filter(isNamed).map((cap) => ({ ...cap, digit, share: null })),
      );
    if (changes.length === 0) throw new UserError('There is no such cap to lift.');
    return { homograph, changes };
  }
  const { share } = options;
  if (named.length === 0) return { homograph, all: share === undefined ? undefined : { share, digit } };
  if (share === undefined) throw new UserError('Give the cap with --share, or lift it with --lift.');
  if (digit === undefined) throw new UserError('Say which analysis to cap with --analysis.');
  return { homograph, changes: named.map((neighbour) => ({ ...neighbour, digit, share })) };
}

export const publishingCommands = [
  corpusCommand(
    'cap',
    "show which neighbours dominate each analysis, and cap a neighbour's share of what is published",
  )
    .requiredOption('--homograph <word>', 'the homograph', oneHomograph)
    .option('--analysis <analysis>', 'a pointed form or its digit')
    .option('--before <word>', 'the neighbour before the target', toBareWord)
    .option('--after <word>', 'the neighbour after the target', toBareWord)
    .option(
      '--share <share>',
      'the cap, as 0.2 or 20%; with no neighbour, for every one that is above it',
      share,
    )
    .addOption(new Option('--lift', 'lift the cap; with no neighbour, all of them').conflicts('share'))
    .option('--dry-run', 'show the effect, and change nothing')
    .action(async (corpus, { json, homograph, dryRun, ...options }) => {
      const view = await withCorpus(corpus, async (api) => {
        const request = capRequestOf(homograph, options, await api.call('corpus.overview', {}));
        const effect = await api.call('caps.view', request);
        if (!dryRun) await api.call('caps.set', request);
        return effect;
      });
      print([view], json, describeCaps);
    }),

  corpusCommand('batches', 'write Excel batches for taggers, or list those that were sent')
    .argument('[folder]', 'where to write them; without it and --tagger, the batches so far are listed')
    .addOption(homographOption)
    .option(
      '--tagger <name>',
      'a tagger; repeat it for each',
      (name: string, names: string[]) => [...names, name],
      [],
    )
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
        const round = await withCorpus(corpus, (api) =>
          api.call(dryRun ? 'batches.preview' : 'batches.send', request),
        );
        warn(round.warnings);
        print([round], json, (result) => describeRound(result, dryRun));
        return;
      }
      if (folder !== undefined) throw new UserError('Name each tagger with --tagger.');
      const batches = await withCorpus(corpus, async (api) => {
        if (withdraw !== undefined) await api.call('batches.withdraw', { batch: withdraw });
        const forms = await formsOf(api, options.homograph);
        const views = await Promise.all(forms.map((homograph) => api.call('batches.view', { homograph })));
        return views.flatMap((view) => view.batches).sort((a, b) => a.id - b.id);
      });
      if (batches.length === 0) warn(['No batch has been sent.']);
      print(batches, json, describeBatch);
    }),

  corpusCommand('publish', 'write the gold folder, the splits and the data card')
    .argument('<folder>', 'a new or empty folder, or one that this corpus was published in')
    .option(
      '--homograph <word>',
      'this homograph, beside those that the folder has; it may be repeated',
      (word: string, words: string[] | undefined) => [...(words ?? []), toBareWord(word)],
    )
    .option('--only', "take the folder's other homographs out of it")
    .option('--dev <share>', 'the development split (at first: 10%)', share)
    .option('--test <share>', 'the test split (at first: 10%)', share)
    .option('--seed <seed>', 'the same seed draws the same splits (at first: 1)')
    .option('--description <text>', "the data card's opening, in Markdown")
    .option('--licence <licence>', 'an identifier such as cc-by-4.0, or the terms in words')
    .option('--dry-run', 'show the counts, and write nothing')
    .action(async (corpus, folder, { json, dryRun, homograph: homographs, ...settings }) => {
      const request = { ...settings, homographs, folder };
      const report = await withCorpus(corpus, (api) =>
        api.call(dryRun ? 'publish.preview' : 'publish', request),
      );
      warn(report.warnings);
      print([report], json, (result) => describePublication(result, dryRun));
    }),
];
