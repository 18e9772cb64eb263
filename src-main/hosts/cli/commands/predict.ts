import { addAbortSignal } from 'node:stream';
import { Command, Option } from '@commander-js/extra-typings';
import { PIPELINE_MODELS, PREDICT_FORMATS } from '../../../api/choices.ts';
import type { ClassifiersReport } from '../../../api/types.ts';
import { corpusCommand, homographOption, overwriteOption, share } from '../arguments.ts';
import { warnOfSkipped } from '../descriptions.ts';
import { count, print, printStream, warn } from '../output.ts';
import { withProgress, callOnCorpus } from '../run.ts';

const modelOption = new Option(
  '--model <name>',
  'built-in (the default), or lexical: quicker, and less accurate',
).choices(PIPELINE_MODELS);

export const predictCommands = [
  new Command('predict')
    .description("point the corpus's homographs in running text, and change nothing else")
    .argument('<corpus>', 'a .magiah file, or exported classifiers')
    .argument('[text]', 'a text file; without it, standard input')
    .addOption(
      new Option(
        '--format <format>',
        'jsonl: each word with its span and probabilities; lattice: the text is a YAP lattice, to be pruned',
      ).choices(PREDICT_FORMATS),
    )
    .addOption(new Option('--json', 'the same as --format jsonl').conflicts('format'))
    .option('--min-confidence <probability>', 'leave a word bare below this, such as 0.9 or 90%', share)
    .option('--no-ratio', 'do not correct for the natural ratio')
    .option('--prefixes', 'also point a homograph after ו, ש and כש')
    .addOption(modelOption)
    .action(async (classifiers, text, { json, format = json ? 'jsonl' : 'text', ...options }) => {
      const path = text === '-' ? undefined : text;
      if (path === undefined && process.stdin.isTTY)
        warn(['Type or paste a text. Each line is answered as it ends.']);
      const { predict } = await import('../../../api/predict.ts');
      const warnings = await withProgress(async (report, stop) => {
        const input = path ?? addAbortSignal(stop, process.stdin);
        const request = { classifiers, input, format, ...options };
        return predict(request, (output) => printStream(output, stop), report);
      });
      warn(warnings);
    }),

  corpusCommand(
    'export-classifiers',
    'write the trained classifiers as one file, for predict and for the library',
  )
    .argument('<out>', 'a file, such as NAME.classifiers')
    .addOption(homographOption)
    .addOption(modelOption)
    .addOption(overwriteOption)
    .action(async (corpus, path, { json, ...options }) => {
      const report = await callOnCorpus(corpus, 'classifiers.export', { path, ...options });
      warnOfSkipped(report.skipped, 'was left out: it needs labelled sentences of two analyses.');
      print([report], json, describeClassifiers);
    }),
];

function describeClassifiers({ path, homographs, corrected, bytes }: ClassifiersReport): string {
  return `Wrote ${count(homographs, 'classifier')} to ${path} (${(bytes / 1e6).toFixed(1)} MB), ${corrected} with a natural ratio.`;
}
