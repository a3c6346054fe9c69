import { materials, segments, sources, suppliers, tags, units } from '@varia/core/api/endpoints/lookups.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { translatedNames } from '../../platform/records/translations.ts';
import { defineLookup, type Lookup } from './lookup.ts';
import { reindexing, touchProducts, usedByProducts } from './uses.ts';

export const supplierLookup = defineLookup<RowOf<typeof suppliers>>({
  resource: suppliers,
  table: 'supplier',
  inherits: ['address', 'leadTimeDays', 'contacts'],
  aliasesOf: ({ contacts }) => contacts.flatMap(({ name, email }) => [name, email]),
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
    parts: [translatedNames('material')],
    follow: reindexing('material'),
    uses: [usedByProducts('material')],
  }),
  defineLookup({
    resource: units,
    table: 'unit',
    follow: ({ queries }, { id }) => touchProducts(queries, 'unit', id),
    async whyKept(queries, { id }) {
      const other = await queries
        .selectFrom('unit')
        .select('id')
        .where('id', '<>', id)
        .where('status', '=', 'active')
        .executeTakeFirst();
      return other ? null : 'Every product needs a unit, and this is the only one. Add another first.';
    },
    uses: [usedByProducts('unit')],
  }),
];
