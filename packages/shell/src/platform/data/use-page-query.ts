import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Endpoint, InputOf, OutputOf } from '@varia/core/platform/api/endpoint.ts';
import type { Page } from '@varia/core/platform/api/paging.ts';
import { lastPage } from '@varia/ui/lists/pagination.tsx';
import { api } from '@varia/ui/session/session-state.ts';
import { useEffect, useEffectEvent } from 'react';
import type * as v from 'valibot';

type PageEndpoint = Endpoint & { output: v.GenericSchema<unknown, Page<unknown>> };

/**
 * One page of a list. The old page stays until the new one arrives, and a late answer never replaces a newer
 * one. `shown.input` is the request that the rows on screen belong to.
 */
export function usePageQuery<
  E extends PageEndpoint,
  Input extends InputOf<E> & { page: number; pageSize: number },
>(endpoint: E, input: Input, onPastEnd: (lastPage: number) => void) {
  const query = useQuery({
    queryKey: [endpoint.path, input],
    queryFn: async ({ signal }) => {
      const answer: OutputOf<E> & Page<unknown> = await api.call(endpoint, input, { signal });
      return { input, answer };
    },
    placeholderData: keepPreviousData,
  });

  const last = query.data && lastPage(query.data.answer.total, input.pageSize);
  const isPastEnd = last !== undefined && query.data !== undefined && query.data.input.page > last;
  const turnBack = useEffectEvent(onPastEnd);
  useEffect(() => {
    if (isPastEnd && !query.isPlaceholderData) turnBack(last);
  }, [isPastEnd, last, query.isPlaceholderData]);

  return {
    shown: isPastEnd ? undefined : query.data,
    // A refresh that fails in the background leaves the rows that are there.
    error: query.data ? null : query.error,
    isStale: query.isPlaceholderData,
    retry: () => void query.refetch(),
  };
}
