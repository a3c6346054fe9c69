import * as v from 'valibot';
import { LinkedOptionSchema, type LinkedOption } from '../catalogue/variation-list.ts';
import { limits } from '../limits.ts';
import {
  AmountSchema,
  compareAmounts,
  CurrencyCodeSchema,
  usualDigits,
  type PricedLine,
} from '../pricing/money.ts';
import { UNKNOWN_AUDIENCE } from './audience.ts';
import { QuantitySchema } from './quantity.ts';

export const listNames = ['order', 'pakd', 'bundle'] as const;
export type ListName = (typeof listNames)[number];

/** An option as the picker and its lists hold it. The defaults are for lists that version 1 stored. */
const HeldOptionSchema = v.object({
  ...LinkedOptionSchema.entries,
  isInOrder: v.optional(v.boolean(), false),
  isInPakd: v.optional(v.boolean(), false),
  isInBundle: v.optional(v.boolean(), false),
  /** The key of the audience that the server gave this price for. */
  pricedFor: v.optional(v.string(), UNKNOWN_AUDIENCE),
});
export type HeldOption = v.InferOutput<typeof HeldOptionSchema>;

export const PickedLineSchema = v.object({
  ...HeldOptionSchema.entries,
  quantity: QuantitySchema,
  /** What the host gave with this line, to be handed back untouched. */
  hostPrice: v.optional(v.object({ price: AmountSchema, currency: CurrencyCodeSchema })),
  meta: v.optional(v.unknown()),
  /** The catalogue's price when the line was picked, if it has changed since. */
  pickedAt: v.optional(v.object({ price: v.nullable(AmountSchema), currency: v.string() })),
  /** The variation can no longer be picked. */
  isGone: v.optional(v.boolean()),
});
export type Line = v.InferOutput<typeof PickedLineSchema>;

/** A variation stands once in a list. An edit that changes nothing returns the list that it was given. */
export type List = readonly Line[];
export type Lists = Record<ListName, List>;

export const noLists: Lists = { order: [], pakd: [], bundle: [] };

export const flagNames = { order: 'isInOrder', pakd: 'isInPakd', bundle: 'isInBundle' } as const;
type Flags = Record<(typeof flagNames)[ListName], boolean>;

/** Takes an option from the server. Its flags are false until `withFlags` has compared it with the lists. */
export function hold<Option extends LinkedOption>(
  option: Option,
  pricedFor = UNKNOWN_AUDIENCE,
): Option & HeldOption {
  return { ...option, isInOrder: false, isInPakd: false, isInBundle: false, pricedFor };
}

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

/** Flags each option with the lists that have it. What is flagged right already is returned as it is. */
export function withFlags<Option extends HeldOption>(
  options: readonly Option[],
  lists: Lists,
): readonly Option[] {
  const flagged = options.map((option) => {
    const flags = flagsOf(lists, option.id);
    const isRight = listNames.every((name) => option[flagNames[name]] === flags[flagNames[name]]);
    return isRight ? option : { ...option, ...flags };
  });
  return flagged.some((option, index) => option !== options[index]) ? flagged : options;
}

export function remove(list: List, ids: readonly string[]): List {
  const removed = new Set(ids);
  return ids.some((id) => lineOf(list, id)) ? list.filter(({ id }) => !removed.has(id)) : list;
}

export function tick(list: List, option: HeldOption): List {
  return lineOf(list, option.id) ? list : [...list, { ...option, quantity: 1 }];
}

/** Adds the variation if the list lacks it. */
export function setQuantity(list: List, option: HeldOption, quantity: number): List {
  const existing = lineOf(list, option.id);
  if (!existing) return [...list, { ...option, quantity }];
  if (existing.quantity === quantity) return list;
  return list.map((line) => (line === existing ? { ...line, quantity } : line));
}

/** On top of what the list has of it. A negative quantity takes some away, but leaves at least one. */
export function addQuantity(list: List, option: HeldOption, quantity: number): List {
  return setQuantity(
    list,
    option,
    Math.max(1, Math.min(limits.quantity, (lineOf(list, option.id)?.quantity ?? 0) + quantity)),
  );
}

/** With room for one line the newest wins, as among radios. With room for more, the first ones stay. */
export function withinMax(list: List, max: number): List {
  if (list.length <= max) return list;
  return max === 1 ? list.slice(-1) : list.slice(0, max);
}

export function pricedLine({ price, hostPrice, currency, currencyDigits, quantity }: Line): PricedLine {
  const own = { price, currency, currencyDigits, quantity };
  if (!hostPrice || hostPrice.currency === currency) return { ...own, ...hostPrice };
  return { ...hostPrice, currencyDigits: usualDigits(hostPrice.currency), quantity };
}

function isSamePrice(a: NonNullable<Line['pickedAt']>, b: LinkedOption): boolean {
  if (a.price === null || b.price === null) return a.price === b.price;
  return a.currency === b.currency && compareAmounts(a.price, b.price) === 0;
}

/**
 * Brings a list up to date with what the catalogue offers an audience, where null stands for a variation that
 * it does not offer. No line is dropped. Lines that `current` does not mention stay as they are.
 */
export function reconcile(
  list: List,
  current: ReadonlyMap<string, LinkedOption | null>,
  pricedFor: string,
): List {
  return list.map((line) => {
    const option = current.get(line.id);
    if (option === undefined) return line;
    const pickedAt = line.pickedAt ?? { price: line.price, currency: line.currency };
    if (option === null) {
      // A line that is gone keeps its last price, unless that was given for another audience.
      const lostPrice = line.pricedFor !== pricedFor && { price: null, pickedAt, pricedFor };
      return { ...line, ...lostPrice, isGone: true };
    }
    return {
      ...line,
      ...option,
      pricedFor,
      isGone: undefined,
      pickedAt: isSamePrice(pickedAt, option) ? undefined : pickedAt,
    };
  });
}
