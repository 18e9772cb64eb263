import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { ImportPreview, Input } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { runJob } from '../state/jobs.ts';
import { notifyOfError } from '../state/store.ts';

export type ImportRequest = Input<'import'>;

/** Cancels running previews, since a large file is slow to read and only the latest request matters. */
export async function stopPreviews(
  kind: 'import.preview' | 'merge.preview' = 'import.preview',
): Promise<void> {
  const jobs = await call('jobs.list', {});
  const previews = jobs.filter(({ operation }) => operation === kind);
  await Promise.all(previews.map(({ id }) => call('jobs.cancel', { id })));
}

/** The last preview stays while the next is worked out, so that the keyboard keeps its place in it. */
export function usePreview(request: ImportRequest): UseQueryResult<ImportPreview> {
  useEffect(() => () => void stopPreviews().catch(notifyOfError), []);
  return useQuery({
    queryKey: ['import.preview', request],
    queryFn: async ({ signal }) => {
      await stopPreviews();
      signal.throwIfAborted();
      return runJob('import.preview', request);
    },
    enabled: request.paths.length > 0,
    placeholderData: keepPreviousData,
  });
}
