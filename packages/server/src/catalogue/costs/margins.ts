import type { Costing } from '@varia/core/catalogue/costs/piece-costs.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { amountFromMillionths, measureFromMillionths } from '@varia/core/platform/money/millionths.ts';
import type { CostSummary } from '@varia/core/pricing/product-records.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { loadCurrencies } from '../stored/currencies.ts';
import { packingOf } from '../stored/variations.ts';
import { loadCosting } from './costing.ts';

const PRODUCTS_AT_A_TIME = 500;

const selectCosted = (queries: Queries) =>
  queries
    .selectFrom('variation')
    .select(['productId', 'price', 'currency', 'cost', 'costCurrency', 'netWeightKg', 'packing'])
    .where('status', '=', 'active');

type Row = Awaited<ReturnType<ReturnType<typeof selectCosted>['execute']>>[number];

const amountOf = (millionths: number | null) => (millionths === null ? null : String(millionths / 1e6));

const marginOfRow = (costing: Costing, row: Row) =>
  costing.marginOf({
    price: amountOf(row.price),
    currency: row.currency,
    cost: amountOf(row.cost),
    costCurrency: row.costCurrency,
    netWeightKg: row.netWeightKg && measureFromMillionths(row.netWeightKg),
    packing: packingOf(row),
  });

/**
 * The products that have an active variation with a margin below this. A margin depends on rates and packing costs,
 * so it is worked out on request and never stored.
 */
export async function productsBelowMargin(queries: Queries, percent: number): Promise<number[]> {
  const costing = await loadCosting(queries);
  const products = await queries.selectFrom('product').select('id').orderBy('id').execute();
  const found = new Set<number>();
  for (const batch of batchesOf(
    products.map(({ id }) => id),
    PRODUCTS_AT_A_TIME,
  ))
    for (const row of await selectCosted(queries)
      .where('productId', 'in', batch)
      .where('cost', 'is not', null)
      .execute()) {
      const margin = found.has(row.productId) ? '' : marginOfRow(costing, row);
      if (typeof margin === 'number' && margin < percent) found.add(row.productId);
    }
  return [...found];
}

export async function loadCostSummaries(
  queries: Queries,
  ids: readonly number[],
): Promise<(id: number) => CostSummary> {
  const costing = await loadCosting(queries);
  const currencies = await loadCurrencies(queries);
  const rows = groupBy(
    await selectInBatches(ids, (batch) => selectCosted(queries).where('productId', 'in', batch)),
    ({ productId }) => productId,
  );
  const suppliers = byId(
    await selectInBatches(ids, (batch) =>
      queries
        .selectFrom('product')
        .innerJoin('supplier', 'supplier.id', 'supplierId')
        .select(['product.id', 'supplier.name'])
        .where('product.id', 'in', batch),
    ),
  );
  return (id) => {
    const own = rows.get(id) ?? [];
    const margins = own
      .map((row) => marginOfRow(costing, row))
      .filter((margin) => typeof margin === 'number');
    const costed = groupBy(
      own.filter(({ cost }) => cost !== null),
      ({ costCurrency }) => costCurrency,
    );
    return {
      supplier: suppliers.get(id)?.name ?? null,
      costs: [...costed].map(([currency, alike]) => {
        const costs = alike.map(({ cost }) => cost ?? 0);
        const { digits } = mustGet(currencies, currency);
        return {
          currency,
          min: amountFromMillionths(Math.min(...costs), digits),
          max: amountFromMillionths(Math.max(...costs), digits),
        };
      }),
      margin: margins.length > 0 ? { min: Math.min(...margins), max: Math.max(...margins) } : null,
      unknownMargins: own.length - margins.length,
    };
  };
}
