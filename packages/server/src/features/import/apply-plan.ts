import { insertAll } from '../../db/batches.ts';
import { mustGet } from '../../db/rows.ts';
import type { Change, Write } from '../changes/store.ts';
import { insertImage, type PreparedImage } from '../images/store.ts';
import { lookupCreated } from '../lookups/store.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { lookupTables } from './plan/lookups.ts';
import type { Plan } from './plan/plan.ts';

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
  for (const { id, hash } of plan.images)
    changes.push(await insertImage(write.queries, id, mustGet(prepared, hash)));
  await plan.ids.save(write.queries);
  return applyRevisions(write, plan, changes);
}
