import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { ImportPreview, Question } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { runJob } from '../state/jobs.ts';
import { notifyOfError } from '../state/store.ts';
import { needsAnswer, withAnswers, type ImportRequest, type Picks } from './answers.ts';

/** Cancels running previews, since a large file is slow to read and only the latest request matters. */
export async function stopPreviews(
  kind: 'import.preview' | 'merge.preview' = 'import.preview',
): Promise<void> {
  const jobs = await call('jobs.list', {});
  const previews = jobs.filter(({ operation }) => operation === kind);
  await Promise.all(previews.map(({ id }) => call('jobs.cancel', { id })));
}

/** A preview with every question answered as picked, or else in the likely way. */
export interface AnsweredPreview extends ImportPreview {
  /** Without those answers. */
  request: ImportRequest;
}

/**
 * An answer may raise a further question, so the preview is run again until it raises none. `raisedBy` has the
 * questions that earlier runs raised, by their request, which spares those runs when the user picks another answer.
 */
async function previewWithAnswers(
  request: ImportRequest,
  picks: Picks,
  { raisedBy, signal }: { raisedBy: Map<string, Question[]>; signal: AbortSignal },
): Promise<AnsweredPreview> {
  const questions: Question[] = [];
  for (;;) {
    signal.throwIfAborted();
    const answered = withAnswers(request, questions, picks);
    const key = JSON.stringify([answered, questions.length]);
    let raised = raisedBy.get(key);
    if (!raised) {
      const preview = await runJob('import.preview', answered);
      raised = preview.questions.filter(({ id }) => !questions.some((known) => known.id === id));
      if (!raised.some((question) => needsAnswer(question, picks)))
        return { ...preview, questions: [...questions, ...raised], request };
      raisedBy.set(key, raised);
    }
    questions.push(...raised);
  }
}

/** The last preview stays while the next is worked out, so that the keyboard keeps its place in it. */
export function usePreview(request: ImportRequest, picks: Picks): UseQueryResult<AnsweredPreview> {
  const [raisedBy] = useState(() => new Map<string, Question[]>());
  useEffect(() => () => void stopPreviews().catch(notifyOfError), []);
  return useQuery({
    queryKey: ['import.preview', request, picks],
    queryFn: async ({ signal }) => {
      await stopPreviews();
      return previewWithAnswers(request, picks, { raisedBy, signal });
    },
    enabled: request.paths.length > 0,
    placeholderData: keepPreviousData,
  });
}
