import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { listVariationLists, lookUpOptions } from '@varia/core/api/endpoints/variation-lists.ts';
import { linkOption } from '@varia/core/catalogue/variation-list.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Dialect, Queries } from '../../db/dialect.ts';
import { byId, groupBy, mustGet } from '../../db/rows.ts';
import { imageOrNull } from '../images/addresses.ts';
import { findListing } from '../listing/find-listing.ts';
import { presenterFor, selectOptions } from '../variations/options.ts';
import { typesInUse } from '../variations/values.ts';

async function loadActiveProducts(queries: Queries, productIds: readonly number[]) {
  const rows = await selectInBatches(productIds, (ids) =>
    queries
      .selectFrom('product')
      .innerJoin('listing', 'listing.id', 'product.id')
      .innerJoin('unit', 'unit.id', 'unitId')
      .leftJoin('image', 'image.id', 'listing.imageId')
      .select(['product.id', 'code', 'product.name', 'isExclusive', 'unit.name as unit', 'image.fileName'])
      .where('product.id', 'in', ids)
      .where('product.status', '=', 'active'),
  );
  return byId(
    rows.map(({ fileName, ...row }) => ({
      ...row,
      isExclusive: row.isExclusive === 1,
      image: imageOrNull(fileName),
    })),
  );
}

const selectActiveOptions = (queries: Queries) =>
  selectOptions(queries).where('variation.status', '=', 'active');

export async function findVariationLists(
  queries: Queries,
  input: ParsedInputOf<typeof listVariationLists>,
  dialect: Dialect,
): Promise<OutputOf<typeof listVariationLists>> {
  const { ids, total, facets } = await findListing(queries, dialect, {
    ...input,
    statuses: ['active'],
    includeArchived: false,
  });
  const products = await loadActiveProducts(queries, ids);
  const rows = await selectInBatches(ids, (batch) =>
    selectActiveOptions(queries).where('productId', 'in', batch).orderBy('productId').orderBy('position'),
  );
  const present = await presenterFor(queries, rows);
  const rowsByProduct = groupBy(rows, ({ productId }) => productId);

  const items = ids.map((id) => {
    const product = mustGet(products, id);
    const { code, name, isExclusive, image } = product;
    const options = (rowsByProduct.get(id) ?? []).map((row) => present.option(row, product));
    const variationTypes = typesInUse(options, present.values);
    return { id, code, name, isExclusive, image, variationTypes, variationDetailOptions: options };
  });
  return { items, total, facets };
}

export async function findOptions(
  queries: Queries,
  { references }: ParsedInputOf<typeof lookUpOptions>,
): Promise<OutputOf<typeof lookUpOptions>> {
  const select = (column: 'variation.id' | 'skuKey' | 'erpId', keys: string[]) =>
    selectInBatches(keys, (batch) => selectActiveOptions(queries).where(column, 'in', batch));
  const rows = [
    ...(await select(
      'variation.id',
      references.flatMap(({ id }) => id ?? []),
    )),
    ...(await select(
      'skuKey',
      references.flatMap(({ sku }) => (sku === undefined ? [] : nameKey(sku))),
    )),
    ...(await select(
      'erpId',
      references.flatMap(({ erpId }) => erpId ?? []),
    )),
  ];
  const products = await loadActiveProducts(
    queries,
    rows.map(({ productId }) => productId),
  );
  const present = await presenterFor(queries, rows);
  const options = rows.flatMap((row) => {
    const product = products.get(row.productId);
    return product ? linkOption(present.option(row, product), product) : [];
  });

  const withId = byId(options);
  const withSku = new Map(options.map((option) => [nameKey(option.sku), option]));
  const withErpId = new Map(options.map((option) => [option.erpId, option]));
  return {
    options: references.map(
      ({ id = '', sku = '', erpId = '' }) =>
        withId.get(id) ?? withSku.get(nameKey(sku)) ?? withErpId.get(erpId) ?? null,
    ),
  };
}
