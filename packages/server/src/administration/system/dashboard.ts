import { gaps, type Gap } from '@varia/core/catalogue/completeness.ts';
import { ProductStatusSchema } from '@varia/core/catalogue/product.ts';
import type { getDashboard } from '@varia/core/contract/administration.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { selectCovered, selectExpiring } from '../../catalogue/files/store.ts';
import { loadFilterMatches } from '../../catalogue/listing/sets.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import { countRows } from '../../platform/db/count.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { IdSet } from '../../platform/db/id-set.ts';

/* Products are counted in the sets that their list is filtered by, so each figure is its list's total. */

const NONE = IdSet.of([]);

async function countByCategory(queries: Queries) {
  const uses = await loadFilterMatches(queries, 'category');
  const productsOf = ({ id }: { id: number }) => uses.get(id) ?? NONE;
  const categories = await queries
    .selectFrom('category')
    .select(['id', 'name', 'parentId'])
    .orderBy('name')
    .execute();
  const rows = categories
    .map((category) => ({ ...category, products: productsOf(category).size }))
    .filter(({ products }) => products > 0)
    .toSorted((a, b) => b.products - a.products);
  const below = (parentId: number | null) => rows.filter((row) => row.parentId === parentId);
  // A tree with one root, such as "Furniture", would make a chart of one bar.
  let level = below(null);
  const above = [];
  for (let [only, other] = level; only && !other && below(only.id).length > 0; [only, other] = level) {
    level = below(only.id);
    // It keeps a bar of its own if it has products that none of its subcategories has.
    if (productsOf(only).without(IdSet.union(level.map(productsOf))).size > 0) above.push(only);
  }
  return [...above, ...level].map(({ id, name, products }) => ({ id, name, products }));
}

/** In batches, between which other requests get their turn: in a new catalogue nearly every variation lacks something. */
async function countWithout(queries: Queries, column: 'price' | 'imageId' | 'packing', products: IdSet) {
  const without = queries.selectFrom('variation').where('status', '=', 'active').where(column, 'is', null);
  let count = 0;
  for (const batch of batchesOf(products.ids()))
    count += await countRows(without.where('productId', 'in', batch));
  return count;
}

export async function findDashboard(queries: Queries): Promise<OutputOf<typeof getDashboard>> {
  const current = queries.selectFrom('listing').where('status', '<>', 'archived');
  const byGap = await loadFilterMatches(queries, 'gap');
  const lacking = (gap: Gap) => byGap.get(gaps.indexOf(gap)) ?? NONE;
  const totals = await current
    .select(({ fn }) => [
      fn.countAll().as('products'),
      fn.sum('variationCount').as('variations'),
      fn.avg<string | number | null>('completeness').as('completeness'),
    ])
    .executeTakeFirstOrThrow();

  return {
    products: Number(totals.products),
    variations: Number(totals.variations),
    byStatus: await Promise.all(
      ProductStatusSchema.options.map(async (status) => ({
        status,
        products: await countRows(queries.selectFrom('listing').where('status', '=', status)),
      })),
    ),
    byCategory: await countByCategory(queries),
    meanCompleteness: totals.completeness === null ? null : Math.floor(Number(totals.completeness)),
    incomplete: await countRows(current.where('completeness', '<', 100)),
    byGap: gaps.map((gap) => ({ gap, products: lacking(gap).size })),
    variationsWithout: {
      price: await countWithout(queries, 'price', lacking('price')),
      image: await countWithout(queries, 'imageId', lacking('image')),
      packing: await countWithout(queries, 'packing', lacking('packing')),
    },
    expiringFiles: {
      files: await countRows(selectExpiring(queries)),
      products: await countRows(current.where('id', 'in', selectCovered(queries, selectExpiring(queries)))),
    },
    pendingAccounts: await countRows(queries.selectFrom('account').where('status', '=', 'pending')),
  };
}
