import { attributesFor, type Attribute } from '@varia/core/catalogue/attributes.ts';
import { completenessOf } from '@varia/core/catalogue/completeness.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadAttributes } from './attributes.ts';
import { loadCategoryTree, withAncestors } from './category-tree.ts';
import type { StoredProduct } from './products.ts';
import { packingOf } from './variations.ts';

/* What follows from a product and all its variations. The search index keeps a copy, for lists to sort by. */

export async function loadVariationFacts(queries: Queries, productIds: readonly number[]) {
  const rows = await selectInBatches(productIds, (ids) =>
    queries
      .selectFrom('variation')
      .select(['productId', 'valueIds', 'price', 'imageId', 'status', 'searchText', 'updatedAt'])
      .select(['currency', 'costCurrency', 'priceRows'])
      .select(['lengthCm', 'widthCm', 'heightCm', 'netWeightKg', 'packing'])
      .where('productId', 'in', ids)
      .orderBy('productId')
      .orderBy('position'),
  );
  return rows.map((row) => ({ ...row, packing: packingOf(row) }));
}

export type VariationFacts = Awaited<ReturnType<typeof loadVariationFacts>>[number];

export interface FigureLookups {
  category: ReadonlyMap<number, { parentId: number | null }>;
  attributes: ReadonlyMap<number | null, Attribute[]>;
}

export function figuresOf(
  { id, updatedAt, record }: StoredProduct,
  variations: VariationFacts[],
  lookups: FigureLookups,
) {
  const attributes = attributesFor(
    lookups.attributes.get(record.templateId) ?? [],
    withAncestors(record.categoryIds, lookups.category),
  );
  const { percent, missing } = completenessOf(record, variations, attributes);
  const figures = {
    id,
    variationCount: variations.filter(({ status }) => status === 'active').length,
    completeness: percent,
    updatedAt: variations.reduce(
      (latest, variation) => (variation.updatedAt > latest ? variation.updatedAt : latest),
      updatedAt,
    ),
  };
  return { figures, missing };
}

export type Figures = ReturnType<typeof figuresOf>['figures'];

/** A product can have thousands of variations, so few are read at once. */
const PRODUCTS_AT_ONCE = 20;

export async function loadFigures(queries: Queries, products: readonly StoredProduct[]): Promise<Figures[]> {
  if (products.length === 0) return [];
  const lookups = { category: await loadCategoryTree(queries), attributes: await loadAttributes(queries) };
  const figures: Figures[] = [];
  for (const batch of batchesOf(products, PRODUCTS_AT_ONCE)) {
    const variations = await loadVariationFacts(
      queries,
      batch.map(({ id }) => id),
    );
    const byProduct = groupBy(variations, ({ productId }) => productId);
    for (const product of batch)
      figures.push(figuresOf(product, byProduct.get(product.id) ?? [], lookups).figures);
  }
  return figures;
}
