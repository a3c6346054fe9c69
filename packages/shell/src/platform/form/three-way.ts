import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { asSent, familyOf, rowsById, woven, type Fields, type Rules } from './merge-rows.ts';
import type { MergeRules } from './merge-rules.ts';
import { isObject, isSame, valueAt } from './values.ts';

/** A step into a value: a field's name, or a list's row by its identity. */
type Step = string | { row: string; rules: Rules };

/** A place that both have changed, each in their own way. `steps` lead to the object or the list that holds it. */
export type Clash = { steps: Step[] } & (
  | {
      kind: 'fields';
      fields: readonly string[];
      mine: Fields;
      theirs: Fields;
      describe?: (value: Fields) => string;
    }
  /** One family of rows. A side that has removed it has none. */
  | { kind: 'rows'; family: string; mine: unknown[]; theirs: unknown[]; rules: Rules }
  | { kind: 'order'; theirs: string[]; rules: Rules }
);

interface Sides<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

interface Place {
  steps: Step[];
  rules: Rules;
  clashes: Clash[];
  isOwnSave: boolean;
}

const eachSide = <From, To>({ base, mine, theirs }: Sides<From>, change: (side: From) => To): Sides<To> => ({
  base: change(base),
  mine: change(mine),
  theirs: change(theirs),
});

/** Whose value holds, of one that cannot be divided. */
function winnerOf({ base, mine, theirs }: Sides<unknown>): 'mine' | 'theirs' | 'clash' {
  if (isSame(base, mine)) return 'theirs';
  return isSame(base, theirs) || isSame(mine, theirs) ? 'mine' : 'clash';
}

const hasParts = ({ mine, theirs }: Sides<unknown>) =>
  isObject(mine) && isObject(theirs) && Array.isArray(mine) === Array.isArray(theirs);

function mergeFamily(family: string, sides: Sides<[string, unknown][]>, place: Place): [string, unknown][] {
  const rows = eachSide(sides, (entries) => entries.map(([, row]) => row));
  const [only, other] = new Set([...sides.base, ...sides.mine, ...sides.theirs].map(([id]) => id));
  const row = eachSide(rows, ([first]) => first);
  if (only !== undefined && other === undefined && hasParts(row)) {
    const steps = [...place.steps, { row: only, rules: place.rules }];
    return [[only, mergeParts(row, { ...place, steps })]];
  }
  const winner = winnerOf(rows);
  if (winner === 'clash')
    place.clashes.push({
      kind: 'rows',
      steps: place.steps,
      family,
      mine: rows.mine,
      theirs: rows.theirs,
      rules: place.rules,
    });
  return winner === 'theirs' ? sides.theirs : sides.mine;
}

function mergeRows(lists: Sides<unknown>, place: Place): unknown[] {
  const { steps, rules, clashes, isOwnSave } = place;
  const rows = eachSide(lists, (list) => rowsById(list, rules));
  if (isOwnSave) rows.theirs = asSent(rows.theirs, rows.base);
  // A row that has just been given its id is still of the family that it was sent in.
  const familyAt = ([id, row]: [string, unknown]) => familyOf(rows.base.get(id) ?? row, rules);
  const families = eachSide(rows, (side) => groupBy([...side], familyAt));
  const merged = new Map(
    [...new Set([...families.mine.keys(), ...families.theirs.keys()])].flatMap((family) =>
      mergeFamily(
        family,
        eachSide(families, (side) => side.get(family) ?? []),
        place,
      ),
    ),
  );

  const orders = eachSide(rows, (side) => [...side.keys()]);
  const isShared = (id: string) => rows.base.has(id) && rows.mine.has(id) && rows.theirs.has(id);
  const shared = eachSide(orders, (order) => order.filter(isShared));
  const winner = isSame(shared.base, shared.theirs) ? 'mine' : winnerOf(shared);
  if (winner === 'clash') clashes.push({ kind: 'order', steps, theirs: orders.theirs, rules });
  const order = winner === 'theirs' ? woven(orders.theirs, orders.mine) : woven(orders.mine, orders.theirs);
  return order.filter((id) => merged.has(id)).map((id) => merged.get(id));
}

function mergeFields(sides: Sides<Fields>, place: Place): Fields {
  const { steps, rules, clashes } = place;
  const { together = [], within } = rules;
  const merged: Fields = {};
  function take(fields: readonly string[], values: Sides<unknown>, describe?: (value: Fields) => string) {
    const winner = winnerOf(values);
    if (winner === 'clash')
      clashes.push({ kind: 'fields', steps, fields, mine: sides.mine, theirs: sides.theirs, describe });
    for (const field of fields) merged[field] = sides[winner === 'theirs' ? 'theirs' : 'mine'][field];
  }

  for (const group of together) {
    const [first] = group.fields;
    const isFirstKept =
      isSame(sides.base[first], sides.mine[first]) && isSame(sides.base[first], sides.theirs[first]);
    if (first in merged || (group.dependOnFirst && isFirstKept)) continue;
    const enteredIn = (side: Fields) => group.entered?.(side) ?? group.fields.map((field) => side[field]);
    const entered = eachSide(sides, enteredIn);
    if (group.overruling && winnerOf(entered) !== 'clash') continue;
    take(group.fields, entered, group.describe?.bind(group));
    const fit = group.overruling?.(sides.mine, sides.theirs);
    if (fit) for (const field of group.fields) merged[field] = fit[field];
  }
  for (const field of Object.keys({ ...sides.theirs, ...sides.mine })) {
    if (field in merged) continue;
    const values = eachSide(sides, (side) => side[field]);
    if (!hasParts(values)) take([field], values);
    else
      merged[field] = mergeParts(values, {
        ...place,
        steps: [...steps, field],
        rules: within?.[field] ?? {},
      });
  }
  return withoutUndefined(merged);
}

const withoutUndefined = (fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** For two lists or two objects. */
function mergeParts(sides: Sides<unknown>, place: Place): unknown {
  const { base, mine, theirs } = sides;
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs)) return mine;
  return Array.isArray(mine)
    ? mergeRows(sides, place)
    : mergeFields(
        eachSide(sides, (side) => (isObject(side) ? side : {})),
        place,
      );
}

/**
 * Their changes with mine on top. Where we both changed a place, what I typed stays, and it is named as a clash.
 * With `isOwnSave`, theirs is the server's answer to saving `base`.
 */
export function threeWay<Value>(
  sides: Sides<Value>,
  rules: MergeRules<Value> = {},
  { isOwnSave = false } = {},
): { merged: Value; clashes: Clash[] } {
  const clashes: Clash[] = [];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the rules are given only the values that they were written for
  const merged = mergeParts(sides, { steps: [], rules: rules as Rules, clashes, isOwnSave });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- every part comes from one of the three, in its place
  return { merged: merged as Value, clashes };
}

function takeTheirs(value: unknown, clash: Clash): unknown {
  if (clash.kind === 'fields') {
    const theirs = Object.fromEntries(clash.fields.map((field) => [field, clash.theirs[field]]));
    return withoutUndefined({ ...(isObject(value) && value), ...theirs });
  }
  const rows = rowsById(value, clash.rules);
  if (clash.kind === 'order')
    return woven(clash.theirs, [...rows.keys()])
      .filter((id) => rows.has(id))
      .map((id) => rows.get(id));
  const isOfFamily = (row: unknown) => familyOf(row, clash.rules) === clash.family;
  const all = [...rows.values()];
  const first = all.findIndex(isOfFamily);
  return all.filter((row) => !isOfFamily(row)).toSpliced(first < 0 ? all.length : first, 0, ...clash.theirs);
}

function changedAt(value: unknown, [step, ...rest]: Step[], change: (inner: unknown) => unknown): unknown {
  if (step === undefined) return change(value);
  if (typeof step === 'string')
    return isObject(value) ? { ...value, [step]: changedAt(value[step], rest, change) } : value;
  return [...rowsById(value, step.rules)].map(([id, row]) =>
    id === step.row ? changedAt(row, rest, change) : row,
  );
}

/** Settles a clash their way. */
export function withTheirs<Value>(value: Value, clash: Clash): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- their part goes into its own place
  return changedAt(value, clash.steps, (inner) => takeTheirs(inner, clash)) as Value;
}

/** The dotted path to a clash, with the rows at their present places. */
export function pathOf(value: unknown, clash: Clash): string {
  const path: string[] = [];
  const reached = () => (path.length > 0 ? valueAt(value, path.join('.')) : value);
  for (const step of clash.steps) {
    const place =
      typeof step === 'string' ? step : [...rowsById(reached(), step.rules).keys()].indexOf(step.row);
    if (place === -1) return path.join('.');
    path.push(String(place));
  }
  if (clash.kind === 'fields') return [...path, clash.fields[0]].join('.');
  const rows = clash.kind === 'rows' ? [...rowsById(reached(), clash.rules).values()] : [];
  const place = rows.findIndex((row) => clash.kind === 'rows' && familyOf(row, clash.rules) === clash.family);
  return (place < 0 ? path : [...path, place]).join('.');
}
