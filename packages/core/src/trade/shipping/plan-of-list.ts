import { type Block, countOf, type Hold, type Load } from '../loading/model.ts';
import { kindsOf, shipmentPlanOf } from './kinds.ts';
import { layOut, whatIsMissing } from './packing-list.ts';
import type { ShipmentLine, ShipmentPlan } from './shipment-plan.ts';

/* A plan is of a packing list's cartons, whatever rows they stand in and in whatever order. */

type Kinds = Pick<ShipmentPlan, 'kinds'> & { lines: readonly { sku: string }[] };
type Tally = Map<string, number>;

export interface PlannedList {
  lines: readonly ShipmentLine[];
  containers: readonly { key: string; type: string }[];
}

/** It is the same for cartons that can take each other's place. */
export function likenessOf({ lines, kinds }: Kinds, kind: number): string {
  const { line = 0, weightKg = 0, carton = null } = kinds[kind] ?? {};
  const facts = carton && [
    carton.part,
    carton.pieces,
    carton.lengthMm,
    carton.widthMm,
    carton.heightMm,
    carton.mayLie,
    carton.maxOnTop,
  ];
  return JSON.stringify([lines[line]?.sku, weightKg.toFixed(6), facts]);
}

function tallyOf(entries: (readonly [likeness: string, count: number])[]): Tally {
  const tally: Tally = new Map();
  for (const [likeness, count] of entries) tally.set(likeness, (tally.get(likeness) ?? 0) + count);
  return tally;
}

function cartonsIn(lines: readonly ShipmentLine[]): Tally {
  const kinds = kindsOf(lines);
  return tallyOf(kinds.map(({ count }, kind) => [likenessOf({ lines, kinds }, kind), count]));
}

const placed = (plan: Kinds, { blocks }: Load) =>
  blocks.map((block) => [likenessOf(plan, block.kind), countOf(block)] as const);
const isWithin = (some: Tally, all: Tally) =>
  [...some].every(([likeness, count]) => count <= (all.get(likeness) ?? 0));
const isSame = (a: Tally, b: Tally) => isWithin(a, b) && isWithin(b, a);

export const isSameHold = (planned: Hold, today: Hold) =>
  Object.entries(planned).every(([name, value]) => Reflect.get(today, name) === value);

/** Whether this load of a plan has exactly the cartons of these lines. */
export const holdsExactly = (plan: Kinds, load: Load, lines: readonly ShipmentLine[]) =>
  isSame(tallyOf(placed(plan, load)), cartonsIn(lines));

const lacksText = (lines: { sku: string; lacks: string | null }[]) =>
  JSON.stringify(
    [...new Set(lines.flatMap(({ sku, lacks }) => (lacks ? `${sku} ${lacks}` : [])))].toSorted(),
  );

/** Whether the plan is of exactly these cartons, in types whose sizes have not changed since. */
export function isPlanOf(
  plan: ShipmentPlan,
  lines: readonly ShipmentLine[],
  sizes: readonly Hold[],
): boolean {
  const planned = tallyOf([
    ...plan.loads.flatMap((load) => placed(plan, load)),
    ...plan.left.map(({ kind, count }) => [likenessOf(plan, kind), count] as const),
  ]);
  const lacking = lines.map((line) => ({ sku: line.sku, lacks: whatIsMissing(line) }));
  return (
    plan.loads.every(({ hold }) => isSameHold(hold, sizes.find(({ name }) => name === hold.name) ?? hold)) &&
    isSame(planned, cartonsIn(lines)) &&
    lacksText(plan.lines) === lacksText(lacking)
  );
}

/** The same plan for lines that it is of, and that may stand in another order now. No SKU may be on two of them. */
export function inOrderOf(plan: ShipmentPlan, lines: readonly ShipmentLine[]): ShipmentPlan {
  const kinds = kindsOf(lines);
  const places = new Map(kinds.map((_, kind) => [likenessOf({ lines, kinds }, kind), kind]));
  const moved = <Entry extends { kind: number }>(entry: Entry) => ({
    ...entry,
    kind: places.get(likenessOf(plan, entry.kind)) ?? 0,
  });
  return shipmentPlanOf(lines, kinds, {
    loads: plan.loads.map(({ hold, blocks }) => ({ hold, blocks: blocks.map(moved) })),
    left: plan.left.map(moved),
  });
}

/** A list's plan, unless a carton, its container or the size of a container's type has changed since. */
export function freshPlanOf(
  { lines, containers, loadPlan: plan }: PlannedList & { loadPlan: ShipmentPlan | null },
  sizes: readonly Hold[],
): ShipmentPlan | null {
  if (plan?.loads.length !== containers.length) return null;
  const isEachAsPlanned = plan.loads.every((load, place) => {
    const { key, type } = containers[place] ?? {};
    const own = lines.filter(({ containerKey }) => containerKey === key);
    return type === load.hold.name && isWithin(tallyOf(placed(plan, load)), cartonsIn(own));
  });
  return isEachAsPlanned && isPlanOf(plan, lines, sizes) ? plan : null;
}

/** Each run of like cartons, with the numbers that the list and the labels give them. */
function numberedRuns<Container extends { key: string }>(
  lines: readonly ShipmentLine[],
  containers: readonly Container[],
) {
  return layOut(lines, containers).sections.flatMap(({ container, rows }) => {
    const own = rows.flatMap(({ line, isFirst }) => (isFirst ? line : []));
    const kinds = kindsOf(own);
    return rows
      .flatMap(({ run }) => run ?? [])
      .map(({ from, to }, kind) => ({
        container,
        from,
        to,
        likeness: likenessOf({ lines: own, kinds }, kind),
      }));
  });
}

/** The numbers of each block's cartons, such as `1–12, 40`. The plan's containers are the list's, if that has any. */
export function cartonNumbers(plan: ShipmentPlan, { lines, containers }: PlannedList): Map<Block, string> {
  const runs = numberedRuns(lines, containers);
  const numbers = new Map<Block, string>();
  for (const [place, { blocks }] of plan.loads.entries()) {
    const own = runs.filter(({ container }) => container === (containers[place] ?? null));
    for (const block of blocks) {
      const likeness = likenessOf(plan, block.kind);
      const ranges: [number, number][] = [];
      let wanted = countOf(block);
      for (const run of own) {
        const taken = run.likeness === likeness ? Math.min(wanted, run.to - run.from + 1) : 0;
        if (taken === 0) continue;
        const start = ranges.at(-1)?.[1] === run.from - 1 ? ranges.pop()?.[0] : undefined;
        ranges.push([start ?? run.from, run.from + taken - 1]);
        run.from += taken;
        wanted -= taken;
      }
      numbers.set(block, ranges.map(([from, to]) => (from === to ? `${from}` : `${from}–${to}`)).join(', '));
    }
  }
  return numbers;
}
