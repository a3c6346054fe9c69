import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { type Caller } from '../../platform/callers/caller.ts';
import { visibleFields } from '../../platform/callers/hidden-costs.ts';
import { DECIMAL_FIELDS, describeRecords, isObject } from '../../platform/changes/describe.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { inLanguage } from '../../platform/languages/in-language.ts';
import { fieldsOf } from '../../platform/records/columns.ts';
import type { RecordKind } from '../../platform/records/kind.ts';
import { loadAllRecords } from '../../platform/records/rows.ts';
import { writeSpreadsheet } from './spreadsheet.ts';
import { customerSheet } from './customers.ts';

/** An entry with lists, such as a type with its values, gets a row for each item of each. */
function flatRecords(fields: Record<string, unknown>): Record<string, unknown>[] {
  const lists = Object.entries(fields).flatMap(([key, value]) =>
    Array.isArray(value) && value.some(isObject) ? { key, items: value } : [],
  );
  if (lists.length === 0) return [fields];
  const plain = { ...fields, ...Object.fromEntries(lists.map(({ key }) => [key, undefined])) };
  // Under another key, since `attributes` would be taken for a product's.
  return lists.flatMap(({ key, items }) =>
    items.map((item: unknown) => ({ ...plain, [key.replace(/s$/, '')]: item })),
  );
}

function numericFields(record: Record<string, unknown>, path: string[] = []): string[] {
  return Object.entries(record).flatMap(([field, value]) => {
    if (isObject(value)) return numericFields(value, [...path, field]);
    return (typeof value === 'number' && !field.endsWith('Id')) || DECIMAL_FIELDS.has(field)
      ? [...path, field].join('.')
      : [];
  });
}

export async function writeLookup(
  { path, format, caller }: { path: string; format: 'xlsx' | 'csv'; caller: Caller },
  { database }: TaskContext,
  kinds: readonly RecordKind[],
) {
  const lookup = kinds.find(({ resource }) => resource.list.path === path);
  if (!lookup) throw invalidInput({ path: t('This is no lookup') });
  if (lookup.table === 'customer') return writeSpreadsheet(await database.read(customerSheet), format);
  const { fields } = lookup.resource;
  // A file is the same in every language, with Yes and No in it.
  const records = await inLanguage('en', () =>
    database.read(async (queries) => {
      const entries = await loadAllRecords(queries, lookup);
      const flat = entries.flatMap((entry) =>
        flatRecords({
          name: entry.name,
          ...visibleFields(caller, fields, fieldsOf(lookup, entry)),
          products: entry.productCount,
        }),
      );
      return describeRecords(
        queries,
        { caller, fields },
        flat.map((record) => ({
          before: null,
          after: JSON.stringify(record),
          numbers: numericFields(record),
        })),
      );
    }),
  );
  const headers = [
    ...new Set(['Name', ...records.flatMap((record) => record.fields.map(({ fieldLabel }) => fieldLabel))]),
  ];
  const rows = records.map(({ fields: cells, numbers }) =>
    headers.map((header) => {
      const cell = cells.find(({ fieldLabel }) => fieldLabel === header);
      if (!cell) return null;
      return numbers.includes(cell.field) ? Number(cell.after) : cell.after;
    }),
  );
  const name = inLanguage('en', () => labelOf(lookup.resource.plural));
  return writeSpreadsheet({ name, headers, rows }, format);
}
