import * as v from 'valibot';
import { limits } from '../../platform/limits.ts';
import {
  AmountSchema,
  compareAmounts,
  CurrencyCodeSchema,
  usualDigits,
  type PricedLine,
  sumOf,
  type Summand,
  summandOf,
  type Totals,
} from '../../platform/money/money.ts';
import { exactQuantity, fitsDecimals } from '../../platform/money/quantities.ts';
import { priceAt } from '../../pricing/line-price.ts';
import { LinkedOptionSchema, type LinkedOption } from '../../pricing/variation-list.ts';
import { UNKNOWN_AUDIENCE } from './audience.ts';
import { QuantitySchema } from './quantity.ts';

export const listNames = ['order', 'pakd', 'bundle'] as const;
export type ListName = (typeof listNames)[number];

/** An option as the picker and its lists hold it. */
const HeldOptionSchema = v.object({
  ...LinkedOptionSchema.entries,
  isInOrder: v.optional(v.boolean(), false),
  isInPakd: v.optional(v.boolean(), false),
  isInBundle: v.optional(v.boolean(), false),
  /** The key of the audience that the server gave this price for. */
  pricedFor: v.string(),
});
export type HeldOption = v.InferOutput<typeof HeldOptionSchema>;

export const GivenPriceSchema = v.object({ price: AmountSchema, currency: CurrencyCodeSchema });

export const PickedLineSchema = v.object({
  ...HeldOptionSchema.entries,
  quantity: QuantitySchema,
  /** A price of the host's own, which stays whatever the quantity and the customer. */
  givenPrice: v.optional(GivenPriceSchema),
  /** What the host gave with this line, to be handed back untouched. */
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

function indexOf(list: List): Map<string, Line> {
  let index = indexes.get(list);
  if (index) return index;
  indexes.set(list, (index = new Map()));
  for (const line of list) index.set(line.id, line);
  return index;
}

export const lineOf = (list: List, id: string): Line | undefined => indexOf(list).get(id);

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
  const order = indexOf(lists.order);
  const pakd = indexOf(lists.pakd);
  const bundle = indexOf(lists.bundle);
  const flagged = options.map((option) => {
    const { id, isInOrder, isInPakd, isInBundle } = option;
    const isRight = isInOrder === order.has(id) && isInPakd === pakd.has(id) && isInBundle === bundle.has(id);
    return isRight ? option : { ...option, ...flagsOf(lists, id) };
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
  // The note of a changed price compared the prices at the old quantity.
  const pickedAt = isSamePrice(priceAt(existing, existing.quantity), priceAt(existing, quantity))
    ? {}
    : { pickedAt: undefined };
  return list.map((line) => (line === existing ? { ...line, ...pickedAt, quantity } : line));
}

/** On top of what the list has of it. A negative quantity takes some away, but never all. */
export function addQuantity(list: List, option: HeldOption, quantity: number): List {
  const before = lineOf(list, option.id)?.quantity;
  const sum = Math.min(limits.quantity, exactQuantity((before ?? 0) + quantity));
  return setQuantity(list, option, sum > 0 ? sum : Math.min(1, before ?? 1));
}

/** With room for one line the newest wins, as among radios. With room for more, the first ones stay. */
export function withinMax(list: List, max: number): List {
  if (list.length <= max) return list;
  return max === 1 ? list.slice(-1) : list.slice(0, max);
}

/** At the host's price, or else at the break that its quantity has reached. */
export function pricedLine(line: Line): PricedLine {
  const { givenPrice, quantity } = line;
  const own = { ...priceAt(line, quantity), quantity };
  if (!givenPrice || givenPrice.currency === own.currency) return { ...own, ...givenPrice };
  return { ...givenPrice, currencyDigits: usualDigits(givenPrice.currency), quantity };
}

// Lines never change in place either, so an edit of a long list prices only the lines that it touched.
const summands = new WeakMap<Line, Summand>();

export function listTotals(list: List): Totals {
  return sumOf(
    list.map((line) => {
      let summand = summands.get(line);
      if (!summand) summands.set(line, (summand = summandOf(pricedLine(line))));
      return summand;
    }),
  );
}

type Amount = NonNullable<Line['pickedAt']>;

export function isSamePrice(a: Amount, b: Amount): boolean {
  if (a.price === null || b.price === null) return a.price === b.price;
  return a.currency === b.currency && compareAmounts(a.price, b.price) === 0;
}

/** The lines whose price is not what the earlier list would have given at their quantity. */
export const repricedSince = (earlier: List, list: List): List =>
  list.filter((line) => {
    const was = lineOf(earlier, line.id);
    return was && !isSamePrice(pricedLine({ ...was, quantity: line.quantity }), pricedLine(line));
  });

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
    const { price, currency } = line.pickedAt ?? priceAt(line, line.quantity);
    const pickedAt = { price, currency };
    if (option === null) {
      // A line that is gone keeps its last price, unless that was given for another audience.
      const lostPrice = line.pricedFor !== pricedFor && {
        price: null,
        breaks: undefined,
        pickedAt,
        pricedFor,
      };
      return { ...line, ...lostPrice, isGone: true };
    }
    const { breaks: _breaks, unitDecimals: _decimals, ...kept } = line;
    // A fraction of a unit that has since lost its decimals cannot be ordered any more.
    const fits = fitsDecimals(line.quantity, option.unitDecimals ?? 0);
    return {
      ...kept,
      ...option,
      pricedFor,
      isGone: fits ? undefined : true,
      pickedAt: isSamePrice(pickedAt, priceAt(option, line.quantity)) ? undefined : pickedAt,
    };
  });
}
