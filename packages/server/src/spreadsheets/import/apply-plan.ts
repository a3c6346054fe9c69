import { insertImage, type PreparedImage } from '../../catalogue/images/store.ts';
import { templateLookup } from '../../catalogue/lookups/templates.ts';
import { variationTypeLookup } from '../../catalogue/lookups/variation-types.ts';
import { applyRevisions } from '../../catalogue/products/apply-revisions.ts';
import { lookupCreated } from '../../catalogue/stored/currencies.ts';
import type { Change, Write } from '../../platform/changes/store.ts';
import { insertAll } from '../../platform/db/batches.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { refreshColumns } from '../../platform/records/rows.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';
import { lookupTables } from '../plan/lookups.ts';
import type { Plan } from '../plan/plan.ts';

/** Call it in the write transaction in which the plan was made. `prepared` has the plan's images, by their hash. */
export async function applyPlan(
  write: Write,
  plan: Plan,
  prepared: ReadonlyMap<string, PreparedImage> = new Map(),
): Promise<number | null> {
  const changes: Change[] = [];
  for (const table of lookupTables) {
    await insertAll(write.queries, table, plan.lookups[table]);
    for (const entry of plan.lookups[table]) changes.push(lookupCreated(table, entry));
  }
  const { variationType, variationValue, customer, template } = plan.lookups;
  // These are also found by what they hold, which only their own kinds know.
  await refreshColumns(write.queries, variationTypeLookup, [
    ...variationType.map(({ id }) => id),
    ...variationValue.map(({ typeId }) => typeId),
  ]);
  await refreshColumns(
    write.queries,
    customerLookup,
    customer.map(({ id }) => id),
  );
  await refreshColumns(
    write.queries,
    templateLookup,
    template.map(({ id }) => id),
  );
  for (const { id, hash } of plan.images)
    changes.push(await insertImage(write.queries, id, mustGet(prepared, hash)));
  await plan.ids.save(write.queries);
  return applyRevisions(write, plan, changes);
}
