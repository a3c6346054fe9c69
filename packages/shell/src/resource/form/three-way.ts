const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const textOf = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '');

/** Blank text is no value, and 5 typed is the 5 that was stored. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (isObject(a) || isObject(b)) {
    const [first, second] = [isObject(a) ? a : {}, isObject(b) ? b : {}];
    return Object.keys({ ...first, ...second }).every((key) => isSame(first[key], second[key]));
  }
  return textOf(a) === textOf(b);
}

export function valueAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}

/** A row that is still unsaved has no identity, and is its own. */
const identityOf = (row: unknown) =>
  isObject(row) ? (row.id ?? row.key ?? row.sku ?? row.name ?? row) : row;

function mergeRows(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const [was, my, their] = [base, mine, theirs].map(
    (rows) => new Map(rows.map((row) => [identityOf(row), row])),
  );
  const kept = mine.flatMap((row) => {
    const id = identityOf(row);
    if (!was?.has(id)) return [row];
    return their?.has(id) ? [merge(was.get(id), row, their.get(id))] : [];
  });
  return [...kept, ...theirs.filter((row) => !was?.has(identityOf(row)) && !my?.has(identityOf(row)))];
}

function merge(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs))
    return mergeRows(base, mine, theirs);
  if (!isObject(mine) || !isObject(theirs) || Array.isArray(mine)) return mine;
  const entries = Object.keys({ ...theirs, ...mine }).map(
    (key) => [key, merge(valueAt(base, key), mine[key], theirs[key])] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Their changes with mine on top: where we both changed a field, what I typed stays. */
export function threeWay<Value>(base: Value, mine: Value, theirs: Value): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every part comes from one of the three, in its place
  return merge(base, mine, theirs) as Value;
}
