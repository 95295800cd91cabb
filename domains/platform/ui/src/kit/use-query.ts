import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  skipToken,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { Endpoint, InputOf, OutputOf } from '@webgestor/contract';
import type { ListRequest } from '../grid/ExportMenu.tsx';
import { useServices } from './services-context.ts';

// By default views hear of a change on a timer, and the next key or click can come before it.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  // The server is often on this very machine, so the browser's idea of being offline means nothing.
  defaultOptions: { queries: { retry: false, staleTime: 10_000, networkMode: 'always' } },
});

/** A cached read. The last answer stays while the next one loads, a null input asks nothing, and `once` never asks again. */
export function useApi<Declared extends Endpoint>(
  endpoint: Declared,
  input: InputOf<Declared> | null,
  { pollMs, once }: { pollMs?: number; once?: boolean } = {},
): UseQueryResult<OutputOf<Declared>> & { request: ListRequest | undefined } {
  const { api } = useServices();
  const query = useQuery<OutputOf<Declared>>({
    queryKey: [endpoint.method, endpoint.path, input],
    queryFn:
      input === null
        ? skipToken
        : ({ client, queryKey }) =>
            api(endpoint, input, { background: pollMs !== undefined && client.getQueryData(queryKey) !== undefined }),
    placeholderData: input === null ? undefined : keepPreviousData,
    refetchInterval: pollMs,
    ...(once && { staleTime: 'static' }),
  });
  return { ...query, request: input === null ? undefined : { endpoint, input } };
}
