import * as v from 'valibot';
import { msg } from '../platform/i18n/translate.ts';
import type { Currency } from '../platform/money/exchange.ts';
import { AmountSchema, compareAmounts } from '../platform/money/money.ts';
import { roundedUp } from '../platform/money/quantities.ts';
import { customerPrice, type Price, type Terms } from './customer-price.ts';

export const PriceSourceSchema = v.picklist(['catalogue', 'given'], msg('Expected catalogue or given'));

/** A price from a quantity on. A `minQuantity` of 0 is for any quantity. */
export interface PriceRow {
  currency: Currency;
  minQuantity: number;
  price: string;
}

/** All the prices that something has for one customer. */
export interface Offer {
  list: Price;
  rows?: readonly PriceRow[];
  agreed?: readonly PriceRow[];
}

export type Buyer = Omit<Terms, 'agreed'>;

/** Of the rows in this currency that apply, the one with the greatest minimum. */
function applying(rows: readonly PriceRow[], code: string, quantity: number): Price | undefined {
  let best: PriceRow | undefined;
  for (const row of rows)
    if (
      row.currency.code === code &&
      row.minQuantity <= quantity &&
      row.minQuantity >= (best?.minQuantity ?? 0)
    )
      best = row;
  return best && { amount: best.price, currency: best.currency };
}

/** One in the wanted currency, else the lowest of those that convert, else one that has no rate. */
function agreedPrice({ list, agreed = [] }: Offer, wanted: Currency, quantity: number): Price | undefined {
  if (agreed.length === 0) return undefined;
  const own = applying(agreed, wanted.code, quantity);
  const candidates = own
    ? [own]
    : [...new Set(agreed.map(({ currency }) => currency.code))]
        .toSorted()
        .flatMap((code) => applying(agreed, code, quantity) ?? []);
  const prices = candidates.map((price) => customerPrice(list, { agreed: price, currency: wanted }));
  const converted = prices.filter(({ currency }) => currency.code === wanted.code);
  return converted.toSorted((a, b) => compareAmounts(a.amount ?? '0', b.amount ?? '0'))[0] ?? prices[0];
}

/**
 * The unit price of a line. The picker, orders, price lists and catalogues all get their prices from here.
 * An agreed row comes first, then a list row in the wanted currency, then the list in its own currency.
 */
export function linePrice(
  offer: Offer,
  { percent, currency }: Buyer,
  quantity: number,
): Price & { isAgreed?: true } {
  const { list, rows = [] } = offer;
  const wanted = currency ?? list.currency;
  const agreed = agreedPrice(offer, wanted, quantity);
  if (agreed) return { ...agreed, isAgreed: true };
  const listed =
    applying(rows, wanted.code, quantity) ?? applying(rows, list.currency.code, quantity) ?? list;
  return customerPrice(listed, { percent, currency: wanted });
}

/** The quantities at which an offer's price may change. */
export const minimumsOf = ({ rows = [], agreed = [] }: Offer) =>
  [...rows, ...agreed].map(({ minQuantity }) => minQuantity);

const BreakSchema = v.object({
  minQuantity: v.number(),
  price: v.nullable(AmountSchema),
  /** Only where a missing exchange rate leaves it in another currency than the option's. */
  currency: v.optional(v.string()),
  currencyDigits: v.optional(v.number()),
});

/** What a buyer is told of an offer. It is enough to price any quantity without asking the server again. */
export const ShownPriceSchema = v.object({
  price: v.pipe(v.nullable(AmountSchema), v.description('For a quantity of 1')),
  currency: v.string(),
  currencyDigits: v.number(),
  breaks: v.optional(
    v.pipe(
      v.array(BreakSchema),
      v.description('If the price depends on the quantity: each price from its minimum on, the first from 0'),
    ),
  ),
});
export type ShownPrice = v.InferOutput<typeof ShownPriceSchema>;

/** Prices the least quantity and each minimum, and keeps those at which the price changes. */
export function shownPrice(
  priceOf: (quantity: number) => Price,
  minimums: readonly number[],
  decimals: number,
): ShownPrice {
  const { amount: price, currency: own } = priceOf(1);
  const shown: ShownPrice = { price, currency: own.code, currencyDigits: own.digits };
  if (minimums.length === 0) return shown;
  const breaks: NonNullable<ShownPrice['breaks']> = [];
  let last: Price | undefined;
  for (const minimum of [0, ...minimums].toSorted((a, b) => a - b)) {
    const quantity = Number.isInteger(minimum) && minimum > 0 ? minimum : roundedUp(minimum, decimals);
    const next = priceOf(quantity);
    if (next.amount === last?.amount && next.currency.code === last.currency.code) continue;
    const step = { minQuantity: last ? quantity : 0, price: next.amount };
    const { code, digits } = next.currency;
    breaks.push(code === own.code ? step : { ...step, currency: code, currencyDigits: digits });
    last = next;
  }
  if (breaks.length > 1) shown.breaks = breaks;
  return shown;
}

export const shownOffer = (offer: Offer, buyer: Buyer, decimals: number) =>
  shownPrice((quantity) => linePrice(offer, buyer, quantity), minimumsOf(offer), decimals);

/** Each price with its minimum and its currency, the first from 0. */
export function stepsOf({
  price,
  currency,
  currencyDigits,
  breaks = [{ minQuantity: 0, price }],
}: ShownPrice) {
  return breaks.map((step) => ({
    minQuantity: step.minQuantity,
    price: step.price,
    currency: step.currency ?? currency,
    currencyDigits: step.currencyDigits ?? currencyDigits,
  }));
}

export function priceAt(shown: ShownPrice, quantity: number): Omit<ShownPrice, 'breaks'> {
  const step = shown.breaks?.findLast(({ minQuantity }) => minQuantity <= quantity);
  return {
    price: step ? step.price : shown.price,
    currency: step?.currency ?? shown.currency,
    currencyDigits: step?.currencyDigits ?? shown.currencyDigits,
  };
}

/** Whether this is its price at any quantity. */
export const hasPrice = (shown: ShownPrice, price: string) =>
  stepsOf(shown).some((step) => step.price !== null && compareAmounts(step.price, price) === 0);

/** The next break above this quantity, if it is cheaper. */
export function nextBreak(shown: ShownPrice, quantity: number) {
  if (!shown.breaks) return undefined;
  const now = priceAt(shown, quantity);
  const next = stepsOf(shown).find(({ minQuantity }) => minQuantity > quantity);
  if (!next?.price) return undefined;
  const isCheaper =
    now.price === null || (now.currency === next.currency && compareAmounts(next.price, now.price) < 0);
  return isCheaper ? { ...next, price: next.price } : undefined;
}
