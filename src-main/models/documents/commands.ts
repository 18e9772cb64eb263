// Which models run on a corpus of documents, for each thing that a user can ask.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { refuseUnusedFiles, type WordFiles } from '../paper/encodings.ts';
import { BUILT_IN, CONTEXT, POOLED } from '../registry.ts';
import type { ModelRunReport } from '../reports.ts';
import { voteOnWords } from './run.ts';
import { buildPooledVoter, buildWordDiacritizer } from './voters.ts';

export function classifyDocuments(
  corpus: Corpus,
  format: DocumentFormatName,
  request: WordFiles & Partial<Record<'homograph' | 'model' | 'source', string | undefined>>,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const { homograph, model = POOLED, source } = request;
  if (![POOLED, CONTEXT, BUILT_IN].includes(model.toLowerCase())) {
    throw new UserError(
      say`${model} learns each homograph apart, and most words of a text are too rare for that. Classify with the default model, which learns from all the words together.`,
    );
  }
  refuseUnusedFiles(POOLED, request);
  return voteOnWords(corpus, [buildPooledVoter(format, source)], homograph, 'classifying', report);
}

export function diacritizeDocuments(
  corpus: Corpus,
  format: DocumentFormatName,
  { homograph, model }: { homograph?: string | undefined; model: string },
  report: ReportProgress,
): Promise<ModelRunReport> {
  if (format === 'treebank') {
    throw new UserError(
      say`A treebank has parses, not pointings, so a diacritizer cannot vote on it. Use the classifier.`,
    );
  }
  return voteOnWords(corpus, [buildWordDiacritizer(model)], homograph, 'diacritizing', report);
}

export function checkDocuments(
  corpus: Corpus,
  format: DocumentFormatName,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const diacritizers = format === 'treebank' ? [] : [buildWordDiacritizer(BUILT_IN)];
  return voteOnWords(corpus, [buildPooledVoter(format), ...diacritizers], undefined, 'voting', report);
}
