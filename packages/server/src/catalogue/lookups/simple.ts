import { materials, segments, sources, suppliers, tags } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { withRowIds } from '@varia/core/platform/validation/row-ids.ts';
import { catalogueRules } from '../../platform/changes/store.ts';
import { translatedNames } from '../../platform/records/translations.ts';
import { shownInProducts } from '../stored/change-rules.ts';
import { defineLookup, type Lookup } from './lookup.ts';
import { reindexing, usedByProducts } from './uses.ts';

export const supplierLookup = defineLookup<RowOf<typeof suppliers>>({
  resource: suppliers,
  table: 'supplier',
  inherits: ['address', 'leadTimeDays', 'contacts'],
  aliasesOf: ({ contacts }) => contacts.flatMap(({ name, email }) => [name, email]),
  prepare: async (_queries, supplier, before) => ({
    ...supplier,
    contacts: withRowIds(supplier.contacts, before?.contacts, ({ name }) => name),
  }),
  uses: [usedByProducts('supplier')],
});

export const tagLookup = defineLookup({
  resource: tags,
  table: 'tag',
  uses: [usedByProducts('tag')],
});
export const segmentLookup = defineLookup({
  resource: segments,
  table: 'segment',
  uses: [usedByProducts('segment')],
});
export const sourceLookup = defineLookup({
  resource: sources,
  table: 'source',
  uses: [usedByProducts('source')],
});

export const simpleLookups: Lookup[] = [
  tagLookup,
  segmentLookup,
  sourceLookup,
  defineLookup<RowOf<typeof materials>>({
    resource: materials,
    table: 'material',
    rules: { ...catalogueRules, feed: [shownInProducts('material')] },
    parts: [translatedNames('material')],
    follow: reindexing('material'),
    uses: [usedByProducts('material')],
  }),
];
