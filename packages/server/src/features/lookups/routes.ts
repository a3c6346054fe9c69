import { mergeVariationValue } from '@varia/core/api/endpoints/lookups.ts';
import { mergeInput, recordInput, recordUpdateInput, resourceListInput } from '@varia/core/api/resource.ts';
import * as v from 'valibot';
import { readRoute, writeRoute, type Route } from '../../http/route.ts';
import { mergeValue } from '../variation-types/lookup.ts';
import { lookups } from './all.ts';
import type { Lookup } from './description.ts';
import { addEntry, editEntry, mergeEntry, removeEntry } from './edit.ts';
import { findEntries, loadEntry } from './entries.ts';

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

export const lookupRoutes = [
  ...lookups.flatMap(routesOf),
  writeRoute(mergeVariationValue, 'merge', mergeValue),
];
