import * as v from 'valibot';

const counted = { id: v.number(), name: v.string(), count: v.number() };

/**
 * How many products each filter choice would show, given the search and the other filters. A choice that
 * would show none is left out, unless it is chosen.
 */
export const FacetsSchema = v.object({
  categories: v.array(v.object({ ...counted, parentId: v.nullable(v.number()) })),
  materials: v.array(v.object(counted)),
  variationTypes: v.array(
    v.object({
      id: v.number(),
      name: v.string(),
      values: v.array(v.object({ ...counted, swatch: v.nullable(v.string()) })),
    }),
  ),
});
export type Facets = v.InferOutput<typeof FacetsSchema>;

/** Ids. Choices within one filter, or one variation type, widen the result; across them they narrow it. */
export interface FacetFilter {
  category: number[];
  material: number[];
  value: number[];
}

export const noFilter: FacetFilter = { category: [], material: [], value: [] };

export function hasFilter(filter: FacetFilter): boolean {
  return filter.category.length + filter.material.length + filter.value.length > 0;
}
