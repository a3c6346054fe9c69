import type { UseQueryResult } from '@tanstack/react-query';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { IdSchema } from '@varia/core/platform/validation/fields.ts';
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
  failure,
  missing,
  query,
  children,
}: {
  /** The heading if it cannot be loaded. */
  failure: string;
  /** What to say if there is no such record. */
  missing?: string;
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (query.data !== undefined) return children(query.data);
  if (!query.isEnabled || isRefusal(query.error, 'not_found'))
    return <NotFound text={missing ?? t('There is nothing at this address. It may have been deleted.')} />;
  if (query.error)
    return <LoadFailed title={failure} error={query.error} onRetry={() => void query.refetch()} />;
  return <Skeleton rows={4} height={120} />;
}
