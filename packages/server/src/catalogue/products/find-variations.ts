import { plainVariationFields } from '@varia/core/catalogue/product-fields.ts';
import type { listVariations, suggestVariations } from '@varia/core/contract/products.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import type { Page } from '@varia/core/platform/api/paging.ts';
import { withDigits } from '@varia/core/platform/money/millionths.ts';
import { barcodeForms } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Variation } from '@varia/core/pricing/product-records.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { selectPage } from '../../platform/db/paging.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { priceRowsOf, recordOf } from '../stored/variations.ts';
import { loadPresenter, selectOptions } from './options.ts';
import { searchVariations, type VariationIds } from './search-variations.ts';

type Input = ParsedInputOf<typeof listVariations>;

const selectWholeBy =
  (column: 'variation.id' | 'productId') => (queries: Queries, keys: readonly (string | number)[]) =>
    selectOptions(queries)
      .innerJoin('product', 'product.id', 'productId')
      .innerJoin('unit', 'unit.id', 'unitId')
      .select([
        'product.name',
        'unit.name as unit',
        'unit.decimals as unitDecimals',
        'minimumOrderQuantity',
        'product.updatedAt as productUpdatedAt',
        'product.status as productStatus',
      ])
      .select([
        'cost',
        'costCurrency',
        'materialWeights',
        'tareMaterials',
        ...plainVariationFields.map((name) => `variation.${name}` as const),
        'variation.imageId',
        'variation.status',
        'variation.version',
        'variation.updatedAt',
      ])
      .where(column, 'in', keys)
      .orderBy('productId')
      .orderBy('position');
const selectWhole = { 'variation.id': selectWholeBy('variation.id'), productId: selectWholeBy('productId') };

/** Whole variations, costs included, by their own ids or by their products'. */
export async function loadVariations(
  queries: Queries,
  column: keyof typeof selectWhole,
  keys: readonly (string | number)[],
): Promise<Variation[]> {
  const rows = await selectInBatches(keys, (batch) => selectWhole[column](queries, batch));
  const present = await loadPresenter(queries, rows);
  return rows.map((row) => ({
    ...recordOf(row),
    ...present.option(row, row),
    productId: row.productId,
    isOffered: row.status === 'active' && row.productStatus === 'active',
    price: present.amount(row.price, row.currency),
    priceRows: priceRowsOf(row).map((each) => ({
      ...each,
      price: withDigits(each.price, mustGet(present.currencies, each.currency).digits),
    })),
    cost: present.amount(row.cost, row.costCurrency),
    version: row.version,
    // Its name and unit are the product's, so it changes when the product does.
    updatedAt: row.updatedAt > row.productUpdatedAt ? row.updatedAt : row.productUpdatedAt,
  }));
}

function filtered(
  queries: Queries,
  { status = 'active', productId, sku, erpId, barcode, updatedSince }: Partial<Input>,
): VariationIds {
  let query = queries
    .selectFrom('variation')
    .select('variation.id')
    .where((eb) => {
      const productStatus = eb
        .selectFrom('product')
        .select('product.status')
        .whereRef('product.id', '=', 'productId');
      const isArchived = eb.or([eb('variation.status', '=', 'archived'), eb(productStatus, '=', 'archived')]);
      return status === 'archived' ? isArchived : eb.not(isArchived);
    });
  if (productId !== undefined) query = query.where('productId', '=', productId);
  if (sku !== undefined) query = query.where('skuKey', '=', nameKey(sku));
  if (erpId !== undefined) query = query.where('erpId', '=', erpId.trim());
  if (barcode !== undefined) query = query.where('barcode', 'in', barcodeForms(barcode));
  if (updatedSince !== undefined) {
    const since = new Date(updatedSince).toISOString();
    const changedProducts = queries.selectFrom('product').select('id').where('updatedAt', '>=', since);
    query = query.where((eb) =>
      eb.or([eb('variation.updatedAt', '>=', since), eb('productId', 'in', changedProducts)]),
    );
  }
  // Product and position are unique together, so the order is total.
  return query.orderBy('productId').orderBy('position');
}

/** Here a variation of an archived product counts as archived, whatever its own status. */
async function loadInOrder(queries: Queries, ids: string[], status: Variation['status'] = 'active') {
  const variations = byId(await loadVariations(queries, 'variation.id', ids));
  return ids.map((id) => ({ ...mustGet(variations, id), status }));
}

/** Each listing knows how many it has, which spares a visit to every variation. */
async function countCurrent(queries: Queries): Promise<number> {
  const { total } = await queries
    .selectFrom('listing')
    .select(({ fn }) => fn.sum('variationCount').as('total'))
    .where('status', '<>', 'archived')
    .executeTakeFirstOrThrow();
  return Number(total);
}

async function pageOfIds(queries: Queries, input: Input, dialect: Dialect): Promise<Page<string>> {
  const { q, page, pageSize, status, updatedSince, ...keys } = input;
  const isFew = Object.values(keys).some((key) => key !== undefined);
  const query = filtered(queries, input);
  if (q.trim() === '') {
    const isWhole = status !== 'archived' && updatedSince === undefined && !isFew;
    const { items, total } = await selectPage(
      query,
      input,
      isWhole ? () => countCurrent(queries) : undefined,
    );
    return { items: items.map(({ id }) => id), total };
  }
  const found: string[][] = [];
  for await (const some of searchVariations(queries, dialect, query, { q, isFew })) found.push(some);
  const ids = found.flat();
  return { items: ids.slice((page - 1) * pageSize, page * pageSize), total: ids.length };
}

export async function findVariations(
  queries: Queries,
  input: Input,
  dialect: Dialect,
): Promise<Page<Variation>> {
  const { items, total } = await pageOfIds(queries, input, dialect);
  return { items: await loadInOrder(queries, items, input.status), total };
}

export async function findSuggestions(
  queries: Queries,
  { q, limit }: ParsedInputOf<typeof suggestVariations>,
  dialect: Dialect,
): Promise<{ items: Variation[] }> {
  let ids: string[] = [];
  for await (const some of searchVariations(queries, dialect, filtered(queries, {}), { q })) {
    ids = ids.concat(some);
    if (ids.length >= limit) break;
  }
  return { items: await loadInOrder(queries, ids.slice(0, limit)) };
}
