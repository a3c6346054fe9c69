import { gaps } from '@varia/core/catalogue/completeness.ts';
import { fold } from '@varia/core/platform/search/fold.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import type { SearchEntry } from '../../platform/db/dialect.ts';
import { setName, type SetKind } from '../../platform/db/listing-tables.ts';
import { mustGet } from '../../platform/db/rows.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { withAncestors } from '../stored/category-tree.ts';
import { figuresOf, type FigureLookups, type VariationFacts } from '../stored/figures.ts';
import { idsIn, productLookups, type StoredProduct } from '../stored/products.ts';
import { valueIdsOf } from '../stored/values.ts';
import { priceRowsOf } from '../stored/variations.ts';

/** Sorts "Shelf 2" before "Shelf 10". */
export const sortKey = (text: string) => fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

interface Lookups extends FigureLookups {
  category: ReadonlyMap<number, { searchText: string; parentId: number | null }>;
  material: ReadonlyMap<number, { searchText: string }>;
  value: ReadonlyMap<number, { searchText: string }>;
  currencyIds: ReadonlyMap<string, number>;
}

const usedValues = (variations: VariationFacts[]) => [
  ...new Set(
    valueIdsOf({
      valueIds: variations
        .map(({ valueIds }) => valueIds)
        .filter(Boolean)
        .join(),
    }),
  ),
];

/** A product's rows in the tables that lists read. */
export function derive(product: StoredProduct, variations: VariationFacts[], lookups: Lookups) {
  const { id: productId, record } = product;
  const { status } = record;
  const active = variations.filter((variation) => variation.status === 'active');
  const archived = variations.filter((variation) => variation.status !== 'active');
  const prices = active.flatMap(({ price }) => price ?? []);
  const values = usedValues(active);
  const archivedValues = usedValues(archived);
  const textOf = (kind: 'category' | 'material' | 'value', ids: number[]) =>
    ids.map((id) => mustGet<number, { searchText: string }>(lookups[kind], id).searchText);
  const variationText = (some: VariationFacts[], valueIds: number[]) => [
    ...textOf('value', valueIds),
    ...some.map((variation) => variation.searchText),
  ];
  const namesOf = (kind: SetKind, keys: readonly (number | string)[]) =>
    [...new Set(keys)].map((key) => setName(kind, key));
  const nameText = searchText([
    record.name,
    record.code,
    ...Object.values(record.translations).map(({ name }) => name),
  ]);
  const categoryIds = withAncestors(record.categoryIds, lookups.category);
  const { figures, missing } = figuresOf(product, variations, lookups);
  const packings = variations.flatMap(({ packing }) => packing ?? []);
  const currencies = new Set<string>();
  for (const variation of variations) {
    currencies.add(variation.currency).add(variation.costCurrency);
    for (const { currency } of priceRowsOf(variation)) currencies.add(currency);
  }

  const listing: Tables['listing'] = {
    ...figures,
    status,
    sortName: sortKey(record.name),
    sortCode: sortKey(record.code),
    nameText,
    lowestPrice: prices.length > 0 ? Math.min(...prices) : null,
  };
  const sets = [
    setName('status', status),
    ...productLookups.flatMap(([kind, field]) =>
      namesOf(kind, kind === 'category' ? categoryIds : idsIn(record[field])),
    ),
    ...namesOf(
      'currency',
      Array.from(currencies, (code) => mustGet(lookups.currencyIds, code)),
    ),
    ...namesOf(
      'packingStyle',
      packings.flatMap(({ styleId }) => styleId ?? []),
    ),
    ...namesOf(
      'cartonType',
      packings.flatMap(({ cartons }) => cartons.flatMap(({ typeId }) => typeId ?? [])),
    ),
    ...namesOf('language', Object.keys(record.translations).map(Number)),
    ...namesOf(
      'gap',
      missing.map(({ gap }) => gaps.indexOf(gap)),
    ),
    ...namesOf('value', values),
    ...namesOf('archivedValue', archivedValues),
    ...namesOf('combination', active.map(({ valueIds }) => valueIds).filter(Boolean)),
  ];
  const search: SearchEntry = {
    productId,
    name: nameText,
    current: [
      nameText,
      ...textOf('category', record.categoryIds),
      ...textOf('material', record.materialIds),
      ...variationText(active, values),
    ].join('|'),
    archived: variationText(archived, archivedValues).join('|'),
  };
  return { listing, search, membership: { productId, sets: sets.join(';') } };
}
