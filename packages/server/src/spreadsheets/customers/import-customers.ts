import type { importCustomers, previewCustomers } from '@varia/core/contract/imports.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { createHash } from 'node:crypto';
import { countsOf } from '../../catalogue/plan/plan.ts';
import { byRow, describeProblem, type PlanProblems } from '../../catalogue/plan/problems.ts';
import { describeRecords } from '../../platform/changes/describe.ts';
import { difference } from '../../platform/changes/difference.ts';
import { permissionRefusal } from '../../platform/changes/permitted.ts';
import { isChange } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { type CallKey, once } from '../../platform/db/once.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { changeOf } from '../../platform/records/edit.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';
import {
  changesIn,
  languageFinder,
  planCustomers,
  type PlannedCustomer,
  saveCustomers,
} from '../../pricing/customers/plan-customers.ts';
import { MOST_LISTED } from '../import/preview.ts';
import { recordImport } from '../import/store.ts';
import { openUpload, type PlainSheet, type UploadedSheet } from '../import/uploaded-sheet.ts';
import { remember } from '../read/layouts.ts';
import { isObstacle, plainProblem, refusalFor, reportOn } from '../tables/file-problems.ts';
import { customerColumns } from './customer-columns.ts';
import { customerRowsOf } from './customer-rows.ts';

const SHELF = { kind: 'customers' } as const;

/** The same for two plans that would do the same. The ids of new customers and contacts are made up anew each time. */
function fingerprintOf(plan: readonly PlannedCustomer[]): string {
  const changes = changesIn(plan).map((change) => [
    change.before && change.entityId,
    change.before,
    change.after,
  ]);
  return createHash('sha256')
    .update(JSON.stringify(changes, (key, value: unknown) => (key === 'id' ? undefined : value)))
    .digest('hex');
}

async function planSheet(queries: Queries, read: PlainSheet | undefined, { caller }: UploadedSheet) {
  if (!read) return [];
  const { sheet } = read;
  const problems: PlanProblems = { ...sheet.problems, placeOf: (row) => t('Row {row}', { row }) };
  if (sheet.rows.length > limits.importCustomers) {
    const message = t('A file can have {importCustomers} customers. Split it and import the parts.', {
      importCustomers: formatNumber(limits.importCustomers),
    });
    problems.errors.push({ code: 'too_many_rows', message });
    return [];
  }
  return planCustomers(queries, customerRowsOf(read, await languageFinder(queries)), caller, problems);
}

export async function previewCustomerFile(
  input: UploadedSheet,
  context: TaskContext,
): Promise<OutputOf<typeof previewCustomers>> {
  const { caller } = input;
  const { problems, file, read } = await openUpload(context, input, customerColumns, SHELF);
  return context.database.read(async (queries) => {
    const plan = await planSheet(queries, read, input);
    const refusal = permissionRefusal(caller, changesIn(plan));
    if (refusal) problems.errors.push({ code: 'not_permitted', message: refusal.message });
    const byKind = groupBy(plan, (each) =>
      each.before === null ? 'created' : isChange(each) ? 'updated' : 'unchanged',
    );
    async function described(some: PlannedCustomer[] = []) {
      const records = some.slice(0, MOST_LISTED).map(({ row, before, after }) => ({
        row,
        label: after.name,
        ...difference(changeOf(customerLookup, after, before, after)),
      }));
      const entries = await describeRecords(queries, { caller, fields: customers.fields }, records);
      return entries.map(({ row, label, fields }) => ({ row, entity: 'customer' as const, label, fields }));
    }
    const refused = byRow(problems.errors.filter((error) => !isObstacle(error)));
    return {
      ...reportOn(file, problems),
      customers: countsOf(plan),
      refusedRows: new Set(refused.map(({ row }) => row)).size,
      created: await described(byKind.get('created')),
      updated: await described(byKind.get('updated')),
      unchanged: await described(byKind.get('unchanged')),
      refused: refused.slice(0, MOST_LISTED).map(plainProblem),
      fingerprint: fingerprintOf(plan),
    };
  });
}

export function importCustomerFile(
  input: UploadedSheet & ParsedInputOf<typeof importCustomers> & { callKey: CallKey | null },
  context: TaskContext,
) {
  const { caller, fileName } = input;
  return once<OutputOf<typeof importCustomers>>(
    context.database,
    input.callKey,
    async (database, keepAnswer) => {
      const { problems, read } = await openUpload(context, input, customerColumns, SHELF);
      // Planned inside the write, so that nothing can change between the plan and its application.
      return database.write(async (queries) => {
        const plan = await planSheet(queries, read, input);
        const errors = byRow(problems.errors);
        if (!read || errors.some(isObstacle)) throw refusalFor(problems);
        if (fingerprintOf(plan) !== input.fingerprint)
          throw conflict(
            'stale',
            t(
              'The customers have changed since the preview, so nothing was imported. Look at the new preview.',
            ),
          );
        if (errors.length > 0 && !input.skipRefused)
          throw conflict(
            'refused',
            t('Nothing was imported. {errors}', {
              errors: errors.slice(0, 3).map(describeProblem).join(' '),
            }),
          );
        const author = { caller, action: 'importCustomers', fileName } as const;
        const importId = await saveCustomers({ queries, dialect: database.dialect, author }, plan);
        const summary = {
          customers: countsOf(plan),
          refusedRows: new Set(errors.map(({ row }) => row)).size,
        };
        if (importId !== null)
          await recordImport(queries, importId, { ...summary, products: countsOf(), variations: countsOf() });
        await remember(queries, SHELF, read.lesson);
        await keepAnswer(queries, { ...summary, importId });
        return { ...summary, importId };
      });
    },
  );
}
