// Which models run on a corpus of documents, for each thing that a user can ask.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { refuseUnusedFiles, type WordFiles } from '../paper/encodings.ts';
import { BUILT_IN, CONTEXT, listInstalled, POOLED } from '../registry.ts';
import type { ModelRunReport } from '../reports.ts';
import { listPassagesToPoint, MAX_POINTED_WORDS, pointWords } from './point-words.ts';
import { combineReports, voteOnWords, type WordVoter } from './run.ts';
import { BUILT_IN_VOTER, listClassifiers } from './voters.ts';
import { WordIndex } from './word-index.ts';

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
  return voteOnWords(corpus, listClassifiers(format, source), homograph, 'classifying', report);
}

const describeTooSlow = (model: string): string =>
  say`${model} is too slow for more than ${MAX_POINTED_WORDS} words. Use the built-in diacritizer, or choose one word.`;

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
  if (model === BUILT_IN) return voteOnWords(corpus, [BUILT_IN_VOTER], homograph, 'diacritizing', report);
  const index = WordIndex.load(corpus, homograph, report);
  const passages = listPassagesToPoint(index);
  if (!passages) throw new UserError(describeTooSlow(model));
  return pointWords(corpus, index, { model, passages }, report);
}

/** The quick models first. An installed diacritizer then points the sentences that lack its votes, unless too many do. */
export async function checkDocuments(
  corpus: Corpus,
  format: DocumentFormatName,
  report: ReportProgress,
): Promise<ModelRunReport> {
  const voteWith = (...voters: WordVoter[]) => voteOnWords(corpus, voters, undefined, 'voting', report);
  if (format === 'treebank') return voteWith(...listClassifiers(format));

  const reports = [await voteWith(...listClassifiers(format), BUILT_IN_VOTER)];
  const tooSlow: string[] = [];
  for (const model of listInstalled('diacritizer')) {
    const index = WordIndex.load(corpus, undefined, report);
    const passages = listPassagesToPoint(index, (keys) => {
      const votes = corpus.votes.load({ keys });
      return keys.some((key) => !votes.get(key)?.some(({ source }) => source.name === model));
    });
    if (!passages) tooSlow.push(model);
    else if (passages.length > 0) reports.push(await pointWords(corpus, index, { model, passages }, report));
  }
  return {
    ...combineReports(reports),
    ...(tooSlow.length > 0 && { warnings: tooSlow.map(describeTooSlow) }),
  };
}
