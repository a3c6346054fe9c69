import * as v from 'valibot';
import type { Goods } from '../../catalogue/packing/packing.ts';
import { groupBy } from '../../platform/collections/group-by.ts';
import { t } from '../../platform/i18n/translate.ts';
import { limits } from '../../platform/limits.ts';
import { exactQuantity, sumOfQuantities } from '../../platform/money/quantities.ts';
import { textUpTo } from '../../platform/validation/fields.ts';
import { countOf, type Hold } from '../loading/model.ts';
import { stackable } from './containers.ts';

/* A load plan for lines of goods, as a screen shows it and a packing list keeps it. */

const whole = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const millimetres = whole(30_000);
const count = whole(limits.plannedCartons);
const figure = v.pipe(v.number(), v.minValue(0), v.maxValue(1e15));
const sides = { lengthMm: millimetres, widthMm: millimetres, heightMm: millimetres };
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) =>
  v.pipe(v.array(item), v.maxLength(most));

export const ShipmentPlanSchema = v.object({
  /** Of the lines and containers that it was made for. */
  fingerprint: textUpTo(),
  lines: upTo(
    limits.documentLines,
    v.object({
      sku: textUpTo(),
      name: textUpTo(limits.descriptionLength),
      unit: textUpTo(),
      /** How much more of it alone would go in. Null until that is known. */
      more: v.nullable(figure),
      /** What the plan does not know of it. */
      lacks: v.nullable(textUpTo()),
    }),
  ),
  kinds: upTo(
    limits.plannedKinds,
    v.object({
      line: whole(limits.documentLines),
      /** Which part of its piece it holds, or that it is the short last carton. */
      label: textUpTo(),
      /** What one carton counts for. A piece in several cartons counts in the first. */
      quantity: figure,
      weightKg: figure,
    }),
  ),
  loads: upTo(
    limits.containersPerPackingList,
    v.object({
      hold: v.object({
        name: textUpTo(),
        ...sides,
        doorWidthMm: millimetres,
        doorHeightMm: millimetres,
        clearanceMm: millimetres,
        payloadKg: figure,
      }),
      blocks: upTo(
        limits.documentLines,
        v.object({
          kind: count,
          x: millimetres,
          y: millimetres,
          z: millimetres,
          ...sides,
          along: count,
          across: count,
          layers: count,
        }),
      ),
    }),
  ),
  left: upTo(limits.plannedKinds, v.object({ kind: count, count, reason: textUpTo() })),
});
export type ShipmentPlan = v.InferOutput<typeof ShipmentPlanSchema>;

export type ShipmentLine = Goods & { sku: string; name: string; containerKey?: string | null };

/** It changes with whatever a plan depends on, and with nothing else. */
export function fingerprintOf(
  lines: readonly ShipmentLine[],
  containers: readonly { key: string; type: string }[],
): string {
  const text = JSON.stringify([
    containers.map(({ type }) => type),
    lines.map(({ sku, quantity, netWeightKg, packing, containerKey }) => [
      sku,
      quantity,
      netWeightKg,
      packing?.piecesPerCarton,
      packing?.cartons.map((carton) => [stackable(carton), carton.tareKg, carton.netShare]),
      containers.findIndex(({ key }) => key === containerKey),
    ]),
  ]);
  let hash = 0;
  for (let index = 0; index < text.length; index += 1)
    hash = (hash * 131 + text.charCodeAt(index)) % 35_184_372_088_777;
  return hash.toString(36);
}

/** A list's plan, unless its lines, its containers or the sizes of their types have changed since. */
export function freshPlanOf(
  {
    lines,
    containers,
    loadPlan,
  }: {
    lines: readonly ShipmentLine[];
    containers: readonly { key: string; type: string }[];
    loadPlan: ShipmentPlan | null;
  },
  sizes: readonly Hold[],
): ShipmentPlan | null {
  const isResized = loadPlan?.loads.some(({ hold }) => {
    const now = sizes.find(({ name }) => name === hold.name);
    return now && Object.entries(hold).some(([name, value]) => Reflect.get(now, name) !== value);
  });
  return !isResized && loadPlan?.fingerprint === fingerprintOf(lines, containers) ? loadPlan : null;
}

/** `SKU`, or `SKU (Top)` for a carton that needs telling from the line's others. */
export function cartonName({ lines, kinds }: Pick<ShipmentPlan, 'lines' | 'kinds'>, kind: number): string {
  const { line = 0, label = '' } = kinds[kind] ?? {};
  // A plan is stored with its labels in English.
  const shown = label
    .replace(/^carton (\d+)(?=$|, )/, (_, number: string) => t('carton {number}', { number }))
    .replace(/short last carton$/, t('short last carton'));
  return (lines[line]?.sku ?? '') + (shown && ` (${shown})`);
}

/** `Fits in 1 × 40HC`, or how many containers it takes, or what is left. */
export function verdictOf({ loads, left, lines }: ShipmentPlan): { text: string; isWhole: boolean } {
  const used = groupBy(
    loads.filter(({ blocks }) => blocks.length > 0),
    ({ hold }) => hold.name,
  );
  const mix = [...used].map(([name, own]) => `${own.length} × ${name}`).join(' + ');
  const missing = left.reduce((sum, each) => sum + each.count, 0);
  const unknown = lines.filter(({ lacks }) => lacks !== null).length;
  if (missing > 0)
    return {
      text: mix
        ? t('{count, plural, one {# carton does} other {# cartons do}} not go in. The rest takes {mix}', {
            count: missing,
            mix,
          })
        : t('{count, plural, one {# carton does} other {# cartons do}} not go in', { count: missing }),
      isWhole: false,
    };
  if (mix === '') return { text: t('There are no cartons to load'), isWhole: false };
  if (unknown > 0)
    return {
      text: t(
        'What is known takes {mix}, but {count, plural, one {# line lacks} other {# lines lack}} packing data or a weight',
        { mix, count: unknown },
      ),
      isWhole: false,
    };
  return {
    text: [...used.values()].flat().length > 1 ? t('Takes {mix}', { mix }) : t('Fits in {mix}', { mix }),
    isWhole: true,
  };
}

/**
 * The lines split between the plan's containers, whose keys are given in their order. What the plan has left stays in
 * none.
 */
export function assignRows<Line extends { key: string }>(
  plan: ShipmentPlan,
  lines: readonly (Line & { quantity: number })[],
  keys: readonly string[],
  newKey: () => string,
): (Line & { quantity: number; containerKey: string | null })[] {
  const shares = plan.loads.map(({ blocks }) => {
    const quantities = new Map<number, number>();
    for (const block of blocks) {
      const { line = 0, quantity = 0 } = plan.kinds[block.kind] ?? {};
      quantities.set(line, exactQuantity((quantities.get(line) ?? 0) + quantity * countOf(block)));
    }
    return quantities;
  });
  return lines.flatMap((line, index) => {
    const loaded = shares.map((quantities, place) => ({
      quantity: quantities.get(index) ?? 0,
      containerKey: keys[place] ?? null,
    }));
    return [
      ...loaded,
      { quantity: exactQuantity(line.quantity - sumOfQuantities(loaded)), containerKey: null },
    ]
      .filter(({ quantity }) => quantity > 0)
      .map((share, place) => ({ ...line, ...share, key: place === 0 ? line.key : newKey() }));
  });
}

/** A list's containers with the sizes of their types. Undefined for a list without any. */
export function assignedHolds(containers: readonly { key: string; type: string }[], sizes: readonly Hold[]) {
  const holds = containers.flatMap(({ key, type }) =>
    sizes.filter(({ name }) => name === type).map((hold) => ({ key, hold })),
  );
  return holds.length > 0 ? holds : undefined;
}

export function missingType(
  containers: readonly { type: string }[],
  sizes: readonly Hold[],
): string | undefined {
  const gone = containers.find(({ type }) => !sizes.some(({ name }) => name === type));
  return (
    gone &&
    t('The container type {type} is no longer in use, so its sizes are not known. Choose another', {
      type: gone.type,
    })
  );
}
