import type { Box, CartonKind, Hold } from './model.ts';

/* Holds a load to every rule, carton by carton. It shares no code with the planner, so the planner's tests use it too. */

/** One carton, with the key of its kind. */
type Placement = Box & { key: string; x: number; y: number; z: number };
type Kind = Box & Pick<CartonKind, 'key' | 'count'> & Partial<CartonKind>;
type Room = Box & Partial<Hold>;

const overlap = (a: number, aSize: number, b: number, bSize: number) =>
  Math.max(0, Math.min(a + aSize, b + bSize) - Math.max(a, b));
const inX = (a: Placement, b: Placement) => overlap(a.x, a.lengthMm, b.x, b.lengthMm);
const inY = (a: Placement, b: Placement) => overlap(a.y, a.widthMm, b.y, b.widthMm);
const inZ = (a: Placement, b: Placement) => overlap(a.z, a.heightMm, b.z, b.heightMm);
const sorted = ({ lengthMm, widthMm, heightMm }: Box) =>
  String([lengthMm, widthMm, heightMm].toSorted((a, b) => a - b));

function* faultsOfOne(carton: Placement, kind: Kind | undefined, hold: Room): Generator<string> {
  const { x, y, z, lengthMm, widthMm, heightMm } = carton;
  const { clearanceMm = 0, doorWidthMm = Infinity, doorHeightMm = Infinity } = hold;
  if (!kind) return yield 'is of no kind';
  if (sorted(carton) !== sorted(kind)) yield 'has another size';
  if (!(kind.vertical ?? ['height']).some((side) => kind[`${side}Mm`] === heightMm))
    yield 'stands on a side that it may not';
  if (
    Math.min(x, y, z) < 0 ||
    x + lengthMm > hold.lengthMm - clearanceMm ||
    y + widthMm > hold.widthMm - clearanceMm ||
    z + heightMm > hold.heightMm - clearanceMm
  )
    yield 'is outside';
  if (widthMm > doorWidthMm || heightMm > doorHeightMm) yield 'does not pass the door';
}

/** `carried` has the cartons that stand directly on each, and gains this one. */
function* faultsAmong(
  carton: Placement,
  earlier: readonly Placement[],
  hold: Room,
  carried: Map<Placement, Placement[]>,
): Generator<string> {
  let supported = 0;
  let reach = 1500;
  let furthest = 0;
  for (const other of earlier) {
    if (!inY(carton, other)) continue;
    furthest = Math.max(furthest, other.x + other.lengthMm);
    if (inZ(carton, other) && other.x + other.lengthMm > carton.x)
      yield inX(carton, other) ? 'overlaps another' : 'is blocked on its way in';
    if (other.z + other.heightMm !== carton.z || !inX(carton, other)) continue;
    supported += inX(carton, other) * inY(carton, other);
    carried.get(other)?.push(carton);
    reach = Math.max(reach, other.lengthMm);
  }
  if (Number.isFinite(hold.doorWidthMm) && furthest - carton.x - carton.lengthMm > reach)
    yield 'is out of reach';
  if (carton.z > 0 && supported !== carton.lengthMm * carton.widthMm) yield 'is not wholly supported';
}

function* faultsOfCounts(
  placements: readonly Placement[],
  kinds: readonly Kind[],
  hold: Room,
): Generator<string> {
  const counts = new Map<string, number>();
  for (const { key } of placements) counts.set(key, (counts.get(key) ?? 0) + 1);
  const countOf = ({ key }: Kind) => counts.get(key) ?? 0;
  const weightKg = kinds.reduce((sum, kind) => sum + countOf(kind) * (kind.weightKg ?? 0), 0);
  if (weightKg > (hold.payloadKg ?? Infinity) + 1e-6) yield 'is over the payload';
  for (const kind of kinds) {
    if (countOf(kind) > kind.count) yield `${kind.key} is loaded too often`;
    if (
      kind.piece !== undefined &&
      kinds.some((other) => other.piece === kind.piece && countOf(other) !== countOf(kind))
    )
      yield `${kind.key} is parted from its piece`;
  }
}

/** What is wrong with these placements, which are in their loading order. It looks only as far as its caller asks. */
export function* faultsOf(
  placements: readonly Placement[],
  kinds: readonly Kind[],
  hold: Room,
): Generator<string> {
  const kindOf = new Map(kinds.map((kind) => [kind.key, kind]));
  const carried = new Map<Placement, Placement[]>(placements.map((carton) => [carton, []]));
  for (const [index, carton] of placements.entries()) {
    const own = faultsOfOne(carton, kindOf.get(carton.key), hold);
    for (const faults of [own, faultsAmong(carton, placements.slice(0, index), hold, carried)])
      for (const fault of faults) yield `${carton.key} at ${index} ${fault}`;
  }
  for (const [index, carton] of placements.entries()) {
    const limit = kindOf.get(carton.key)?.maxOnTop ?? Infinity;
    const above = new Set(limit === Infinity ? [] : carried.get(carton));
    for (const each of above) for (const next of carried.get(each) ?? []) above.add(next);
    if (above.size > limit) yield `${carton.key} at ${index} carries too many`;
  }
  yield* faultsOfCounts(placements, kinds, hold);
}
