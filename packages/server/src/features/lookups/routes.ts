import { mergeVariationValue } from '@varia/core/api/endpoints/lookups.ts';
import { mergeInput, recordInput, recordUpdateInput, resourceListInput } from '@varia/core/api/resource.ts';
import * as v from 'valibot';
import { readRoute, writeRoute, type Route } from '../../http/route.ts';
import { bundleLookup } from '../bundles/lookup.ts';
import { categoryLookup } from '../categories/lookup.ts';
import { currencyLookup } from '../currencies/lookup.ts';
import { customerLookup } from '../customers/lookup.ts';
import { orderLookup, packingListLookup } from '../documents/lookups.ts';
import { linkGroupLookup } from '../link-groups/lookup.ts';
import { packingLookups } from '../packing/lookups.ts';
import { templateLookup } from '../templates/lookup.ts';
import { languageLookup } from '../translations/lookup.ts';
import { mergeValue, variationTypeLookup } from '../variation-types/lookup.ts';
import type { Lookup } from './description.ts';
import { addEntry, editEntry, mergeEntry, removeEntry } from './edit.ts';
import { findEntries, loadEntry } from './entries.ts';
import { simpleLookups } from './simple.ts';

/** Each input has passed its endpoint's own schema. Parsing it again only tells the compiler of the part that all share. */
function routesOf(lookup: Lookup): Route[] {
  const { list, get, create, update, remove, merge } = lookup.resource;
  return [
    readRoute(list, (queries, input) => findEntries(queries, lookup, v.parse(resourceListInput, input))),
    readRoute(get, (queries, input) => loadEntry(queries, lookup, v.parse(recordInput, input).id)),
    writeRoute(create, 'create', (write, input) => addEntry(write, lookup, input)),
    writeRoute(update, 'edit', (write, input) =>
      editEntry(write, lookup, { ...input, ...v.parse(recordUpdateInput, input) }),
    ),
    ...(merge
      ? [writeRoute(merge, 'merge', (write, input) => mergeEntry(write, lookup, v.parse(mergeInput, input)))]
      : []),
    writeRoute(remove, 'delete', async (write, input) => {
      await removeEntry(write, lookup, v.parse(recordInput, input).id);
      return { success: true } as const;
    }),
  ];
}

const lookups: Lookup[] = [
  ...simpleLookups,
  ...packingLookups,
  bundleLookup,
  packingListLookup,
  orderLookup,
  categoryLookup,
  currencyLookup,
  customerLookup,
  languageLookup,
  linkGroupLookup,
  templateLookup,
  variationTypeLookup,
];

export const lookupRoutes = [
  ...lookups.flatMap(routesOf),
  writeRoute(mergeVariationValue, 'merge', mergeValue),
];
