import { catalogues, type Design } from '@varia/core/api/endpoints/catalogues.ts';
import type { RowOf } from '@varia/core/api/resource.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { byId } from '../../db/rows.ts';
import { invalidInput } from '../../http/errors.ts';
import type { Lookup } from '../lookups/description.ts';
import { loadBuyer } from '../offer/buyer.ts';
import { GONE, missingIds } from '../products/check-product.ts';

export async function refuseLostImages(queries: Queries, design: Design): Promise<void> {
  for (const field of ['logoId', 'coverImageId'] as const) {
    const id = design[field];
    if (id !== null && (await missingIds(queries, 'image', [id])).length > 0)
      throw invalidInput({ [field]: GONE });
  }
}

/** It holds choices and no prices, so each download has today's. A product that is deleted drops out of it. */
export const catalogueLookup: Lookup<RowOf<typeof catalogues>> = {
  resource: catalogues,
  table: 'catalogue',
  flags: ['showsPrices', 'spellsOutDates'],
  json: ['productIds', 'leftOutIds', 'greeting'],
  aliasesOf: ({ title, greeting }) => [title, greeting.customer],
  related: {
    fields: [],
    async load(queries, entries) {
      const customers = byId(
        await selectInBatches(
          entries.flatMap(({ customerId }) => customerId ?? []),
          (ids) => queries.selectFrom('customer').select(['id', 'name']).where('id', 'in', ids),
        ),
      );
      const deleted = new Set(
        await missingIds(
          queries,
          'product',
          entries.flatMap(({ productIds }) => productIds),
        ),
      );
      return entries.map((entry) => ({
        ...entry,
        productIds: entry.productIds.filter((id) => !deleted.has(id)),
        customer: customers.get(entry.customerId ?? 0)?.name ?? null,
      }));
    },
  },
  async prepare(queries, entry) {
    await loadBuyer(queries, entry);
    await refuseLostImages(queries, entry);
    return entry;
  },
  uses: [],
};
