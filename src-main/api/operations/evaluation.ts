import { z } from 'zod';
import { evaluateSources } from '../../evaluation/scores/evaluate.ts';
import { listUnmappedWarnings } from '../../evaluation/scores/tables/tables.ts';
import type { SourceEvaluation } from '../../evaluation/scores/views.ts';
import { formatEvaluations, saveEvaluations } from '../../evaluation/scores/tables/write.ts';
import { updateParserVotes } from '../../review/reassess.ts';
import { compareRuns } from '../../evaluation/scores/run-comparison.ts';
import { job, type JobContext } from '../operation.ts';
import { exportTarget, homograph } from './inputs.ts';

const request = z.object({
  sources: z.array(z.string()).max(50).default([]),
  homograph,
  resamples: z.int().min(100).max(100_000).default(1000),
  seed: z.int().nonnegative().default(1),
});
const format = z.enum(['text', 'csv', 'markdown', 'latex']);

function evaluated({ corpus, report }: JobContext, input: z.output<typeof request>): SourceEvaluation[] {
  updateParserVotes(corpus, report);
  return evaluateSources(corpus, input, report);
}

export const evaluationOperations = {
  /** The others are tested against the first source. With none named, every model is scored. */
  'evaluation.scores': job(request, evaluated),
  'evaluation.tables': job(request.extend({ format: format.or(z.literal('jsonl')) }), (context, input) => {
    const evaluations = evaluated(context, input);
    return {
      text: formatEvaluations(evaluations, input.format),
      warnings: listUnmappedWarnings(evaluations),
    };
  }),
  'evaluation.save': job(
    request.extend({ ...exportTarget.shape, format: format.optional() }),
    (context, input) => {
      const evaluations = evaluated(context, input);
      return {
        path: saveEvaluations(evaluations, context.corpus.path, input),
        warnings: listUnmappedWarnings(evaluations),
      };
    },
  ),
  'runs.compare': job(z.object({ homograph }), ({ corpus, report }, input) =>
    compareRuns(corpus, input.homograph, report),
  ),
};
