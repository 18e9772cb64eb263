import { Option, type Command } from '@commander-js/extra-typings';
import type * as types from '../../../api/types.ts';
import { MINING_METHODS } from '../../../concepts/mining.ts';
import { formatMarked } from '../../../hebrew/sentence.ts';
import { toBareWord } from '../../../hebrew/words.ts';
import {
  corpusCommand,
  homographOption,
  oneHomograph,
  positiveInteger,
  collectValues,
} from '../arguments.ts';
import { count, percent, print, warn, printReport } from '../output.ts';
import { withNewOrExistingCorpus, withSentenceCorpus } from '../run.ts';

function textCommand(name: string, summary: string): Command<[string, string[]], { json?: true }> {
  return corpusCommand(name, summary).argument('<text...>', 'text files, folders, CSV, gzip or JSONL');
}

const prefixesOption = new Option('--prefixes', 'also find the word after ו, ש, ה, ב and the like');
const genreOption = new Option('--genre <name>', "in place of the folder's name");
const seedOption = new Option('--seed <seed>', 'the same seed draws the same sentences').default('1');

export const miningCommands = [
  textCommand('words', "list a text's frequent homographs, with their likely readings")
    .option('--limit <n>', 'how many to list (default: 50)', positiveInteger)
    .option('--pointed <text>', 'pointed text to learn readings from; may be repeated', collectValues)
    .option('--lexicon <file>', 'a UniMorph table or a CoNLL-U treebank; may be repeated', collectValues)
    .option('--homograph <word>', 'show this word, however rare; may be repeated', collectValues)
    .option(
      '--accept <word>',
      'add this word to the corpus with its readings; may be repeated',
      collectValues,
    )
    .action(async (corpus, paths, { json, lexicon: lexicons, homograph = [], accept = [], ...options }) => {
      await withNewOrExistingCorpus(corpus, async (api) => {
        const only = [...homograph, ...accept];
        const { words, warnings } = await api.call('mining.words', { paths, lexicons, only, ...options });
        warn(warnings);
        print(words, json, describeWord);
        for (const { word, readings } of words.filter(({ word }) => accept.map(toBareWord).includes(word))) {
          const analyses = await api.call('mining.accept', { homograph: word, readings });
          warn([`The corpus has ${word}, with ${count(analyses.length, 'analysis')}.`]);
        }
      });
    }),

  textCommand('sample', 'add a seeded uniform sample of the sentences that hold a word')
    .option('--homograph <word>', "may be repeated (default: all of the corpus's)", collectValues)
    .option('--analysis <pointed>', 'an analysis to give a new word; may be repeated', collectValues)
    .option('--size <n>', 'sentences for each word (default: 5000)', positiveInteger)
    .addOption(seedOption)
    .addOption(prefixesOption)
    .addOption(genreOption)
    .action(async (corpus, paths, { json, homograph: homographs, analysis: analyses, ...options }) => {
      const report = await withNewOrExistingCorpus(corpus, (api) =>
        api.call('mining.sample', { paths, homographs, analyses, ...options }),
      );
      printReport(report, json, ({ samples }) => samples.map(describeSample).join('\n'));
    }),

  corpusCommand('ratio', "each reading's share in natural text, from the uniform sample's labels")
    .addOption(homographOption)
    .action(async (corpus, { json, homograph }) => {
      const all = await callForEach(corpus, 'mining.status', homograph);
      warn(all.flatMap(({ warnings }) => warnings.map(({ message }) => message)));
      print(all.map(toRatioRow), json, describeRatio);
    }),

  textCommand('mine', 'add unlabelled candidates for a rare reading')
    .requiredOption('--homograph <word>', 'the word', oneHomograph)
    .option(
      '--analysis <analysis>',
      'a pointed form or its digit (default: all but the commonest)',
      collectValues,
    )
    .option('--limit <n>', 'keep the likeliest (default: 500 for each analysis)', positiveInteger)
    .addOption(new Option('--only <method>', 'use one way of finding them').choices(MINING_METHODS))
    .option('--telltale <spelling>', "in place of the analysis's own; may be repeated", collectValues)
    .addOption(prefixesOption)
    .addOption(genreOption)
    .addOption(seedOption)
    .action(async (corpus, paths, { json, analysis: analyses, telltale: telltales, only, ...options }) => {
      const report = await withNewOrExistingCorpus(corpus, (api) =>
        api.call('mining.mine', { paths, analyses, telltales, methods: only && [only], ...options }),
      );
      warn([...report.warnings, ...report.bias.map(({ message }) => message)]);
      print([report], json, describeMining);
    }),

  corpusCommand('finds', 'list the sentences from raw text, with where and how each was found')
    .addOption(homographOption)
    .action(async (corpus, { json, homograph }) => {
      const all = await callForEach(corpus, 'mining.finds', homograph);
      const rows = all.flat().map((row) => ({ ...row, sentence: formatMarked(row.sentence) }));
      if (rows.length === 0) warn(['No sentence here came from raw text.']);
      print(rows, json, (row) => `${row.id}  ${row.finds.map(describeMatch).join('; ')}\n  ${row.sentence}`);
    }),
];

/** Calls the operation for the homograph that an option named, or else for each of the corpus's. */
function callForEach<Name extends 'mining.status' | 'mining.finds'>(
  corpus: string,
  name: Name,
  only: string | undefined,
): Promise<types.Output<Name>[]> {
  return withSentenceCorpus(corpus, async (api) => {
    const forms = only ? [only] : (await api.call('corpus.overview', {})).homographs.map(({ form }) => form);
    return Promise.all(forms.map((homograph) => api.call(name, { homograph } as types.Input<Name>)));
  });
}

function describeWord({ word, count: times, readings, unpointed }: types.SuggestedWord): string {
  const rough = (share: number): string => (share < 0.01 ? 'under 1%' : `about ${Math.round(100 * share)}%`);
  const lemmas = unpointed.map(({ lemma, partOfSpeech }) => `${lemma} ${partOfSpeech}`);
  return [
    `${word}  ${count(times, 'time')}`,
    ...readings.map(({ pointed, share, from }) => `  ${pointed}  ${rough(share)}  (${from.join(', ')})`),
    ...(lemmas.length > 0 ? [`  in the lexicon, without points: ${lemmas.join(', ')}`] : []),
  ].join('\n');
}

function describeSample({ homograph, matches, sampled, added, analyses }: types.WordSample): string {
  if (sampled === 0) return `${homograph}: no sentence was found, and nothing was added.`;
  const drawn = `drew ${count(sampled, 'sentence')} from ${count(matches, 'match')}`;
  return `${homograph}: ${drawn}, ${added.toLocaleString('en')} of them new. Analyses: ${analyses.join(', ') || 'none yet'}.`;
}

function toRatioRow({ homograph, analyses, sample, ratio }: types.MiningStatus) {
  return {
    homograph,
    basis: ratio?.basis ?? null,
    sampled: sample.size,
    labelled: ratio?.labelled ?? 0,
    uncounted: sample.labelled - (ratio?.labelled ?? 0),
    shares: (ratio?.shares ?? []).map((share, k) => ({ pointed: analyses[k]?.pointed, ...share })),
  };
}

function describeRatio(row: ReturnType<typeof toRatioRow>): string {
  const { homograph, basis, sampled, labelled, uncounted, shares } = row;
  const heading = {
    sample: `from ${count(labelled, 'label')} in a sample of ${sampled.toLocaleString('en')}, with 95% intervals`,
    stated: 'as its analyses state it',
    none:
      sampled === 0
        ? 'no ratio yet: draw a sample'
        : 'no ratio yet: label the sample, in the order of the queue',
  }[basis ?? 'none'];
  const top = Math.max(...shares.map(({ share }) => share));
  return [
    `${homograph}: ${heading}`,
    ...shares.map(({ pointed = '', share, low, high }) => {
      const interval = basis === 'sample' ? ` (${percent(low)} to ${percent(high)})` : '';
      const odds = share > 0 && share < top ? `, 1:${Number((top / share).toPrecision(3))}` : '';
      return `  ${pointed}  ${percent(share)}${interval}${odds}`;
    }),
    ...(uncounted > 0
      ? [`  Left out: ${count(uncounted, 'label')} given out of the sample's random order.`]
      : []),
  ].join('\n');
}

function describeMining({ homograph, matches, known, added, sought }: types.MineReport): string {
  return [
    `${homograph}: added ${count(added, 'unlabelled candidate')} from ${count(matches, 'match')}.` +
      (known > 0 ? ` Passed over ${count(known, 'sentence')} that the corpus has, or nearly.` : ''),
    ...sought.map(
      ({ pointed, telltales, by }) =>
        `  ${pointed}  diacritizer ${by.diacritizer}, classifier ${by.classifier}, telltale ${by.telltale}` +
        (telltales.length > 0 ? ` (${telltales.join(', ')})` : ''),
    ),
  ].join('\n');
}

function describeMatch(match: types.TextMatch): string {
  const how = match.method === 'sample' ? 'sample' : `${match.method} for ${match.sought}`;
  return [how, match.spelling && `spelled ${match.spelling}`, match.document, match.genre]
    .filter(Boolean)
    .join(', ');
}
