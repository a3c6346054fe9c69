import { listProducts } from '@varia/core/contract/products.ts';
import { paths, pathTo } from '@varia/core/office/paths.ts';
import { toQueryString } from '@varia/core/platform/api/query-string.ts';
import { storageKeys } from '@varia/core/platform/storage/keys.ts';
import { localStore } from '@varia/ui/app/store.ts';
import { useEffect, useLayoutEffect, useState } from 'react';
import * as v from 'valibot';
import { useRoute } from 'wouter';
import { useCurrentPage, useSearchObject } from '../../platform/navigation/address-state.ts';
import { navigate } from '../../platform/navigation/location.ts';
import { useRenewedFilter } from './use-renewed-filter.ts';

const SearchSchema = v.omit(listProducts.input, ['page', 'pageSize', 'facets']);
export type ProductSearch = v.InferOutput<typeof SearchSchema>;

export const noSearch: ProductSearch = v.parse(SearchSchema, {});

const queryOf = (search: Partial<ProductSearch>) =>
  toQueryString({ ...search, direction: search.direction === 'desc' ? 'desc' : undefined });

export function productsAddress(search: Partial<ProductSearch>, page = 1): string {
  const query = queryOf(search);
  return query === ''
    ? pathTo(paths.productListFollowPage, page)
    : pathTo(paths.productListFollowPageAndSearch, page) + query;
}

export function showProducts(search: ProductSearch, page = 1, options?: { replace: boolean }): void {
  navigate(page === 1 && queryOf(search) === '' ? paths.productList : productsAddress(search, page), options);
}

/**
 * The list's search and page, from the address. Coming to the list from elsewhere with no search in the
 * address brings the last one back, except on the route that asks for a page of all products.
 */
export function useProductSearch(): { search: ProductSearch; page: number } {
  const inAddress = useSearchObject(SearchSchema);
  const page = useCurrentPage();
  const [asksForAll] = useRoute(paths.productListFollowPage);
  const [arrival] = useState(() => {
    const remembered = localStore.read(storageKeys.searchObject, SearchSchema);
    const restores = remembered && queryOf(remembered) !== '' && queryOf(inAddress) === '' && !asksForAll;
    return restores ? { inAddress, remembered, page } : null;
  });
  const search = arrival?.inAddress === inAddress ? arrival.remembered : inAddress;

  useLayoutEffect(() => {
    if (arrival) showProducts(arrival.remembered, arrival.page, { replace: true });
  }, [arrival]);
  useEffect(() => {
    localStore.write(storageKeys.searchObject, search);
  }, [search]);

  useRenewedFilter(search, (ids) => showProducts({ ...search, ...ids }, 1, { replace: true }));

  return { search, page };
}
