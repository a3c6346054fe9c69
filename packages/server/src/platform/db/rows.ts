export function byId<Row extends { id: unknown }>(rows: readonly Row[]): Map<Row['id'], Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** For a reference that the same snapshot or a foreign key guarantees. */
export function mustGet<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`The database refers to ${String(key)}, which is missing`);
  return value;
}

/** JSON that this server wrote, of a type that the column's schema held it to. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the one place that trusts a column
export function fromJson<Value>(text: string): Value {
  return JSON.parse(text);
}

/** Without the keys whose value is undefined, for laying what a caller gave over what is stored. */
export function given<Fields extends object>(fields: Fields): Fields {
  // Built up, and not copied and thinned out, which would leave an object that takes several times the memory.
  const result: Partial<Fields> = {};
  for (const key in fields) if (fields[key] !== undefined) result[key] = fields[key];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only keys without a value are missing
  return result as Fields;
}
