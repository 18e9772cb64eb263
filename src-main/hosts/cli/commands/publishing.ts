import { Option } from '@commander-js/extra-typings';
import { OMISSIONS } from '../../../api/choices.ts';
import type * as types from '../../../api/types.ts';
import { toBareWord } from '../../../hebrew/words.ts';
import { UserError } from '../../../util/errors.ts';
import { corpusCommand, oneHomograph, share, resolveForm } from '../arguments.ts';
import { parseReading, findAnalyses } from '../occurrence-rows.ts';
import { count, percent, print, printReport } from '../output.ts';
import { withSentenceCorpus, callOnCorpus } from '../run.ts';

interface CapOptions {
  analysis?: string;
  before?: string;
  after?: string;
  share?: number;
  lift?: true;
}

function buildCapRequest(
  typed: string,
  options: CapOptions,
  { homographs }: types.Overview,
): types.Input<'caps.set'> {
  const homograph = resolveForm(typed, homographs);
  const digit =
    options.analysis === undefined ? undefined : parseReading(options.analysis, homograph, homographs);
  if (digit === 'other') throw new UserError('Only a listed analysis is published, and can be capped.');
  const named = (['before', 'after'] as const).flatMap((side) => {
    const word = options[side];
    return word === undefined ? [] : [{ side, word }];
  });
  if (options.lift) {
    const isNamed = (cap: types.Cap): boolean =>
      named.length === 0 || named.some(({ side, word }) => side === cap.side && word === cap.word);
    const changes = findAnalyses(homograph, homographs)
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
      const view = await withSentenceCorpus(corpus, async (api) => {
        const request = buildCapRequest(homograph, options, await api.call('corpus.overview', {}));
        const effect = await api.call('caps.view', request);
        if (!dryRun) await api.call('caps.set', request);
        return effect;
      });
      print([view], json, describeCaps);
    }),

  corpusCommand('publish', 'write the gold folder, the splits and the data card')
    .argument('<folder>', 'a new or empty folder, or one that this corpus was published in')
    .option(
      '--homograph <word>',
      'this homograph, beside those that the folder has; it may be repeated',
      (word: string, words: string[] | undefined) => [...(words ?? []), word],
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
      const report = await callOnCorpus(corpus, dryRun ? 'publish.preview' : 'publish', request);
      printReport(report, json, (result) => describePublication(result, dryRun));
    }),
];

function describeCaps({ homograph, analyses, waiting }: types.CapsView): string {
  const lines = analyses.flatMap(({ digit, pointed, sentences, kept, neighbours }) => [
    `${digit} ${pointed}: ${kept.toLocaleString('en')} of ${count(sentences, 'sentence')} kept`,
    ...neighbours.map((neighbour) => {
      const { side, word, cap, isDominant } = neighbour;
      const formatShare = (part: number, whole: number): string => percent(part / (whole || 1)).padStart(6);
      const state = cap === null ? (isDominant ? 'dominant' : '') : `cap ${percent(cap)}`;
      const phrase = side === 'before' ? `${word} ${homograph}` : `${homograph} ${word}`;
      return `  ${formatShare(neighbour.sentences, sentences)} -> ${formatShare(neighbour.kept, kept)}  ${state.padEnd(10)}  ${side.padEnd(6)}  ${phrase}`;
    }),
  ]);
  if (waiting > 0)
    lines.push(`Not counted: ${count(waiting, 'labelled sentence')} that may not enter gold yet.`);
  return lines.join('\n');
}

function describePublication(
  { folder, sentences, analyses, heldBack }: types.PublishReport,
  isDryRun = false,
): string {
  const columns = (...cells: (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(7)).join('');
  return [
    columns('train', 'dev', 'test'),
    ...analyses.map(({ pointed, train, dev, test }) => `${columns(train, dev, test)}  ${pointed}`),
    `${isDryRun ? 'Would publish' : 'Published'} ${count(sentences, 'sentence')} in ${folder ?? ''}.`,
    ...Object.entries(heldBack).map(
      ([reason, n]) => `Held back ${count(n, 'sentence')}: ${OMISSIONS[reason as types.Omission]}.`,
    ),
  ].join('\n');
}
