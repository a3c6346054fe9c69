import * as v from 'valibot';
import { FacetsSchema } from '../../catalogue/facets.ts';
import { LinkedOptionSchema, VariationListSchema } from '../../catalogue/variation-list.ts';
import { limits } from '../../limits.ts';
import type { Endpoint } from '../endpoint.ts';
import { facetInput, pageInput, pageOf } from '../paging.ts';

export const listVariationLists = {
  method: 'GET',
  path: '/variation-lists',
  access: 'user',
  summary: "The picker's page: an active product an item, with its active variations.",
  input: v.object({ ...pageInput, ...facetInput }),
  output: v.object({ ...pageOf(VariationListSchema).entries, facets: v.optional(FacetsSchema) }),
} satisfies Endpoint;

const ReferenceSchema = v.object({
  id: v.optional(v.string()),
  sku: v.optional(v.string()),
  erpId: v.optional(v.string()),
});
export type VariationReference = v.InferOutput<typeof ReferenceSchema>;

export const lookUpOptions = {
  method: 'POST',
  path: '/variation-lists/lookup',
  access: 'user',
  summary: 'For each reference, the variation that can be picked under that id, SKU or ERP id, or null.',
  input: v.object({ references: v.pipe(v.array(ReferenceSchema), v.maxLength(limits.lookupReferences)) }),
  output: v.object({ options: v.array(v.nullable(LinkedOptionSchema)) }),
} satisfies Endpoint;
