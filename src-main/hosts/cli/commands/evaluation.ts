import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import type * as types from '../../../api/types.ts';
import {
  corpusCommand,
  homographOption,
  overwriteOption,
  positiveInteger,
  collectValues,
  wholeNumber,
} from '../arguments.ts';
import { count, percent, print, warn } from '../output.ts';
import { withCorpus, withCurrentRisks } from '../run.ts';

const FORMATS = ['text', 'csv', 'markdown', 'latex'] as const;

function resampleCount(text: string): number {
  const count = positiveInteger(text);
  if (count < 100 || count > 100_000) throw new InvalidArgumentError('It must be from 100 to 100000.');
  return count;
}

export const evaluationCommands = [
  corpusCommand('agreement', 'measure how far the taggers agree')
    .addOption(homographOption)
    .action(async (corpus, { json, homograph }) => {
      const agreement = await withCurrentRisks(
        corpus,
        (api) => api.call('agreement', { homograph }),
        homograph,
      );
      print([agreement], json, describeAgreement);
    }),
  corpusCommand('evaluate', "score sources' votes against the labels, side by side")
    .option(
      '--source <name>',
      'as stats lists it; repeat it to test others against the first (default: every model)',
      collectValues,
    )
    .addOption(homographOption)
    .addOption(new Option('--format <format>', 'of the tables').choices(FORMATS).conflicts('json'))
    .addOption(
      new Option('--out <file>', 'write the tables to a .txt, .csv, .md or .tex file').conflicts('json'),
    )
    .addOption(overwriteOption)
    .option('--resamples <count>', 'for the intervals and the test (default: 1000)', resampleCount)
    .option('--seed <number>', 'of the resampling (default: 1)', wholeNumber)
    .action((corpus, { json, source: sources, out, ...options }) =>
      withCorpus(corpus, async (api) => {
        const request = { sources, ...options };
        if (out === undefined) {
          const shape = json ? 'jsonl' : (options.format ?? 'text');
          const { text, warnings } = await api.call('evaluation.tables', { ...request, format: shape });
          process.stdout.write(text);
          // The text ends with them already.
          if (shape !== 'text') warn(warnings);
        } else {
          const { path, warnings } = await api.call('evaluation.save', { ...request, path: out });
          console.log(`Wrote ${path}`);
          warn(warnings);
        }
      }),
    ),
];

function describeAgreement({
  krippendorffAlpha,
  sentences,
  countsWords,
  pairs,
  sources,
}: types.Agreement): string {
  const figure = (value: number | null): string => value?.toFixed(3) ?? 'undefined';
  return [
    `Krippendorff's alpha ${figure(krippendorffAlpha)}, on ${count(sentences.used, countsWords ? 'word' : 'sentence')} with two taggers or more`,
    ...pairs.map(
      ({ first, second, cohenKappa, agreed, shared }) =>
        `  kappa ${figure(cohenKappa)}, ${agreed} of ${shared} agreed: ${first}, ${second}`,
    ),
    ...sources.map(({ source, votes, overruled, accuracy }) => {
      const estimate = accuracy
        ? `${percent(accuracy.estimate)} (${percent(accuracy.low)} to ${percent(accuracy.high)})`
        : 'unknown';
      return `  accuracy ${estimate}, ${overruled} of ${count(votes, 'vote')} overruled: ${source}`;
    }),
  ].join('\n');
}
