// The cards' collocations are counted once for each visit to a word, so that they hold still and cost a key nothing.
import { useQuery } from '@tanstack/react-query';
import type { TypicalCollocation } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { waitForEarlierTasks } from '../host/in-order.ts';
import { queryClient } from './queries.ts';
import { hasDocuments, useApp } from './store.ts';

const KEY = 'typical collocations';
const NONE: never[] = [];

/** Null until the first count arrives, and empty if it fails. A text's words have their own context, and need none. */
export function useTypicalCollocations(homograph: string): TypicalCollocation[] | null {
  const path = useApp(({ overview }) => overview?.path);
  const isText = useApp(hasDocuments);
  const { data, isError } = useQuery({
    queryKey: [KEY, path, isText || homograph],
    queryFn: () => waitForEarlierTasks().then(() => call('inventory.collocations', { homograph })),
    enabled: !isText,
    staleTime: Infinity,
    gcTime: Infinity,
  });
  return data ?? (isError || isText ? NONE : null);
}

/** Called when the queue restarts, and after wholesale relabelling. The old collocations show meanwhile. */
export function recountCollocations(): void {
  void queryClient.invalidateQueries({ queryKey: [KEY] });
}
