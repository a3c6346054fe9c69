import * as v from 'valibot';
import { t } from '../i18n/translate.ts';
import { limits } from '../limits.ts';
import { IdSchema } from '../validation/fields.ts';

/** The parameters of every list. */
export const pageInput = {
  q: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(limits.queryLength, () =>
        t('Search for at most {queryLength} characters', { queryLength: limits.queryLength }),
      ),
    ),
    '',
  ),
  page: v.optional(IdSchema, 1),
  pageSize: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(1),
      v.maxValue(limits.pageSize, () =>
        t('Ask for at most {pageSize} items a page', { pageSize: limits.pageSize }),
      ),
    ),
    50,
  ),
};

export interface PageInput {
  q: string;
  page: number;
  pageSize: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item extends v.GenericSchema>(item: Item) {
  return v.object({ items: v.array(item), total: v.number() });
}

export const idList = v.optional(v.pipe(v.array(IdSchema), v.maxLength(limits.filterValues)), []);

/** The parameters of a list of products. `facets` asks for the filters' counts as well. */
export const facetInput = {
  category: idList,
  material: idList,
  value: idList,
  facets: v.optional(v.boolean(), false),
};
