import * as v from 'valibot';
import type { Packing } from '../../catalogue/packing/packing.ts';
import { groupBy } from '../../platform/collections/group-by.ts';
import { formatNumber, formatSize } from '../../platform/formats/numbers.ts';
import { t } from '../../platform/i18n/translate.ts';
import { exactQuantity, sumOfQuantities } from '../../platform/money/quantities.ts';
import { nameKey } from '../../platform/search/fold.ts';
import type { SavedLine } from './line.ts';

/* What an order has had packed. A bundle ships as its parts, so everything is counted part by part. */

/** A line of a packing list. */
export const PackedLineSchema = v.object({
  variationId: v.nullable(v.string()),
  sku: v.string(),
  bundle: v.string(),
  quantity: v.number(),
});
export type PackedLine = v.InferOutput<typeof PackedLineSchema>;

type Part = NonNullable<SavedLine['parts']>[number];

/** One variation of one line. */
export interface OrderedGoods {
  line: SavedLine;
  /** The line itself, or one of its parts. */
  item: SavedLine | Part;
  /** The bundle's code, or empty. */
  bundle: string;
  ordered: number;
  packed: number;
}

export const remainingOf = ({ ordered, packed }: { ordered: number; packed: number }) =>
  Math.max(0, exactQuantity(ordered - packed));

/**
 * Gives each packed line to the goods that it is for: first to those of the same bundle, or of none, and then to any of
 * that variation that are still short. What is left over counts as too much of the first. Earlier lines are never moved by later ones.
 */
export function allocatePacked(
  lines: readonly SavedLine[],
  packed: readonly PackedLine[],
): { goods: OrderedGoods[]; unordered: PackedLine[] } {
  const goods = lines.flatMap(
    (line): OrderedGoods[] =>
      line.parts?.map((item) => ({
        line,
        item,
        bundle: line.sku,
        ordered: exactQuantity(item.quantity * line.quantity),
        packed: 0,
      })) ?? [{ line, item: line, bundle: '', ordered: line.quantity, packed: 0 }],
  );
  const withId = groupBy(goods, ({ item }) => item.id);
  const withSku = groupBy(goods, ({ item }) => nameKey(item.sku));
  const unordered: PackedLine[] = [];
  for (const line of packed) {
    const { variationId, sku, bundle } = line;
    const alike = (variationId === null ? withSku.get(nameKey(sku)) : withId.get(variationId)) ?? [];
    const candidates = alike.toSorted((a, b) => Number(b.bundle === bundle) - Number(a.bundle === bundle));
    let left = line.quantity;
    for (const candidate of candidates) {
      const taken = Math.min(left, remainingOf(candidate));
      candidate.packed = exactQuantity(candidate.packed + taken);
      left = exactQuantity(left - taken);
    }
    const [first] = candidates;
    if (first) first.packed = exactQuantity(first.packed + left);
    else unordered.push(line);
  }
  return { goods, unordered };
}

/** How many of a line these quantities of its goods make up. Only a whole bundle counts. */
export function wholeOf(goods: readonly Pick<OrderedGoods, 'item' | 'bundle' | 'packed'>[]): number {
  return Math.min(
    ...goods.map(({ item, bundle, packed }) =>
      bundle ? Math.floor(exactQuantity(packed) / item.quantity + 1e-9) : packed,
    ),
  );
}

const progress = { sku: v.string(), ordered: v.number(), packed: v.number(), remaining: v.number() };
export const ProgressSchema = v.object({ ...progress, parts: v.optional(v.array(v.object(progress))) });
export type LineProgress = v.InferOutput<typeof ProgressSchema>;

const progressOf = (sku: string, ordered: number, packed: number) => ({
  sku,
  ordered,
  packed,
  remaining: remainingOf({ ordered, packed }),
});

/** One entry for each line in its place, and after them what has been packed without being ordered. */
export function fulfilmentOf(lines: readonly SavedLine[], packed: readonly PackedLine[]): LineProgress[] {
  const { goods, unordered } = allocatePacked(lines, packed);
  const byLine = groupBy(goods, ({ line }) => line);
  return [
    ...lines.map((line) => {
      const own = byLine.get(line) ?? [];
      return {
        ...progressOf(line.sku, line.quantity, own.length > 0 ? wholeOf(own) : 0),
        ...(line.parts && { parts: own.map((part) => progressOf(part.item.sku, part.ordered, part.packed)) }),
      };
    }),
    ...[...groupBy(unordered, ({ sku }) => sku)].map(([sku, own]) =>
      progressOf(sku, 0, sumOfQuantities(own)),
    ),
  ];
}

/** A sentence for each variation of which more is packed than was ordered. */
export function overpacked(lines: readonly SavedLine[], packed: readonly PackedLine[]): string[] {
  return fulfilmentOf(lines, packed)
    .flatMap((line) => line.parts ?? line)
    .filter((line) => line.packed > line.ordered)
    .map((line) =>
      line.ordered > 0
        ? t('{sku}: {packed} packed, and {ordered} ordered.', {
            sku: line.sku,
            packed: formatNumber(line.packed),
            ordered: formatNumber(line.ordered),
          })
        : t('{sku}: {packed} packed, and none ordered.', {
            sku: line.sku,
            packed: formatNumber(line.packed),
          }),
    );
}

function describePacking(packing: Packing | null): string {
  if (!packing) return t('no packing');
  return t('{piecesPerCarton} in {cartons}', {
    piecesPerCarton: formatNumber(packing.piecesPerCarton),
    cartons: packing.cartons.map(formatSize).join(' + '),
  });
}

/** A sentence for each variation that is packed in other cartons than the order reckoned with. */
export function repacked(
  lines: readonly SavedLine[],
  packed: readonly (PackedLine & { packing: Packing | null })[],
): string[] {
  const ordered = groupBy(allocatePacked(lines, []).goods, ({ item }) => item.id);
  const sentences = packed.flatMap(({ variationId, sku, packing }) => {
    const was = ordered.get(variationId ?? '')?.[0]?.item.packing;
    const before = describePacking(was ?? null);
    const now = describePacking(packing);
    return was && before !== now
      ? t('{sku}: ordered as {before}, and now packed as {now}.', { sku, before, now })
      : [];
  });
  return [...new Set(sentences)];
}
