import { ownEvents } from '../../platform/changes/feed-entries.ts';
import { openRules, type Change, type ChangeRules, type Write } from '../../platform/changes/store.ts';
import { insertAll } from '../../platform/db/batches.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { refreshColumns } from '../../platform/records/rows.ts';
import { insertImage, type PreparedImage } from '../images/store.ts';
import { templateLookup } from '../lookups/templates.ts';
import { variationTypeLookup } from '../lookups/variation-types.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { lookupCreated } from '../stored/currencies.ts';
import { lookupTables, type NewLookups } from './lookups.ts';
import type { Plan } from './plan.ts';

/** A plan adds these by name alone, without a rate or any prices, which needs no permission. */
const bareEntryRules: Partial<Record<keyof NewLookups, ChangeRules>> = {
  currency: openRules,
  customer: { ...openRules, feed: [ownEvents('customer')] },
};

/** Call it in the write transaction in which the plan was made. `prepared` has the plan's images, by their hash. */
export async function applyPlan(
  write: Write,
  plan: Plan,
  prepared: ReadonlyMap<string, PreparedImage> = new Map(),
): Promise<number | null> {
  const changes: Change[] = [];
  for (const table of lookupTables) {
    await insertAll(write.queries, table, plan.lookups[table]);
    for (const entry of plan.lookups[table]) changes.push(lookupCreated(table, entry, bareEntryRules[table]));
  }
  const { variationType, variationValue, template } = plan.lookups;
  // These are also found by what they hold, which only their own kinds know.
  await refreshColumns(write.queries, variationTypeLookup, [
    ...variationType.map(({ id }) => id),
    ...variationValue.map(({ typeId }) => typeId),
  ]);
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
