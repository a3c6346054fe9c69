import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { listVariationLists } from '@varia/core/api/endpoints/variation-lists.ts';
import { isServerDownAtom } from '@varia/ui/app/connection.ts';
import { store } from '@varia/ui/app/store.ts';
import { lastPage } from '@varia/ui/lists/pagination.tsx';
import { api, sessionAtom } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { scopeAtom } from '../embed/options.ts';
import { PRODUCTS_PER_PAGE, type View } from './view.ts';

interface Outcome {
  request: string;
  shown?: { view: View; answer: OutputOf<typeof listVariationLists> };
  error?: unknown;
}

/**
 * The page of products for a view. The old page stays until the new one arrives, and a late answer never
 * replaces a newer one. This is the picker's only query, and React Query would take a twelfth of its budget.
 */
export function useProducts(view: View, onPastEnd: (lastPage: number) => void) {
  const scope = useAtomValue(scopeAtom);
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>();
  const request = JSON.stringify([view, scope, attempt]);
  const retry = useCallback(() => setAttempt((count) => count + 1), []);

  const load = useEffectEvent(async (signal: AbortSignal) => {
    try {
      const input = { ...view, ...scope, pageSize: PRODUCTS_PER_PAGE, facets: true };
      const answer = await api.call(listVariationLists, input, { signal });
      const last = lastPage(answer.total, PRODUCTS_PER_PAGE);
      if (signal.aborted) return;
      if (view.page > last) onPastEnd(last);
      else setOutcome({ request, shown: { view, answer } });
    } catch (error) {
      if (!signal.aborted) setOutcome({ request, error });
    }
  });
  useEffect(() => {
    const controller = new AbortController();
    // oxlint-disable-next-line react/set-state-in-effect -- only once the answer is there
    void load(controller.signal);
    return () => controller.abort();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- every new request is to be made
  }, [request]);

  const error = outcome?.error;
  useEffect(() => {
    if (!error) return undefined;
    const stops = [isServerDownAtom, sessionAtom].map((cause) =>
      store.sub(cause, () => store.get(isServerDownAtom) || retry()),
    );
    return () => stops.forEach((stop) => stop());
  }, [error, retry]);

  return {
    shown: outcome?.shown,
    error,
    isStale: outcome !== undefined && outcome.request !== request,
    retry,
  };
}
