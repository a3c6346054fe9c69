import { insertAll } from '../../db/batches.ts';
import type { Dialect, Queries } from '../../db/dialect.ts';
import { recordChanges, type Author } from '../changes/store.ts';
import { reindexProducts } from '../listing/reindex.ts';
import { lookupCreated } from '../lookups/store.ts';
import { saveProducts } from '../products/records.ts';
import { saveVariations } from '../variations/records.ts';
import { lookupTables } from './plan/lookups.ts';
import { isChange, type Plan } from './plan/plan-import.ts';

/** Call it in the write transaction in which the plan was made. */
export async function applyPlan(
  queries: Queries,
  dialect: Dialect,
  author: Author,
  plan: Plan,
): Promise<void> {
  const products = plan.products.filter(isChange);
  const variations = plan.variations.filter(isChange);
  if (products.length + variations.length === 0) return;

  for (const table of lookupTables) await insertAll(queries, table, plan.lookups[table]);
  const lookupChanges = lookupTables.flatMap((table) =>
    plan.lookups[table].map((entry) => lookupCreated(table, entry)),
  );
  const productChanges = await saveProducts(queries, products);
  const variationChanges = await saveVariations(queries, variations);
  await plan.ids.save(queries);

  await reindexProducts(queries, dialect, [
    ...products.map(({ id }) => id),
    ...variations.map(({ after }) => after.productId),
  ]);
  await recordChanges(queries, author, [...lookupChanges, ...productChanges, ...variationChanges]);
}
