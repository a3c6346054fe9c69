import { attributesFor, type Attribute } from '@varia/core/catalogue/attributes.ts';
import { completenessOf, gaps } from '@varia/core/catalogue/completeness.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { fold } from '@varia/core/search/fold.ts';
import { searchText } from '@varia/core/search/terms.ts';
import { batchesOf, insertAll } from '../../platform/db/batches.ts';
import type { Dialect, Queries, SearchEntry } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import type { FacetKind, Tables, Translatable } from '../../platform/db/tables.ts';
import { loadTranslatedNames } from '../../platform/records/translations.ts';
import { loadAttributes } from '../stored/attributes.ts';
import { loadCategoryTree, withAncestors } from '../stored/category-tree.ts';
import { idsIn, loadProducts, productLookups, type StoredProduct } from '../stored/products.ts';
import { loadValues, valueIdsOf } from '../stored/values.ts';
import { packingOf, priceRowsOf } from '../stored/variations.ts';

/** Sorts "Shelf 2" before "Shelf 10". */
export const sortKey = (text: string) => fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

function loadVariations(queries: Queries, productIds: number[]) {
  return queries
    .selectFrom('variation')
    .select(['productId', 'position', 'valueIds', 'price', 'imageId', 'status', 'searchText', 'updatedAt'])
    .select([
      'currency',
      'costCurrency',
      'priceRows',
      'lengthCm',
      'widthCm',
      'heightCm',
      'netWeightKg',
      'packing',
    ])
    .where('productId', 'in', productIds)
    .orderBy('productId')
    .orderBy('position')
    .execute();
}

type Variation = Awaited<ReturnType<typeof loadVariations>>[number];

interface Lookups {
  category: ReadonlyMap<number, { searchText: string; parentId: number | null }>;
  material: ReadonlyMap<number, { searchText: string }>;
  value: ReadonlyMap<number, { searchText: string }>;
  attributes: ReadonlyMap<number | null, Attribute[]>;
  currencyIds: ReadonlyMap<string, number>;
}

function derive(
  { id: productId, updatedAt, record }: StoredProduct,
  variations: Variation[],
  lookups: Lookups,
) {
  const { status } = record;
  const active = variations.filter((variation) => variation.status === 'active');
  const archived = variations.filter((variation) => variation.status !== 'active');
  const prices = active.flatMap(({ price }) => price ?? []);
  const usedValues = (some: Variation[]) => [
    ...new Set(
      valueIdsOf({
        valueIds: some
          .map(({ valueIds }) => valueIds)
          .filter(Boolean)
          .join(),
      }),
    ),
  ];
  const textOf = (kind: 'category' | 'material' | 'value', ids: number[]) =>
    ids.map((id) => mustGet<number, { searchText: string }>(lookups[kind], id).searchText);
  const variationText = (some: Variation[]) => [
    ...textOf('value', usedValues(some)),
    ...some.map((variation) => variation.searchText),
  ];
  const facetsOf = (kind: FacetKind, ids: number[]) =>
    [...new Set(ids)].map((facetId) => ({ productId, kind, facetId, status }));
  const nameText = searchText([
    record.name,
    record.code,
    ...Object.values(record.translations).map(({ name }) => name),
  ]);
  const categoryIds = withAncestors(record.categoryIds, lookups.category);
  const { percent, missing } = completenessOf(
    record,
    variations,
    attributesFor(lookups.attributes.get(record.templateId) ?? [], categoryIds),
  );
  const packings = variations.flatMap((variation) => packingOf(variation) ?? []);
  const currencies = variations.flatMap((variation) => [
    variation.currency,
    variation.costCurrency,
    ...priceRowsOf(variation).map(({ currency }) => currency),
  ]);

  const listing: Tables['listing'] = {
    id: productId,
    status,
    sortName: sortKey(record.name),
    sortCode: sortKey(record.code),
    nameText,
    variationCount: active.length,
    completeness: percent,
    lowestPrice: prices.length > 0 ? Math.min(...prices) : null,
    imageId: record.imageIds[0] ?? active.find(({ imageId }) => imageId !== null)?.imageId ?? null,
    updatedAt: variations.reduce(
      (latest, variation) => (variation.updatedAt > latest ? variation.updatedAt : latest),
      updatedAt,
    ),
  };
  const facets = [
    ...productLookups.flatMap(([kind, field]) =>
      facetsOf(kind, kind === 'category' ? categoryIds : idsIn(record[field])),
    ),
    ...facetsOf(
      'currency',
      currencies.map((code) => mustGet(lookups.currencyIds, code)),
    ),
    ...facetsOf(
      'packingStyle',
      packings.flatMap(({ styleId }) => styleId ?? []),
    ),
    ...facetsOf(
      'cartonType',
      packings.flatMap(({ cartons }) => cartons.flatMap(({ typeId }) => typeId ?? [])),
    ),
    ...facetsOf('language', Object.keys(record.translations).map(Number)),
    ...facetsOf(
      'gap',
      missing.map(({ gap }) => gaps.indexOf(gap)),
    ),
    ...facetsOf('value', usedValues(active)),
  ];
  const options = variations.flatMap((variation) =>
    valueIdsOf(variation).map((valueId): Tables['listingOption'] => {
      return {
        productId,
        position: variation.position,
        valueId,
        isActive: variation.status === 'active' ? 1 : 0,
      };
    }),
  );
  const search: SearchEntry = {
    productId,
    current: [
      nameText,
      ...textOf('category', record.categoryIds),
      ...textOf('material', record.materialIds),
      ...variationText(active),
    ].join('|'),
    archived: variationText(archived).join('|'),
  };
  const combinations = active
    .flatMap(({ valueIds }) => valueIds || [])
    .toSorted()
    .join(';');
  return {
    listing,
    facets,
    options,
    search,
    combinations: combinations ? [{ productId, combinations }] : [],
  };
}

/** A product is found by what its lookups are called in any language. */
async function inAllLanguages<Row extends { id: number; searchText: string }>(
  queries: Queries,
  entity: Translatable,
  rows: Row[],
) {
  const names = await loadTranslatedNames(
    queries,
    entity,
    rows.map(({ id }) => id),
  );
  return byId(
    rows.map((row) => ({ ...row, searchText: `${row.searchText}|${searchText(names.get(row.id) ?? [])}` })),
  );
}

/**
 * Rebuilds what lists are searched, filtered and sorted by. Every write that touches a product or its
 * variations calls this in its own transaction, so a search never lags behind a write. With `keepsTexts`,
 * no name, code or value has changed, which spares the two largest tables.
 */
export async function reindexProducts(
  queries: Queries,
  dialect: Dialect,
  productIds: Iterable<number>,
  { keepsTexts = false, onIndexed }: { keepsTexts?: boolean; onIndexed?: (count: number) => void } = {},
): Promise<void> {
  const category = await inAllLanguages(queries, 'category', [...(await loadCategoryTree(queries)).values()]);
  const material = await inAllLanguages(
    queries,
    'material',
    await queries.selectFrom('material').select(['id', 'searchText']).execute(),
  );

  const attributes = await loadAttributes(queries);
  const currencies = await queries.selectFrom('currency').select(['code', 'id']).execute();
  const currencyIds = new Map(currencies.map(({ code, id }) => [code, id]));

  for (const ids of batchesOf([...new Set(productIds)])) {
    const variations = await loadVariations(queries, ids);
    const value = await inAllLanguages(queries, 'variationValue', [
      ...(await loadValues(queries, variations)).values(),
    ]);
    const lookups = {
      category,
      material,
      value,
      attributes,
      currencyIds,
    };
    const byProduct = groupBy(variations, ({ productId }) => productId);
    const products = await loadProducts(queries, 'id', ids);
    const derived = products.map((product) => derive(product, byProduct.get(product.id) ?? [], lookups));

    await queries.deleteFrom('listing').where('id', 'in', ids).execute();
    await queries.deleteFrom('listingFacet').where('productId', 'in', ids).execute();
    await insertAll(
      queries,
      'listing',
      derived.map(({ listing }) => listing),
    );
    await insertAll(
      queries,
      'listingFacet',
      derived.flatMap(({ facets }) => facets),
    );
    onIndexed?.(ids.length);
    if (keepsTexts) continue;
    await queries.deleteFrom('listingOption').where('productId', 'in', ids).execute();
    await insertAll(
      queries,
      'listingOption',
      derived.flatMap(({ options }) => options),
    );
    await queries.deleteFrom('listingCombinations').where('productId', 'in', ids).execute();
    await insertAll(
      queries,
      'listingCombinations',
      derived.flatMap(({ combinations }) => combinations),
    );
    await dialect.replaceSearchEntries(
      queries,
      ids,
      derived.map(({ search }) => search),
    );
  }
}

/** All of reindexing that is needed where only amounts have changed. */
export async function reindexPrices(queries: Queries, productIds: readonly number[]): Promise<void> {
  for (const ids of batchesOf(productIds)) {
    await queries
      .updateTable('listing')
      .set((eb) => {
        const own = eb.selectFrom('variation').whereRef('productId', '=', 'listing.id');
        return {
          lowestPrice: own
            .select(({ fn }) => fn.min('price').as('price'))
            .where('variation.status', '=', 'active'),
          updatedAt: own.select(({ fn }) => fn.max('variation.updatedAt').as('at')),
        };
      })
      .where('id', 'in', ids)
      .execute();
  }
}
