import type { OutputOf } from '@varia/core/api/endpoint.ts';
import type { getDashboard } from '@varia/core/api/endpoints/administration.ts';
import { gaps, type Gap } from '@varia/core/catalogue/completeness.ts';
import { ProductStatusSchema } from '@varia/core/catalogue/product.ts';
import { selectCovered, selectExpiring } from '../../catalogue/files/store.ts';
import { countRows } from '../../platform/db/count.ts';
import type { Queries } from '../../platform/db/dialect.ts';

/* Products are counted in the tables that their list is filtered by, so each figure is its list's total. */

const currentFacets = (queries: Queries, kind: 'category' | 'gap') =>
  queries.selectFrom('listingFacet').where('kind', '=', kind).where('listingFacet.status', '<>', 'archived');

async function countByCategory(queries: Queries) {
  const rows = await currentFacets(queries, 'category')
    .innerJoin('category', 'category.id', 'facetId')
    .select((eb) => ['id', 'name', 'parentId', eb.fn.countAll().as('products')])
    .groupBy(['id', 'name', 'parentId'])
    .orderBy('products', 'desc')
    .orderBy('name')
    .execute();
  const below = (parentId: number | null) => rows.filter((row) => row.parentId === parentId);
  // A tree with one root, such as "Furniture", would make a chart of one bar.
  let level = below(null);
  const above = [];
  for (let [only, other] = level; only && !other && below(only.id).length > 0; [only, other] = level) {
    level = below(only.id);
    const inLevel = currentFacets(queries, 'category')
      .where(
        'facetId',
        'in',
        level.map(({ id }) => id),
      )
      .select('productId');
    // It keeps a bar of its own if it has products that none of its subcategories has.
    if (
      (await countRows(
        currentFacets(queries, 'category')
          .where('facetId', '=', only.id)
          .where('productId', 'not in', inLevel),
      )) > 0
    )
      above.push(only);
  }
  return [...above, ...level].map(({ id, name, products }) => ({ id, name, products: Number(products) }));
}

export async function findDashboard(queries: Queries): Promise<OutputOf<typeof getDashboard>> {
  const current = queries.selectFrom('listing').where('status', '<>', 'archived');
  const lacking = (gap: Gap) => currentFacets(queries, 'gap').where('facetId', '=', gaps.indexOf(gap));
  const variationsLacking = (gap: Gap, column: 'price' | 'imageId' | 'packing') =>
    countRows(
      queries
        .selectFrom('variation')
        .where('productId', 'in', lacking(gap).select('productId'))
        .where('status', '=', 'active')
        .where(column, 'is', null),
    );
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
    byGap: await Promise.all(gaps.map(async (gap) => ({ gap, products: await countRows(lacking(gap)) }))),
    variationsWithout: {
      price: await variationsLacking('price', 'price'),
      image: await variationsLacking('image', 'imageId'),
      packing: await variationsLacking('packing', 'packing'),
    },
    expiringFiles: {
      files: await countRows(selectExpiring(queries)),
      products: await countRows(current.where('id', 'in', selectCovered(queries, selectExpiring(queries)))),
    },
    pendingAccounts: await countRows(queries.selectFrom('account').where('status', '=', 'pending')),
  };
}
