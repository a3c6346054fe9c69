import * as v from 'valibot';
import { limits } from '../limits.ts';
import { IdSchema } from '../validation/fields.ts';

/** The parameters of every list. */
export const pageInput = {
  q: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(limits.queryLength, `Search for at most ${limits.queryLength} characters`),
    ),
    '',
  ),
  page: v.optional(IdSchema, 1),
  pageSize: v.optional(
    v.pipe(
      v.number(),
      v.integer(),
      v.minValue(1),
      v.maxValue(limits.pageSize, `Ask for at most ${limits.pageSize} items a page`),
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
