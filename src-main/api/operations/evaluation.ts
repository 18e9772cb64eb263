import { z } from 'zod';
import { computeErrorCurve } from '../../evaluation/audit/error-curve.ts';
import { computeConfusion, listScoreSummaries } from '../../evaluation/scores/confusion.ts';
import { evaluateSources } from '../../evaluation/scores/evaluate.ts';
import { compareRuns } from '../../evaluation/scores/run-comparison.ts';
import { listUnmappedWarnings } from '../../evaluation/scores/tables/tables.ts';
import {
  formatEvaluations,
  saveEvaluations,
  type Evaluations,
} from '../../evaluation/scores/tables/write.ts';
import type { SourceEvaluation } from '../../evaluation/scores/views.ts';
import { evaluateWords } from '../../evaluation/scores/word-accuracy.ts';
import { updateParserVotes } from '../../review/reassess.ts';
import { job, quick, sentencesOnly, type JobContext, type Parsed } from '../operation.ts';
import { exportTarget, homograph, word } from './inputs.ts';

const request = {
  sources: z.array(z.string()).max(50).default([]),
  homograph,
  resamples: z.int().min(100).max(100_000).default(1000),
  seed: z.int().nonnegative().default(1),
};
const format = z.enum(['text', 'csv', 'markdown', 'latex']);

function evaluate({ corpus, report }: JobContext, input: Parsed<typeof request>): SourceEvaluation[] {
  updateParserVotes(corpus, report);
  return evaluateSources(corpus, input, report);
}

function evaluateAny(
  context: JobContext,
  input: Parsed<typeof request>,
): { evaluations: Evaluations; warnings: string[] } {
  const { corpus, report } = context;
  if (corpus.documents.findFormat() !== null)
    return { evaluations: evaluateWords(corpus, input, report), warnings: [] };
  const evaluations = evaluate(context, input);
  return { evaluations, warnings: listUnmappedWarnings(evaluations) };
}

export const evaluationOperations = {
  /** A corpus of documents gives only one homograph's at a time. */
  'corpus.census': quick({ homograph }, ({ corpus }, input) => listScoreSummaries(corpus, input.homograph)),

  confusion: quick({ homograph: word, source: z.string() }, ({ corpus }, input) =>
    computeConfusion(corpus, input.homograph, input.source),
  ),
  curve: quick({ homograph }, ({ corpus }, input) => computeErrorCurve(corpus, input.homograph)),
  /** The others are tested against the first source. With none named, every model is scored. */
  'evaluation.scores': sentencesOnly(job(request, evaluate)),
  /** The same for a corpus of documents. */
  'evaluation.words': job(request, ({ corpus, report }, input) => evaluateWords(corpus, input, report)),
  'evaluation.tables': job({ ...request, format: format.or(z.literal('jsonl')) }, (context, input) => {
    const { evaluations, warnings } = evaluateAny(context, input);
    return { text: formatEvaluations(evaluations, input.format), warnings };
  }),
  'evaluation.save': job({ ...request, ...exportTarget, format: format.optional() }, (context, input) => {
    const { evaluations, warnings } = evaluateAny(context, input);
    const path = saveEvaluations(evaluations, context.corpus.path, input);
    return { path, warnings };
  }),
  'runs.compare': sentencesOnly(
    job({ homograph }, ({ corpus, report }, input) => compareRuns(corpus, input.homograph, report)),
  ),
};
