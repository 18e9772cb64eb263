import { keepPreviousData, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Input, OperationName, Output } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { waitForEarlierTasks } from '../host/in-order.ts';

// The host is on this machine, so being offline changes nothing and caching gains little.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, gcTime: 0, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

/**
 * An operation's answer, refetched when the corpus changes. `keepsLast` shows the old answer while a new input
 * loads.
 */
export function useOperation<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
  { keepsLast = false, enabled = true } = {},
): UseQueryResult<Output<Name>> {
  return useQuery({
    queryKey: ['live', name, input],
    queryFn: () => waitForEarlierTasks().then(() => call(name, input)),
    enabled,
    ...(keepsLast && { placeholderData: keepPreviousData }),
  });
}

export function invalidateQueries(): void {
  void queryClient.invalidateQueries({ queryKey: ['live'] });
}
