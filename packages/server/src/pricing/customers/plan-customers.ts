import { codeOf, firstFree } from '@varia/core/catalogue/codes.ts';
import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { type FieldErrors, validate } from '@varia/core/platform/validation/rules.ts';
import type { PlanProblems } from '../../catalogue/plan/problems.ts';
import type { Caller } from '../../platform/callers/caller.ts';
import { type Change, isChange, recordChanges, type Write } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadIdSource } from '../../platform/db/ids.ts';
import { byId, given } from '../../platform/db/rows.ts';
import { fromColumns, toColumns } from '../../platform/records/columns.ts';
import { changeOf } from '../../platform/records/edit.ts';
import { writeRow } from '../../platform/records/rows.ts';
import { customerLookup } from './customer-lookup.ts';

/* Compares rows with the customers, for a file, an upsert and an undo alike. Agreed prices and item numbers stay as they are. */

type Customer = RowOf<typeof customers>;
export type CustomerFields = Partial<Omit<Customer, 'id' | 'version' | 'agreedPrices' | 'itemNumbers'>>;

export interface CustomerRow {
  row: number;
  /** Without it, the customer is found by ERP id, else by code, and in a row with neither by name. */
  id?: number;
  fields: CustomerFields;
  /** Gives the fields that depend on what is stored, such as the contacts, or else why the row is refused. */
  amend?: (wanted: Customer, before: Customer | null) => CustomerFields | string;
}

export interface PlannedCustomer {
  row: number;
  id: number;
  before: Customer | null;
  after: Customer;
}

/** What no two customers may share. Names that differ only in their spaces count as one, as they do in the form. */
const keys = {
  erpId: ({ erpId }: CustomerFields) => erpId ?? undefined,
  code: ({ code }: CustomerFields) => code && nameKey(code),
  name: ({ name }: CustomerFields) => name && nameKey(name).replaceAll(' ', ''),
};
const KEYS = ['erpId', 'code', 'name'] as const;

type NamedCustomer = Pick<Customer, 'id' | (typeof KEYS)[number]>;

function entriesOf(customer: NamedCustomer): string[] {
  return KEYS.flatMap((field) => {
    const key = keys[field](customer);
    return key ? `${field} ${key}` : [];
  });
}

/** These customers, or else all, without the lists that can have thousands of rows. */
export async function loadBareCustomers(queries: Queries, ids?: number[]): Promise<Customer[]> {
  const all = queries.selectFrom('customer').selectAll().orderBy('codeKey');
  const rows = await (ids ? selectInBatches(ids, (batch) => all.where('id', 'in', batch)) : all.execute());
  return rows.map((row) => ({ ...fromColumns(customerLookup, row), agreedPrices: [], itemNumbers: [] }));
}

/** The record as the form's rules would store it, or what they have against it. */
async function checked(queries: Queries, wanted: Customer, before: Customer | null, caller: Caller) {
  const result = validate(customers.fields, wanted);
  if (!result.valid) return { errors: result.errors };
  const record = { ...wanted, ...result.value };
  try {
    return { after: (await customerLookup.prepare?.(queries, record, before, caller)) ?? record };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { errors: error.body.fields ?? { '': error.message } };
  }
}

/** The rows that have no error, in their order. */
export async function planCustomers(
  queries: Queries,
  rows: readonly CustomerRow[],
  caller: Caller,
  problems: PlanProblems,
): Promise<PlannedCustomer[]> {
  const names = await queries
    .selectFrom('customer')
    .select(['id', ...KEYS])
    .orderBy('codeKey')
    .execute();
  const ids = await loadIdSource(queries);
  const known = new Map<string, NamedCustomer>();
  for (const customer of names)
    for (const key of [`id ${customer.id}`, ...entriesOf(customer)]) known.set(key, customer);
  const holders = new Map(known);
  const rowsById = new Map<number, number>();
  const namedCodes = new Set(rows.map(({ fields }) => keys.code(fields)));

  function find({ id, fields }: CustomerRow): NamedCustomer | undefined {
    const by = (field: (typeof KEYS)[number]) => known.get(`${field} ${keys[field](fields) ?? ''}`);
    if (id !== undefined) return known.get(`id ${id}`);
    return (
      by('erpId') ??
      (fields.code ? by('code') : !fields.erpId || by('name')?.erpId === null ? by('name') : undefined)
    );
  }

  const stored = byId(
    await loadBareCustomers(
      queries,
      rows.flatMap((row) => find(row)?.id ?? []),
    ),
  );

  function clashesOf(after: Customer, before: Customer | null): FieldErrors {
    const clashes = KEYS.flatMap((field) => {
      const other = holders.get(`${field} ${keys[field](after) ?? ''}`);
      if (!other || other.id === after.id || after[field] === before?.[field]) return [];
      const row = rowsById.get(other.id);
      const message =
        row === undefined
          ? t('The customer “{name}”, with the code {code}, has it already', {
              name: other.name,
              code: other.code,
            })
          : t('{place} has it too', { place: problems.placeOf(row) });
      return [[field, message] as const];
    });
    return Object.fromEntries(clashes);
  }

  async function plan(row: CustomerRow): Promise<PlannedCustomer | { errors: FieldErrors }> {
    const before = stored.get(find(row)?.id ?? 0) ?? null;
    const earlier = before ? rowsById.get(before.id) : undefined;
    if (earlier !== undefined)
      return { errors: { '': t('{place} is the same customer', { place: problems.placeOf(earlier) }) } };
    const isTaken = (code: string) => holders.has(`code ${nameKey(code)}`) || namedCodes.has(nameKey(code));
    const start = before ?? {
      ...customers.blank,
      code: firstFree(
        codeOf(row.fields.name ?? '')
          .slice(0, 24)
          .replace(/-$/, '') || 'C',
        isTaken,
      ).code,
      pricePercent: '0',
      agreedPrices: [],
      contacts: [],
      id: 0,
      version: 0,
      status: 'active' as const,
      productCount: 0,
      agreedPriceCount: 0,
    };
    const wanted = { ...start, ...given(row.fields) };
    // A code that has found its customer is not a new spelling for it.
    if (before && keys.code(before) === keys.code(wanted) && row.id === undefined) wanted.code = before.code;
    const amended = row.amend?.(wanted, before);
    if (typeof amended === 'string') return { errors: { '': amended } };
    const { after, errors } = await checked(queries, { ...wanted, ...amended }, before, caller);
    if (!after) return { errors };
    const clashes = clashesOf(after, before);
    if (Object.keys(clashes).length > 0) return { errors: clashes };
    after.id = before?.id ?? ids.next('customer');
    for (const key of before ? entriesOf(before) : []) holders.delete(key);
    for (const key of entriesOf(after)) holders.set(key, after);
    rowsById.set(after.id, row.row);
    return { row: row.row, id: after.id, before, after };
  }

  const planned: PlannedCustomer[] = [];
  for (const row of rows) {
    const result = await plan(row);
    if ('after' in result) planned.push(result);
    else
      for (const [path, error] of Object.entries(result.errors)) {
        const label = path
          .split('.')
          .filter((key) => /\D/.test(key))
          .map(labelOf)
          .join(' › ');
        problems.errors.push({ code: 'invalid', row: row.row, message: `${label && `${label}: `}${error}.` });
      }
  }
  return planned;
}

export const changesIn = (plan: readonly PlannedCustomer[]): Change[] =>
  plan.filter(isChange).map(({ before, after }) => changeOf(customerLookup, after, before, after));

/** Returns the id of the one set of changes, if there are any. */
export async function saveCustomers(
  { queries, author }: Write,
  plan: readonly PlannedCustomer[],
): Promise<number | null> {
  const ids = await loadIdSource(queries);
  for (const { before, after } of plan.filter(isChange)) {
    if (!before) ids.next('customer');
    await writeRow(queries, 'customer', toColumns(customerLookup, { ...after, version: after.version + 1 }));
  }
  await ids.save(queries);
  return recordChanges(queries, author, changesIn(plan));
}

/** Gives the id of the language that has this code or name, where `de_DE` will do for `de`. */
export async function languageFinder(queries: Queries): Promise<(text: string) => number | undefined> {
  const languages = await queries.selectFrom('language').select(['id', 'code', 'nameKey']).execute();
  const withKey = (key: string) =>
    languages.find((each) => nameKey(each.code) === key || each.nameKey === key)?.id;
  return (text) =>
    withKey(nameKey(text).replaceAll('_', '-')) ?? withKey(nameKey(text).split(/[-_ ]/)[0] ?? '');
}
