import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import { fromJson } from '../db/rows.ts';
import type { RecordKind } from './kind.ts';

/* Turns a record's fields into columns and back. Only here are a table's columns known by name alone. */

type Codec<Row extends StoredRecord> = Pick<
  RecordKind<Row>,
  'resource' | 'parts' | 'asJson' | 'columnsOf' | 'aliasesOf'
>;

const KEY_COLUMNS = new Set(['nameKey', 'codeKey', 'searchText']);

/** How a field is stored, which its blank value shows. */
function formOf({ resource, asJson }: Pick<RecordKind, 'resource' | 'asJson'>, field: string) {
  const blank: unknown = Reflect.get(resource.blank, field);
  if (typeof blank === 'boolean') return 'flag';
  return (typeof blank === 'object' && blank !== null) || asJson?.includes(field) ? 'json' : 'plain';
}

/** What can be edited of a record, which is also what its history keeps. */
export function fieldsOf(
  { resource }: { resource: { blank: object } },
  record: StoredRecord,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(record).filter(([field]) => field in resource.blank || field === 'status'),
  );
}

export function toColumns<Row extends StoredRecord>(kind: Codec<Row>, record: Row): Record<string, unknown> {
  const columns = Object.entries(fieldsOf(kind, record))
    .filter(([field]) => !kind.parts?.some(({ fields }) => fields?.includes(field)))
    .map(([field, value]) => {
      const form = formOf(kind, field);
      return [
        field,
        form === 'flag' ? Number(value) : form === 'json' ? JSON.stringify(value) : value,
      ] as const;
    });
  const { id, name, version } = record;
  return {
    ...Object.fromEntries(columns),
    ...kind.columnsOf?.(record),
    id,
    name,
    version,
    nameKey: nameKey(name),
    searchText: searchText([name, ...(kind.aliasesOf?.(record) ?? [])]),
  };
}

export function fromColumns<Row extends StoredRecord>(kind: Codec<Row>, row: object): Row {
  const record: Record<string, unknown> = {};
  for (const [column, value] of Object.entries<unknown>({ ...row })) {
    const form = formOf(kind, column);
    if (!KEY_COLUMNS.has(column))
      record[column] = form === 'flag' ? value === 1 : form === 'json' ? fromJson(String(value)) : value;
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the tests hold every answer to its schema
  return record as Row;
}
