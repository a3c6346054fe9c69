import * as v from 'valibot';
import { LinkedOptionSchema, type LinkedOption } from '../catalogue/variation-list.ts';
import { limits } from '../limits.ts';
import {
  AmountSchema,
  compareAmounts,
  CurrencyCodeSchema,
  isoDigits,
  type PricedLine,
} from '../money/money.ts';
import { QuantitySchema } from './quantity.ts';

export const listNames = ['order', 'pakd', 'bundle'] as const;
export type ListName = (typeof listNames)[number];

export const LineSchema = v.object({
  ...LinkedOptionSchema.entries,
  quantity: QuantitySchema,
  /** What the host gave with this line, to be handed back untouched. */
  hostPrice: v.optional(v.object({ price: AmountSchema, currency: CurrencyCodeSchema })),
  meta: v.optional(v.unknown()),
  /** The catalogue's price when the line was picked, if it has changed since. */
  pickedAt: v.optional(v.object({ price: v.nullable(AmountSchema), currency: v.string() })),
  /** The variation can no longer be picked. */
  isGone: v.optional(v.boolean()),
});
export type Line = v.InferOutput<typeof LineSchema>;

/** A variation stands once in a list. An edit that changes nothing returns the list that it was given. */
export type List = readonly Line[];
export type Lists = Record<ListName, List>;

interface Flags {
  isInOrder: boolean;
  isInPakd: boolean;
  isInBundle: boolean;
}

export const flagNames = { order: 'isInOrder', pakd: 'isInPakd', bundle: 'isInBundle' } as const;

// Lists never change in place, so an index stays right for as long as its list lives.
const indexes = new WeakMap<List, Map<string, Line>>();

export function lineOf(list: List, id: string): Line | undefined {
  let index = indexes.get(list);
  if (!index) indexes.set(list, (index = new Map(list.map((line) => [line.id, line]))));
  return index.get(id);
}

export function flagsOf(lists: Lists, id: string): Flags {
  return {
    isInOrder: lineOf(lists.order, id) !== undefined,
    isInPakd: lineOf(lists.pakd, id) !== undefined,
    isInBundle: lineOf(lists.bundle, id) !== undefined,
  };
}

export function remove(list: List, id: string): List {
  return lineOf(list, id) ? list.filter((line) => line.id !== id) : list;
}

/** `isIn` says which way, for a toggle that may be applied to a list other than the one that the user saw. */
export function toggle(list: List, option: LinkedOption, isIn = !lineOf(list, option.id)): List {
  if (!isIn) return remove(list, option.id);
  return lineOf(list, option.id) ? list : [...list, { ...option, quantity: 1 }];
}

/** Adds the variation if the list lacks it. */
export function setQuantity(list: List, option: LinkedOption, quantity: number): List {
  const existing = lineOf(list, option.id);
  if (!existing) return [...list, { ...option, quantity }];
  if (existing.quantity === quantity) return list;
  return list.map((line) => (line === existing ? { ...line, quantity } : line));
}

/** On top of what the list has of it. */
export function addQuantity(list: List, option: LinkedOption, quantity: number): List {
  return setQuantity(
    list,
    option,
    Math.min(limits.quantity, (lineOf(list, option.id)?.quantity ?? 0) + quantity),
  );
}

/** The other list's lines, at their quantities, and those of its own that the other lacks. */
export function copyInto(list: List, from: List): List {
  const copies = from.map(({ hostPrice: _price, meta: _meta, ...line }) => line);
  return [
    ...list.map((line) => ({ ...line, quantity: lineOf(from, line.id)?.quantity ?? line.quantity })),
    ...copies.filter(({ id }) => !lineOf(list, id)),
  ];
}

/** With room for one line the newest wins, as among radios. With room for more, the first ones stay. */
export function withinMax(list: List, max: number): List {
  if (list.length <= max) return list;
  return max === 1 ? list.slice(-1) : list.slice(0, max);
}

export function clear(list: List): List {
  return list.length === 0 ? list : [];
}

export function pricedLine({ price, hostPrice, currency, currencyDigits, quantity }: Line): PricedLine {
  const own = { price, currency, currencyDigits, quantity };
  if (!hostPrice || hostPrice.currency === currency) return { ...own, ...hostPrice };
  return { ...hostPrice, currencyDigits: isoDigits(hostPrice.currency), quantity };
}

function isSamePrice(a: NonNullable<Line['pickedAt']>, b: LinkedOption): boolean {
  if (a.price === null || b.price === null) return a.price === b.price;
  return a.currency === b.currency && compareAmounts(a.price, b.price) === 0;
}

/**
 * Brings a restored list up to date with the catalogue, where null stands for a variation that is gone.
 * No line is dropped. Lines that `current` does not mention stay as they are.
 */
export function reconcile(list: List, current: ReadonlyMap<string, LinkedOption | null>): List {
  return list.map((line) => {
    const option = current.get(line.id);
    if (option === undefined) return line;
    if (option === null) return { ...line, isGone: true };
    const pickedAt = line.pickedAt ?? { price: line.price, currency: line.currency };
    return {
      ...line,
      ...option,
      isGone: undefined,
      pickedAt: isSamePrice(pickedAt, option) ? undefined : pickedAt,
    };
  });
}
