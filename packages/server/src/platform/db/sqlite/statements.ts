import type Sqlite from 'better-sqlite3';
import type { SqliteStatement } from 'kysely';
import { IN_BULK } from '../batches.ts';
import { fromJson } from '../rows.ts';

/** Making each row's object here takes half the time that the native module needs for it. */
function objectsOf(names: readonly string[], rows: readonly unknown[][]) {
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  return rows.map((values) => {
    const row = { ...blank };
    for (let index = 0; index < names.length; index += 1)
      if (values[index] !== null) row[names[index] ?? ''] = values[index];
    return row;
  });
}

/** One JSON text leaves the native module twice as fast as its values do one by one. */
function asOneText(connection: Sqlite.Database, text: string, names: readonly string[]) {
  const columns = names.map((name) => `"${name}"`).join();
  const statement = connection
    .prepare<unknown[], string>(`select json_group_array(json_array(${columns})) from (${text})`)
    .pluck();
  return (parameters: readonly unknown[]) => fromJson<unknown[][]>(statement.get(parameters) ?? '[]');
}

export function prepare(connection: Sqlite.Database, text: string): SqliteStatement {
  const statement = connection.prepare<unknown[], unknown[]>(text);
  if (!statement.reader) return statement;
  statement.raw();
  const namesOf = () => statement.columns().map(({ name }) => name);
  const isBulk = text.endsWith(IN_BULK);
  // A migration may change the columns of `select *`, which shows only once the statement has run.
  const knownNames = text.includes('*') && !isBulk ? null : namesOf();
  const valuesOf = isBulk
    ? asOneText(connection, text, namesOf())
    : (parameters: readonly unknown[]) => statement.all(parameters);
  function all(parameters: readonly unknown[]) {
    const rows = valuesOf(parameters);
    return objectsOf(knownNames ?? namesOf(), rows);
  }
  return {
    reader: true,
    all,
    iterate: (parameters) => all(parameters).values(),
    run: (parameters) => statement.run(parameters),
  };
}
