import { materials, segments, sources, suppliers, tags, units } from '@varia/core/api/endpoints/lookups.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { partialCostLookup } from '../packing/lookups.ts';
import type { Lookup } from './description.ts';
import { reindexing, touchProducts, usedByLookup, usedByProducts } from './uses.ts';

export const supplierLookup: Lookup<RowOf<typeof suppliers>> = {
  resource: suppliers,
  table: 'supplier',
  json: ['contacts'],
  inherits: ['address', 'leadTimeDays', 'contacts'],
  aliasesOf: ({ contacts }) => contacts.flatMap(({ name, email }) => [name, email]),
  uses: [
    usedByProducts('supplier'),
    usedByLookup(
      () => partialCostLookup,
      ({ supplierId }, from: { id: number }, into) =>
        supplierId === from.id ? { supplierId: into.id } : null,
    ),
  ],
};

export const tagLookup: Lookup = { resource: tags, table: 'tag', uses: [usedByProducts('tag')] };
export const segmentLookup: Lookup = {
  resource: segments,
  table: 'segment',
  uses: [usedByProducts('segment')],
};
export const sourceLookup: Lookup = { resource: sources, table: 'source', uses: [usedByProducts('source')] };

export const simpleLookups: Lookup[] = [
  tagLookup,
  segmentLookup,
  sourceLookup,
  {
    resource: materials,
    table: 'material',
    translated: 'material',
    follow: reindexing('material'),
    uses: [usedByProducts('material')],
  },
  {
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
  },
  supplierLookup,
];
