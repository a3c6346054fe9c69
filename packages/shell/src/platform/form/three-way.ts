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

/** A step into a value: a field's name, or a list's row by its identity. */
type Step = string | { row: string };

/** A place that both have changed, each in their own way. Undefined stands for a row that was removed. */
export interface Clash {
  steps: Step[];
  mine: unknown;
  theirs: unknown;
  /** Both have put the same list in another order. */
  isOfOrder?: boolean;
}

/** Rows by their identity. One without an id or a name is known by all that it holds. */
function rowsOf(list: readonly unknown[]): Map<string, unknown> {
  const rows = new Map<string, unknown>();
  for (const row of list) {
    const own = isObject(row) ? (row.id ?? row.key ?? row.sku ?? row.name ?? row.label ?? row) : row;
    let identity = textOf(own);
    while (rows.has(identity)) identity += '\n';
    rows.set(identity, row);
  }
  return rows;
}

/** A save gives new rows their ids, in their order. This names them as the form did before. */
function asSent(saved: Map<string, unknown>, sent: Map<string, unknown>): Map<string, unknown> {
  const unsaved = [...sent].filter(([identity, row]) => !saved.has(identity) && isObject(row) && !row.id);
  const added = [...saved.keys()].filter((identity) => !sent.has(identity));
  if (unsaved.length !== added.length) return saved;
  const earlier = new Map(added.map((identity, index) => [identity, unsaved[index]?.[0]]));
  return new Map([...saved].map(([identity, row]) => [earlier.get(identity) ?? identity, row]));
}

/** The order of `first`, with what only `second` has put in: in front if it led there, or else before its successor. */
function woven(first: string[], second: string[]): string[] {
  const known = new Set(first);
  const before = new Map<string | undefined, string[]>();
  let pending: string[] = [];
  for (const identity of second) {
    if (!known.has(identity)) pending.push(identity);
    else {
      const place = before.size === 0 ? undefined : identity;
      before.set(place, pending);
      pending = [];
    }
  }
  return [
    ...(before.get(undefined) ?? []),
    ...first.flatMap((identity) => [...(before.get(identity) ?? []), identity]),
    ...pending,
  ];
}

interface Merging {
  clashes: Clash[];
  isOwnSave: boolean;
}

function mergeRows(
  base: unknown[],
  mine: unknown[],
  theirs: unknown[],
  steps: Step[],
  merging: Merging,
): unknown[] {
  const [was, my] = [rowsOf(base), rowsOf(mine)];
  const their = merging.isOwnSave ? asSent(rowsOf(theirs), was) : rowsOf(theirs);
  const rows = new Map(
    [...new Set([...my.keys(), ...their.keys()])].map((row) => [
      row,
      merge(was.get(row), my.get(row), their.get(row), [...steps, { row }], merging),
    ]),
  );
  const [myOrder, theirOrder] = [[...my.keys()], [...their.keys()]];
  const inOrder = (order: string[]) => order.map((row) => rows.get(row)).filter((row) => row !== undefined);
  const shared = (order: string[]) => order.filter((row) => was.has(row) && my.has(row) && their.has(row));
  const [oldShared, myShared, theirShared] = [shared([...was.keys()]), shared(myOrder), shared(theirOrder)];
  if (isSame(oldShared, theirShared)) return inOrder(woven(myOrder, theirOrder));
  const asTheirs = inOrder(woven(theirOrder, myOrder));
  if (isSame(oldShared, myShared) || isSame(myShared, theirShared)) return asTheirs;
  const asMine = inOrder(woven(myOrder, theirOrder));
  merging.clashes.push({ steps, mine: asMine, theirs: asTheirs, isOfOrder: true });
  return asMine;
}

function merge(base: unknown, mine: unknown, theirs: unknown, steps: Step[], merging: Merging): unknown {
  const isRow = typeof steps.at(-1) === 'object';
  // A new row that is still blank would otherwise count as no change.
  if (isRow && base === undefined && (mine === undefined || theirs === undefined)) return mine ?? theirs;
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeRows(Array.isArray(base) ? base : [], mine, theirs, steps, merging);
  // Parts of two load plans would make a third that cannot be loaded.
  if (!isObject(mine) || !isObject(theirs) || steps.at(-1) === 'loadPlan') {
    if (!isSame(mine, theirs)) merging.clashes.push({ steps, mine, theirs });
    return mine;
  }
  const entries = Object.keys({ ...theirs, ...mine }).map(
    (key) => [key, merge(valueAt(base, key), mine[key], theirs[key], [...steps, key], merging)] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Their changes with mine on top. Where we both changed a place, what I typed stays, and it is named as a clash.
 * With `isOwnSave`, theirs is the server's answer to saving `base`.
 */
export function threeWay<Value>(
  base: Value,
  mine: Value,
  theirs: Value,
  { isOwnSave = false } = {},
): { merged: Value; clashes: Clash[] } {
  const clashes: Clash[] = [];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every part comes from one of the three, in its place
  return { merged: merge(base, mine, theirs, [], { clashes, isOwnSave }) as Value, clashes };
}

function settled(value: unknown, [step, ...rest]: Step[], clash: Clash): unknown {
  if (step === undefined) {
    if (!clash.isOfOrder || !Array.isArray(value) || !Array.isArray(clash.theirs)) return clash.theirs;
    const rows = rowsOf(value);
    return woven([...rowsOf(clash.theirs).keys()], [...rows.keys()])
      .filter((row) => rows.has(row))
      .map((row) => rows.get(row));
  }
  if (typeof step === 'string') {
    const { [step]: inner, ...others } = isObject(value) ? value : {};
    const next = settled(inner, rest, clash);
    return next === undefined ? others : { ...others, [step]: next };
  }
  const rows = rowsOf(Array.isArray(value) ? value : []);
  if (rows.has(step.row) || rest.length === 0) rows.set(step.row, settled(rows.get(step.row), rest, clash));
  return [...rows.values()].filter((row) => row !== undefined);
}

/** Settles a clash their way. */
export function withTheirs<Value>(value: Value, clash: Clash): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- their part goes into its own place
  return settled(value, clash.steps, clash) as Value;
}

/** The dotted path to a clash, with the rows at their present places. */
export function pathOf(value: unknown, { steps }: Clash): string {
  const path: string[] = [];
  for (const step of steps) {
    const list = path.length > 0 ? valueAt(value, path.join('.')) : value;
    const place =
      typeof step === 'string' ? step : [...rowsOf(Array.isArray(list) ? list : []).keys()].indexOf(step.row);
    if (place === -1) break;
    path.push(String(place));
  }
  return path.join('.');
}
