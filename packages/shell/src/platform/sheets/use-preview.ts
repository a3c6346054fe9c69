import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { FileDescription, ImportChoices, SheetReport } from '@varia/core/contract/imports.ts';
import { useState } from 'react';
import type { Field } from '../form/field.ts';

/** What is on screen is what the user agrees to, so it never changes by itself. */
export const usePreview = <Preview extends SheetReport>(
  key: unknown[],
  load: (signal: AbortSignal) => Promise<Preview>,
  enabled = true,
) =>
  useQuery({
    queryKey: ['sheet', ...key],
    queryFn: ({ signal }) => load(signal),
    enabled,
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
    retry: false,
  });

/** The fields show last time's choices too. The first edit makes those the user's own, so that one can be taken away. */
export function withLastTime(
  chosen: ImportChoices,
  remembered: FileDescription['remembered'] = {},
): ImportChoices {
  const { supplier: _name, supplierId: _id, ...last } = remembered;
  return chosen.afresh || Object.keys(remembered).length === 0
    ? chosen
    : { ...last, ...chosen, afresh: true };
}

/** A sheet's preview, and the choices that it follows. `request` is what to send when it is taken. */
export function useSheet<Preview extends SheetReport>(
  id: string,
  load: (choices: ImportChoices, signal: AbortSignal) => Promise<Preview>,
) {
  const [request, setRequest] = useState<ImportChoices>({});
  const query = usePreview([id, request], (signal) => load(request, signal));
  const shown = withLastTime(request, query.data?.file?.remembered);
  const choices: Field<ImportChoices> = {
    value: shown,
    errors: {},
    update: (change) => setRequest(change(shown)),
  };
  const ready = query.isFetching || query.error || query.data?.obstacles.length ? undefined : query.data;
  return { query, choices, request, ready };
}
