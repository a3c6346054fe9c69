import type { Endpoint, InputOf, OutputOf } from '@varia/core/api/endpoint.ts';
import { isServerDownAtom } from '@varia/ui/app/connection.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent, useState } from 'react';

/** The latest answer, for something that the picker can do without while it is missing. */
export function useReading<E extends Endpoint>(endpoint: E, input: InputOf<E>): OutputOf<E> | undefined {
  const [answer, setAnswer] = useState<OutputOf<E>>();
  const request = JSON.stringify([input, useAtomValue(isServerDownAtom)]);
  const load = useEffectEvent((signal: AbortSignal) =>
    api.call(endpoint, input, { signal }).then(setAnswer, () => null),
  );
  useEffect(() => {
    const controller = new AbortController();
    void load(controller.signal);
    return () => controller.abort();
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- every new request is to be made
  }, [request]);
  return answer;
}
