import { z } from 'zod';
import { BULK_LIMIT } from '../../concepts/index.ts';
import { SORTS } from '../../corpus/search/concordance.ts';
import { loadOccurrenceViews } from '../../review/queue.ts';
import { quick } from '../operation.ts';
import { filter, limit, offset } from './inputs.ts';

export const concordanceOperations = {
  'corpus.experts': quick({}, ({ corpus }) => corpus.concordance.listExperts()),

  'concordance.page': quick(
    { filter, sort: z.enum(SORTS), offset, limit: limit.max(500) },
    ({ corpus }, input) =>
      corpus.read(() =>
        loadOccurrenceViews(corpus, corpus.concordance.listKeys(input.filter, input.sort, input)),
      ),
  ),
  /** Slower than the first page, so ask for that first. */
  'concordance.count': quick({ filter }, ({ corpus }, input) => corpus.concordance.count(input.filter)),
  /** For selecting all that match. It stops one past the most that one act may touch, 10,000. */
  'concordance.labels': quick({ filter }, ({ corpus }, input) =>
    corpus.concordance
      .listLabels(input.filter, BULK_LIMIT + 1)
      .map(({ id, homograph, label }) => ({ id, homograph, label })),
  ),
};
