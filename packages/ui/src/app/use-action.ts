import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId } from 'react';

/**
 * Something that a user sets off and waits for. `start` does nothing while the last start is still under way, so a
 * double click counts once. `act` shows its own failures.
 */
export function useAction<Input = void>(act: (input: Input) => Promise<unknown>) {
  const queryClient = useQueryClient();
  const mutationKey = [useId()];
  const { mutate, isPending } = useMutation({
    mutationKey,
    mutationFn: act,
    onError: (error) => reportError(error),
  });
  function start(input: Input): void {
    // The client knows at once, and `isPending` only after the next render.
    if (queryClient.isMutating({ mutationKey }) === 0) mutate(input);
  }
  return { start, isBusy: isPending };
}
