import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import type { Endpoint, InputOf, OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { api } from '../session/session-state.ts';

/** The server's answer to a read. Null for `input` asks nothing. */
export function useAnswer<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E> | null,
  { keepsPrevious = false, enabled }: { keepsPrevious?: boolean; enabled?: () => boolean } = {},
) {
  return useQuery<OutputOf<E>>({
    queryKey: [endpoint.path, input],
    queryFn: input ? ({ signal }) => api.call(endpoint, input, { signal }) : skipToken,
    enabled,
    placeholderData: keepsPrevious && input ? keepPreviousData : undefined,
  });
}
