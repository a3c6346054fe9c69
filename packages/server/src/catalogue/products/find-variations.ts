import type { ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { listVariations } from '@varia/core/api/endpoints/products.ts';
import type { Page } from '@varia/core/api/paging.ts';
import { plainVariationFields } from '@varia/core/catalogue/product-fields.ts';
import type { Variation } from '@varia/core/catalogue/product-records.ts';
import { withDigits } from '@varia/core/pricing/millionths.ts';
import { barcodeForms } from '@varia/core/search/barcode.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { searchTerms } from '@varia/core/search/terms.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { containsTerm, selectPage } from '../../platform/db/paging.ts';
import { prepared } from '../../platform/db/prepared.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { priceRowsOf, recordOf } from '../stored/variations.ts';
import { loadPresenter, selectOptions } from './options.ts';

type Input = ParsedInputOf<typeof listVariations>;

const selectWholeBy = (column: 'variation.id' | 'productId') =>
  prepared((queries, keys: readonly (string | number)[]) =>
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
        ...plainVariationFields.map((name) => `variation.${name}` as const),
        'variation.imageId',
        'variation.status',
        'variation.version',
        'variation.updatedAt',
      ])
      .where(column, 'in', keys)
      .orderBy('productId')
      .orderBy('position'),
  );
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
  { status = 'active', productId, sku, erpId, barcode, updatedSince }: Input,
) {
  let query = queries
    .selectFrom('variation')
    .select('variation.id')
    .where((eb) => {
      const productStatus = eb
        .selectFrom('listing')
        .select('listing.status')
        .whereRef('listing.id', '=', 'productId');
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
  return query;
}

/** The index narrows to products; each term must then be in the product's name or in the variation itself. */
function searched(
  query: ReturnType<typeof filtered>,
  dialect: Dialect,
  q: string,
): ReturnType<typeof filtered> {
  const terms = searchTerms(q);
  if (terms.length === 0) return q.trim() === '' ? query : query.where('skuKey', '=', nameKey(q));
  return query
    .where('productId', 'in', dialect.productsMatching(terms, { includeArchived: true }))
    .where((eb) => {
      const product = eb.selectFrom('listing').select('listing.id').whereRef('listing.id', '=', 'productId');
      const value = eb
        .selectFrom('variationValue')
        .select('variationValue.id')
        .where('variationValue.id', 'in', dialect.listIn(eb.ref('variation.valueIds')));
      const hasTerm = (term: string) =>
        eb.or([
          containsTerm('variation.searchText', term),
          eb.exists(product.where(containsTerm('nameText', term))),
          eb.exists(value.where(containsTerm('variationValue.searchText', term))),
        ]);
      return eb.and(terms.map(hasTerm));
    })
    .orderBy((eb) =>
      eb
        .case()
        .when('skuKey', '=', nameKey(q))
        .then(0)
        .when('barcode', 'in', barcodeForms(q))
        .then(0)
        .else(1)
        .end(),
    );
}

export async function findVariations(
  queries: Queries,
  input: Input,
  dialect: Dialect,
): Promise<Page<Variation>> {
  // Product and position are unique together, so the order is total.
  const query = searched(filtered(queries, input), dialect, input.q).orderBy('productId').orderBy('position');
  const { items, total } = await selectPage(query, input);
  const ids = items.map(({ id }) => id);
  const variations = byId(await loadVariations(queries, 'variation.id', ids));
  // Here a variation of an archived product counts as archived, whatever its own status.
  const status = input.status ?? 'active';
  return { items: ids.map((id) => ({ ...mustGet(variations, id), status })), total };
}
