import { keepPreviousData, QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Input, OperationName, Output } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { waitForEarlierTasks } from '../host/in-order.ts';

// The host is on this machine: being offline changes nothing, and an answer is worth asking for again.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, gcTime: 0, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

/** An operation's answer, asked for again whenever the corpus changes. `keepsLast` bridges a change of input. */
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
