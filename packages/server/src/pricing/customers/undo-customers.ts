import type { undoImport } from '@varia/core/contract/imports.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { deleteUnusedEntry, type Lookup } from '../../catalogue/lookups/lookup.ts';
import type { PlanProblems } from '../../catalogue/plan/problems.ts';
import { changedNames } from '../../platform/changes/difference.ts';
import { type Change, recordChanges, type Write } from '../../platform/changes/store.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import { byId, fromJson } from '../../platform/db/rows.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import { fieldsOf } from '../../platform/records/columns.ts';
import { loadRecord } from '../../platform/records/rows.ts';
import { customerLookup } from './customer-lookup.ts';
import { type CustomerRow, loadBareCustomers, planCustomers, saveCustomers } from './plan-customers.ts';

/**
 * Takes back an import or an upsert of customers. A customer goes back whole or not at all, and another try takes up
 * those that were left. `lookup` is the customers' with all of their uses.
 */
export async function undoCustomers(
  write: Write,
  changeSetId: number,
  lookup: Lookup,
): Promise<OutputOf<typeof undoImport>> {
  const { queries, author } = write;
  const changes = await queries
    .selectFrom('changeRecord')
    .select(['id', 'entityId', 'label', 'before', 'after'])
    .where('changeSetId', '=', changeSetId)
    .where('isUndone', '=', 0)
    .orderBy('id', 'desc')
    .execute();
  if (changes.length === 0) throw conflict('cannot_undo', t('This import has been undone already.'));
  const stored = byId(await loadBareCustomers(queries));
  const reasons = new Map<number | undefined, string>();
  const deletions: Change[] = [];
  const rows: CustomerRow[] = [];
  const edited = t('It has been edited since');
  for (const { id: row, entityId, before, after } of changes) {
    const customer = stored.get(Number(entityId));
    const written = fromJson<object>(after ?? '{}');
    if (!customer) continue;
    if (before !== null) {
      if (changedNames(customer, written).length > 0) reasons.set(row, edited);
      else rows.push({ row, id: customer.id, fields: fromJson(before) });
      continue;
    }
    const whole = await loadRecord(queries, customerLookup, customer.id);
    if (changedNames(written, fieldsOf(customerLookup, whole)).length > 0) reasons.set(row, edited);
    else
      await deleteUnusedEntry(write, lookup, customer.id).then(
        (change) => deletions.push(change),
        (error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          reasons.set(row, error.message);
        },
      );
  }
  await recordChanges(queries, author, deletions);
  const labels = new Map(changes.map(({ id, label }) => [id, label]));
  const problems: PlanProblems = { warnings: [], errors: [], placeOf: (row) => labels.get(row) ?? '' };
  const plan = await planCustomers(queries, rows, author.caller, problems);
  await saveCustomers(write, plan);
  for (const { row, message } of problems.errors) reasons.set(row, message);

  for (const ids of batchesOf(changes.map(({ id }) => id).filter((id) => !reasons.has(id))))
    await queries.updateTable('changeRecord').set({ isUndone: 1 }).where('id', 'in', ids).execute();
  return {
    undone: deletions.length + plan.length,
    left: changes.toReversed().flatMap(({ id, entityId, label }) => {
      const reason = reasons.get(id);
      return reason ? { customerId: Number(entityId), label, reason } : [];
    }),
  };
}
