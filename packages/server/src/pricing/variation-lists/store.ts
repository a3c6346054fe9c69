import type { listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { barcodeForms, barcodeKey } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import { withValues } from '@varia/core/pricing/narrow.ts';
import { type LinkedOption, linkOption } from '@varia/core/pricing/variation-list.ts';
import { findListing } from '../../catalogue/listing/find-listing.ts';
import { loadCategoryTree, withAncestors } from '../../catalogue/stored/category-tree.ts';
import { coverId } from '../../catalogue/stored/cover.ts';
import { typesInUse, loadValues, translateValues, valueIdsOf } from '../../catalogue/stored/values.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { imageOrNull } from '../../platform/files/image-addresses.ts';
import { loadTranslator } from '../../platform/records/translations.ts';
import { presenterFor, selectShownOptions } from '../offer/audience.ts';
import { selectOnOffer, type ProductLock } from '../offer/on-offer.ts';
import type { Scope } from './scope.ts';
import type { listOffered } from '@varia/core/contract/buyer.ts';

/** A locked category takes in those below it. Locked values hold for each variation, and so are not among these. */
async function productLocks(queries: Queries, { locks }: Scope): Promise<ProductLock[]> {
  const found: ProductLock[] = [];
  for (const { kind, ids } of locks) {
    if (kind === 'material') found.push({ table: 'productMaterial', ids });
    if (kind !== 'category') continue;
    const tree = await loadCategoryTree(queries);
    const isLocked = (id: number) => withAncestors([id], tree).some((above) => ids.includes(above));
    found.push({ table: 'productCategory', ids: [...tree.keys()].filter(isLocked) });
  }
  return found;
}

/** Those of these products that may be picked within the scope. */
async function loadPickable(queries: Queries, productIds: readonly number[], scope: Scope) {
  const { audience } = scope;
  const locks = await productLocks(queries, scope);
  const rows = await selectInBatches(productIds, (ids) =>
    selectOnOffer(queries, ids, audience, locks)
      .innerJoin('unit', 'unit.id', 'unitId')
      .leftJoin('image', (join) => join.on('image.id', '=', coverId))
      .select(['product.id', 'code', 'product.name', 'isExclusive', 'minimumOrderQuantity'])
      .select(['unit.name as unit', 'unit.decimals as unitDecimals', 'image.fileName']),
  );
  const nameOf = await loadTranslator(queries, audience.languageId, 'product', productIds);
  return byId(
    rows.map(({ fileName, ...row }) => ({
      ...row,
      name: nameOf(row),
      isExclusive: row.isExclusive === 1,
      image: imageOrNull(fileName),
    })),
  );
}

const selectOptionsOf = (queries: Queries, productIds: readonly number[], { audience }: Scope) =>
  selectShownOptions(queries, audience)
    .where('productId', 'in', productIds)
    .orderBy('productId')
    .orderBy('position');

const lockedValues = ({ locks }: Scope) => locks.flatMap(({ kind, ids }) => (kind === 'value' ? [ids] : []));

export async function findVariationLists(
  queries: Queries,
  input: ParsedInputOf<typeof listOffered>,
  scope: Scope,
  dialect: Dialect,
): Promise<OutputOf<typeof listVariationLists>> {
  const { ids, total, facets } = await findListing(queries, dialect, {
    ...input,
    ...scope,
    statuses: ['active'],
    includeArchived: false,
  });
  const products = await loadPickable(queries, ids, scope);
  const rows = await selectInBatches(ids, (batch) => selectOptionsOf(queries, batch, scope));
  const present = await presenterFor(queries, rows, scope.audience);
  const rowsByProduct = groupBy(rows, ({ productId }) => productId);

  const items = ids.flatMap((id) => {
    const product = products.get(id);
    if (!product) return [];
    const { code, name, isExclusive, image } = product;
    const all = (rowsByProduct.get(id) ?? []).map((row) => present.option(row, product));
    const options = withValues(all, lockedValues(scope));
    const variationTypes = typesInUse(options, present.values);
    return { id, code, name, isExclusive, image, variationTypes, variationDetailOptions: options };
  });
  return { items, total, facets };
}

/** For searching many variations without pricing them: the search text of each that may be picked within the scope. */
export async function pickableTexts(
  queries: Queries,
  rows: readonly { id: string; productId: number; valueIds: string; searchText: string }[],
  scope: Scope,
): Promise<Map<string, string>> {
  const products = await loadPickable(queries, [...new Set(rows.map(({ productId }) => productId))], scope);
  const values = await translateValues(queries, scope.audience.languageId, await loadValues(queries, rows));
  const textsOf = (named: Map<number, { name: string }>) =>
    new Map(Array.from(named, ([id, { name }]) => [id, searchText([name])]));
  const productTexts = textsOf(products);
  const valueTexts = textsOf(values);
  const locked = lockedValues(scope);
  const texts = new Map<string, string>();
  for (const row of rows) {
    const name = productTexts.get(row.productId);
    const valueIds = valueIdsOf(row);
    if (name !== undefined && locked.every((ids) => ids.some((id) => valueIds.includes(id))))
      texts.set(row.id, `${name}${valueIds.map((id) => valueTexts.get(id)).join('')}|${row.searchText}`);
  }
  return texts;
}

export async function findOptions(
  queries: Queries,
  { references }: Pick<ParsedInputOf<typeof lookUpOptions>, 'references'>,
  scope: Scope,
): Promise<OutputOf<typeof lookUpOptions>> {
  const keys = [
    ['variation.id', references.map(({ id }) => id)],
    ['skuKey', references.map(({ sku }) => sku && nameKey(sku))],
    ['erpId', references.map(({ erpId }) => erpId)],
    ['barcode', references.flatMap(({ barcode }) => (barcode ? barcodeForms(barcode) : []))],
    ['cartonGtin', references.flatMap(({ cartonGtin }) => (cartonGtin ? barcodeForms(cartonGtin) : []))],
  ] as const;
  const rows = [];
  for (const [column, values] of keys) {
    const given = values.flatMap((value) => value ?? []);
    rows.push(
      ...(await selectInBatches(given, (batch) =>
        selectShownOptions(queries, scope.audience)
          .select('cartonGtin as ofCarton')
          .where(column, 'in', batch),
      )),
    );
  }
  const productIds = rows.map(({ productId }) => productId);
  const products = await loadPickable(queries, productIds, scope);
  const present = await presenterFor(queries, rows, scope.audience);
  const found = [...byId(rows).values()].flatMap((row) => {
    const product = products.get(row.productId);
    return product ? linkOption(present.option(row, product), product) : [];
  });
  const options = withValues(found, lockedValues(scope));

  const withId = byId(options);
  const withSku = new Map(options.map((option) => [nameKey(option.sku), option]));
  const withErpId = new Map(options.map((option) => [option.erpId, option]));
  const withBarcode = groupBy(options, ({ barcode }) => barcode && barcodeKey(barcode));
  const cartonKeys = new Map(rows.map(({ id, ofCarton }) => [id, ofCarton && barcodeKey(ofCarton)]));
  const withCarton = groupBy(options, ({ id, packing }) => packing && cartonKeys.get(id));
  const candidates = references.map(({ id = '', sku = '', erpId = '', barcode = '', cartonGtin = '' }) => {
    const named = withId.get(id) ?? withSku.get(nameKey(sku)) ?? withErpId.get(erpId);
    return named
      ? [named]
      : (withBarcode.get(barcodeKey(barcode)) ?? withCarton.get(barcodeKey(cartonGtin)) ?? []);
  });
  return answerOf(candidates);
}

/** An import can bring repeated barcodes. A code that several variations share names none of them. */
export function answerOf(candidates: LinkedOption[][]): OutputOf<typeof lookUpOptions> {
  return {
    options: candidates.map(([only = null, other]) => (other ? null : only)),
    shared: candidates.flatMap((all, index) =>
      all.length > 1 ? { index, options: all.slice(0, limits.sharedBarcodeChoices) } : [],
    ),
  };
}
