import { noFilter, type FacetFilter } from '@varia/core/catalogue/facets.ts';

/** What the picker is looking at. The iframe keeps it in memory, the shell in its address. */
export interface View extends FacetFilter {
  q: string;
  page: number;
}

export const wholeCatalogue: View = { q: '', page: 1, ...noFilter };

export const PRODUCTS_PER_PAGE = 20;
