import { z } from 'zod';
import { BULK_LIMIT } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { SORTS, type Filter, type Sort } from '../../corpus/search/concordance.ts';
import { loadOccurrenceViews } from '../../review/queue.ts';
import { mostlyQuick, query, quick } from '../operation.ts';
import { filter, limit, offset } from './inputs.ts';

const hasToScan = (corpus: Corpus, input: { filter: Filter; sort?: Sort }): boolean =>
  corpus.concordance.hasToScan(input.filter, input.sort);

export const concordanceOperations = {
  'corpus.experts': quick({}, ({ corpus }) => corpus.concordance.listExperts()),

  'concordance.page': mostlyQuick(
    query({ filter, sort: z.enum(SORTS), offset, limit: limit.max(500) }, ({ corpus }, input) =>
      corpus.read(() =>
        loadOccurrenceViews(corpus, corpus.concordance.listKeys(input.filter, input.sort, input)),
      ),
    ),
    hasToScan,
  ),
  /** Slower than the first page, so ask for that first. */
  'concordance.count': mostlyQuick(
    query({ filter }, ({ corpus }, input) => corpus.concordance.count(input.filter)),
    hasToScan,
  ),
  /** For selecting all that match. It stops one past the most that one act may touch, 10,000. */
  'concordance.labels': mostlyQuick(
    query({ filter }, ({ corpus }, input) =>
      corpus.concordance
        .listLabels(input.filter, BULK_LIMIT + 1)
        .map(({ id, homograph, label }) => ({ id, homograph, label })),
    ),
    hasToScan,
  ),
};
