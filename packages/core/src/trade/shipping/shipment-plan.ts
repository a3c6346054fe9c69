import * as v from 'valibot';
import type { Goods } from '../../catalogue/packing/packing.ts';
import { groupBy } from '../../platform/collections/group-by.ts';
import { t } from '../../platform/i18n/translate.ts';
import { limits } from '../../platform/limits.ts';
import { textUpTo } from '../../platform/validation/fields.ts';
import { type Hold } from '../loading/model.ts';

/* A load plan for lines of goods, as a screen shows it and a packing list keeps it. */

const whole = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const millimetres = whole(30_000);
const count = whole(limits.plannedCartons);
const figure = v.pipe(v.number(), v.minValue(0), v.maxValue(1e15));
const sides = { lengthMm: millimetres, widthMm: millimetres, heightMm: millimetres };
const upTo = <Item extends v.GenericSchema>(most: number, item: Item) =>
  v.pipe(v.array(item), v.maxLength(most));

export const BlockSchema = v.object({
  kind: count,
  x: millimetres,
  y: millimetres,
  z: millimetres,
  ...sides,
  along: count,
  across: count,
  layers: count,
});

export const ShipmentPlanSchema = v.object({
  lines: upTo(
    limits.documentLines,
    v.object({
      sku: textUpTo(),
      name: textUpTo(limits.descriptionLength),
      unit: textUpTo(),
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
      /** Null where it is not known, so that the plan is of no list's cartons. */
      carton: v.nullable(
        v.object({
          /** Its place among the cartons of its piece. */
          part: whole(limits.cartonsPerPiece),
          pieces: figure,
          ...sides,
          mayLie: v.boolean(),
          maxOnTop: v.nullable(count),
        }),
      ),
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
      blocks: upTo(limits.plannedCartons, BlockSchema),
    }),
  ),
  left: upTo(limits.plannedKinds, v.object({ kind: count, count, reason: textUpTo() })),
});
export type ShipmentPlan = v.InferOutput<typeof ShipmentPlanSchema>;

export type ShipmentLine = Goods & { sku: string; name: string; containerKey?: string | null };

/** `SKU`, or `SKU (Top)` for a carton that needs telling from the line's others. */
export function cartonName({ lines, kinds }: Pick<ShipmentPlan, 'lines' | 'kinds'>, kind: number): string {
  const { line = 0, label = '' } = kinds[kind] ?? {};
  // A plan is stored with its labels in English.
  const shown = label
    .replace(/^carton (\d+)(?=$|, )/, (_, number: string) => t('carton {number}', { number }))
    .replace(/short last carton$/, t('short last carton'));
  return (lines[line]?.sku ?? '') + (shown && ` (${shown})`);
}

/** What those who load must mind about a carton. */
export function handlingOf({ kinds }: Pick<ShipmentPlan, 'kinds'>, kind: number): string[] {
  const { mayLie = true, maxOnTop = null } = kinds[kind]?.carton ?? {};
  return [
    !mayLie && t('This side up'),
    maxOnTop === 0 && t('Nothing on top'),
    Boolean(maxOnTop) && t('At most {maxOnTop} on top', { maxOnTop }),
  ].filter((rule) => rule !== false);
}

/** `Fits in 1 × 40HC`, or how many containers it takes, or what is left. */
export function verdictOf({ loads, left, lines }: Pick<ShipmentPlan, 'loads' | 'left' | 'lines'>): {
  text: string;
  isWhole: boolean;
} {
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
