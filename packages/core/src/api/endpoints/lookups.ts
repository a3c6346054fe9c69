import * as v from 'valibot';
import { NamedSchema } from '../../catalogue/product.ts';
import { VariationTypeSchema } from '../../catalogue/variation.ts';
import type { Endpoint } from '../endpoint.ts';
import { pageInput, pageOf } from '../paging.ts';

function lookupList<Entries extends v.ObjectEntries>(
  path: Endpoint['path'],
  summary: string,
  entries: Entries,
) {
  return {
    method: 'GET',
    path,
    access: 'user',
    summary,
    input: v.object(pageInput),
    output: pageOf(v.object({ ...NamedSchema.entries, version: v.number(), ...entries })),
  } satisfies Endpoint;
}

export const listCategories = lookupList('/categories', 'Categories by name. parentId gives the tree.', {
  parentId: v.nullable(v.number()),
});

export const listMaterials = lookupList('/materials', 'Materials by name.', {});

export const listCurrencies = lookupList('/currencies', 'Currencies by name.', {
  code: v.string(),
  digits: v.number(),
  isBase: v.boolean(),
  rate: v.pipe(v.nullable(v.string()), v.description('What one unit is worth in the base currency')),
});

export const listVariationTypes = lookupList(
  '/variation-types',
  'Variation types with their ordered values.',
  {
    values: VariationTypeSchema.entries.values,
  },
);

export const listLanguages = lookupList('/languages', 'Languages by name.', {
  code: v.string(),
  isDefault: v.boolean(),
});

export const listCustomers = lookupList('/customers', 'Customers by name.', {
  code: v.string(),
  erpId: v.nullable(v.string()),
  address: v.string(),
  currency: v.nullable(v.string()),
  languageId: v.nullable(v.number()),
  pricePercent: v.pipe(v.string(), v.description('Added to list prices. Negative for a discount.')),
});
