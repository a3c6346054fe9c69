import type { InputSchema } from '@varia/core/platform/api/endpoint.ts';
import { fromQueryString, toQueryString } from '@varia/core/platform/api/query-string.ts';
import { IdSchema } from '@varia/core/platform/validation/fields.ts';
import { useMemo } from 'react';
import * as v from 'valibot';
import { useLocation, useParams } from 'wouter';
import { navigate, useQueryString } from './location.ts';

/**
 * A list's search, filters and sort, as the address gives them. Every entry of the schema must be optional:
 * one that a mistyped address gets wrong falls back to its default, and the others still count.
 */
export function useSearchObject<Schema extends InputSchema>(schema: Schema): v.InferOutput<Schema> {
  const query = useQueryString();
  return useMemo(() => {
    const given = fromQueryString(schema, new URLSearchParams(query));
    const valid = Object.entries(schema.entries).flatMap(([name, entry]) =>
      v.is(entry, given[name]) ? [[name, given[name]] as const] : [],
    );
    return v.parse(schema, Object.fromEntries(valid));
  }, [schema, query]);
}

export function useCurrentPage(): number {
  const page = Number(useParams().currentPage);
  return v.is(IdSchema, page) ? page : 1;
}

export interface AddressState<Schema extends InputSchema> {
  search: v.InferOutput<Schema>;
  /** Any change but of the page goes back to the first one. */
  change: (changes: Partial<v.InferOutput<Schema>>, options?: { replace: boolean }) => void;
  clear: () => void;
}

/** For a list that keeps all of its state, the page too, in the query. */
export function useAddressState<Schema extends InputSchema>(schema: Schema): AddressState<Schema> {
  const [path] = useLocation();
  const search = useSearchObject(schema);
  return {
    search,
    change(changes, options) {
      const defaults = new Map(Object.entries(v.parse(schema, {})));
      const unusual = Object.entries({ ...search, page: undefined, ...changes }).filter(
        ([name, value]) => value !== defaults.get(name),
      );
      navigate(path + toQueryString(Object.fromEntries(unusual)), options);
    },
    clear: () => navigate(path),
  };
}
