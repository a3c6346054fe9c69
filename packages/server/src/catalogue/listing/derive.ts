import { attributesFor, type Attribute } from '@varia/core/catalogue/attributes.ts';
import { completenessOf, gaps } from '@varia/core/catalogue/completeness.ts';
import { fold } from '@varia/core/search/fold.ts';
import { searchText } from '@varia/core/search/terms.ts';
import { inBulk } from '../../platform/db/batches.ts';
import type { Queries, SearchEntry } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import type { FacetKind } from '../../platform/db/listing-tables.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { withAncestors } from '../stored/category-tree.ts';
import { idsIn, productLookups, type StoredProduct } from '../stored/products.ts';
import { valueIdsOf } from '../stored/values.ts';
import { packingOf, priceRowsOf } from '../stored/variations.ts';

/** Sorts "Shelf 2" before "Shelf 10". */
export const sortKey = (text: string) => fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

export function loadVariations(queries: Queries, productIds: number[]) {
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
    .modifyEnd(inBulk)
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

/** A product's rows in the tables that lists read. */
export function derive(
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
