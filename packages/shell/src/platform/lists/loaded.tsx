import type { UseQueryResult } from '@tanstack/react-query';
import { IdSchema } from '@varia/core/validation/fields.ts';
import { LoadFailed } from '@varia/ui/lists/empty-state.tsx';
import { Skeleton } from '@varia/ui/lists/skeleton.tsx';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { isRefusal } from '../data/server-data.ts';
import { NotFound } from './not-found.tsx';

/** The input for a record's call, or null if the address holds no id. */
export function idInput(parameter: string | undefined): { id: number } | null {
  const id = Number(parameter);
  return v.is(IdSchema, id) ? { id } : null;
}

/** A page's record, or the state that stands in for it. */
export function Loaded<Data>({
  what,
  query,
  children,
}: {
  what: string;
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  if (!query.isEnabled || isRefusal(query.error, 'not_found'))
    return <NotFound text={`There is no such ${what}. It may have been deleted.`} />;
  if (query.error) return <LoadFailed what={what} error={query.error} onRetry={() => void query.refetch()} />;
  return <Skeleton rows={4} height={120} />;
}
