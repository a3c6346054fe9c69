import { insertAll } from '../../db/batches.ts';
import type { Write } from '../changes/store.ts';
import { lookupCreated } from '../lookups/store.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { lookupTables } from './plan/lookups.ts';
import type { Plan } from './plan/plan-import.ts';

/** Call it in the write transaction in which the plan was made. */
export async function applyPlan(write: Write, plan: Plan): Promise<void> {
  for (const table of lookupTables) await insertAll(write.queries, table, plan.lookups[table]);
  await plan.ids.save(write.queries);
  const lookupChanges = lookupTables.flatMap((table) =>
    plan.lookups[table].map((entry) => lookupCreated(table, entry)),
  );
  await applyRevisions(write, plan, lookupChanges);
}
