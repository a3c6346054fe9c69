import { tidyRows, type StoredPriceRow } from '@varia/core/catalogue/price-rows.ts';
import { toDecimals } from '@varia/core/platform/formats/numbers.ts';
import { unitLookup } from '../catalogue/lookups/units.ts';
import type { Plan } from '../catalogue/plan/plan.ts';
import { applyRevisions } from '../catalogue/products/apply-revisions.ts';
import { describeCurrency } from '../catalogue/stored/iso-currencies.ts';
import { loadProducts, revised } from '../catalogue/stored/products.ts';
import { loadStoredVariations, revisedVariation } from '../catalogue/stored/variations.ts';
import type { Write } from '../platform/changes/store.ts';
import { mustGet } from '../platform/db/rows.ts';
import { addRecord } from '../platform/records/edit.ts';
import { currencyLookup } from '../pricing/currencies/currency-lookup.ts';
import { fractionsInDocuments } from '../trade/documents/line-units.ts';

/* Quantity breaks, prices in euros, costs in dong, and a fabric by the metre. */

const DONG_PER_DOLLAR = 26_320;

/** By product code: from which quantities on it is how many percent cheaper. */
const BREAKS = new Map<string, [minQuantity: number, percent: number][]>([
  [
    'LOF-CU',
    [
      [48, 5],
      [240, 10],
    ],
  ],
  [
    'MAR-CH',
    [
      [100, 4],
      [400, 8],
    ],
  ],
  ['TAY-FB', [[50, 10]]],
]);
const WITH_EURO_PRICES = new Set(['LOF-CU', 'TAY-FB']);

function demoRows(code: string, price: string): StoredPriceRow[] {
  const bases = {
    USD: Number(price),
    ...(WITH_EURO_PRICES.has(code) && { EUR: Math.round(Number(price) / 1.1) - 0.1 }),
  };
  const rows = Object.entries(bases).flatMap(([currency, base]) =>
    [[0, 0] as const, ...(BREAKS.get(code) ?? [])].map(([minQuantity, percent]) => ({
      currency,
      minQuantity,
      price: toDecimals((base * (100 - percent)) / 100, 2),
    })),
  );
  return tidyRows(rows.filter(({ currency, minQuantity }) => currency !== 'USD' || minQuantity > 0));
}

export async function addDemoPrices(write: Write, plan: Plan): Promise<void> {
  const { queries } = write;
  await addRecord(write, currencyLookup([]), {
    code: 'VND',
    ...describeCurrency('VND'),
    perBase: DONG_PER_DOLLAR,
  });
  const metre = await addRecord(write, unitLookup(fractionsInDocuments), { name: 'm', decimals: 2 });
  const products = await loadProducts(
    queries,
    'id',
    plan.products.filter(({ after }) => BREAKS.has(after.code)).map(({ id }) => id),
  );
  const codes = new Map(products.map(({ id, record }) => [id, record.code]));
  const variations = (await loadStoredVariations(queries, 'productId', codes.keys())).map((variation) =>
    revisedVariation(variation, {
      priceRows: demoRows(mustGet(codes, variation.productId), variation.record.price ?? '0'),
      cost: String(Math.round((Number(variation.record.cost) * DONG_PER_DOLLAR) / 1000) * 1000),
      costCurrency: 'VND',
    }),
  );
  const fabrics = products
    .filter(({ record }) => record.code === 'TAY-FB')
    .map((product) => revised(product, { unitId: metre.id, hsCode: '5309.29' }));
  await applyRevisions(write, { products: fabrics, variations });
}
