import { isDeepStrictEqual } from 'node:util';
import { isSamePrice } from '@varia/core/picking/selection/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { roundedRate } from '@varia/core/platform/money/exchange.ts';
import { withDigits } from '@varia/core/platform/money/millionths.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { FieldErrors } from '@varia/core/platform/validation/rules.ts';
import { hasPrice } from '@varia/core/pricing/line-price.ts';
import type { LinkedOption } from '@varia/core/pricing/variation-list.ts';
import type { SavedLine, ShortLine } from '@varia/core/trade/orders/line.ts';
import {
  currencyProblem,
  isPriceGiven,
  orderLineOf,
  pricedForQuantity,
  withCataloguePrice,
  withGivenPrice,
} from '@varia/core/trade/orders/prices.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';
import type { Customer } from '../../pricing/customers/store.ts';
import { loadOffers } from '../../pricing/offer/audience.ts';
import { scopeOf, wholeCatalogue } from '../../pricing/variation-lists/scope.ts';
import { findPickable } from '../bundles/options.ts';

export interface OrderBuyer {
  customer: Customer;
  currency: string | null;
}

/** What the picker would offer this customer in this currency. */
export const scopeFor = (queries: Queries, { customer, currency }: OrderBuyer) =>
  scopeOf(queries, { ...wholeCatalogue, currency: currency ?? undefined }, customer.id);

/**
 * Whether a caller has written another price over a stored line, and left its source as it was. That price is neither
 * the stored one, nor what the catalogue gives for the new quantity, nor part of newer breaks.
 */
function isWrittenOver(line: SavedLine, earlier: SavedLine): boolean {
  return (
    line.price !== null &&
    !isPriceGiven(earlier) &&
    isDeepStrictEqual(line.breaks, earlier.breaks) &&
    !isSamePrice(line, earlier) &&
    !isSamePrice(line, withCataloguePrice(earlier, line.quantity))
  );
}

/** A catalogue price is this customer's of today when its line is added, and follows the quantity from then on. */
function wholeLinePriced(
  line: SavedLine,
  earlier: SavedLine | undefined,
  option?: LinkedOption | null,
): SavedLine {
  const { quantity } = line;
  const givenPrice = line.price && withDigits(line.price, line.currencyDigits);
  if (isPriceGiven(line)) return withGivenPrice(line, quantity, givenPrice);
  if (!earlier && line.breaks && line.price && !hasPrice(line, line.price))
    return withGivenPrice(line, quantity, givenPrice);
  const today = option && orderLineOf(option, quantity);
  if (today && (!earlier || isSamePrice(line, today))) {
    const { price, breaks, currency, currencyDigits } = today;
    return { ...line, price, breaks, currency, currencyDigits, cataloguePrice: undefined };
  }
  return earlier && isWrittenOver(line, earlier)
    ? withGivenPrice({ ...line, price: earlier.price }, quantity, givenPrice)
    : withCataloguePrice(line, quantity);
}

/** Undefined if it is to have a given price, and neither the caller nor the order's earlier line has one. */
function shortLinePriced(
  { quantity, price, priceSource }: ShortLine,
  today: SavedLine,
  earlier: SavedLine | undefined,
) {
  if (priceSource === 'catalogue') return withCataloguePrice(today, quantity);
  if (typeof price === 'string')
    return withGivenPrice(today, quantity, withDigits(price, today.currencyDigits));
  if (priceSource === undefined) return today;
  if (price === null) return withGivenPrice(today, quantity, null);
  return earlier && isPriceGiven(earlier) ? withGivenPrice(today, quantity, earlier.price) : undefined;
}

/** Gives the parts of bundles their list prices in the base currency, by which an invoice shares a bundle's price between them. */
async function withPartWorths(queries: Queries, lines: SavedLine[]): Promise<SavedLine[]> {
  const isLacking = ({ parts }: SavedLine) => parts?.every(({ worth }) => worth === undefined);
  const parts = lines.filter(isLacking).flatMap((line) => line.parts ?? []);
  if (parts.length === 0) return lines;
  const offers = await loadOffers(queries, null, await loadCurrencies(queries), parts);
  function worthOf(id: string): number | undefined {
    const { amount, currency } = offers.get(id)?.list ?? {};
    const rate = currency && roundedRate(currency);
    return amount && rate ? Number(amount) * Number(rate) : undefined;
  }
  return lines.map((line) =>
    isLacking(line)
      ? { ...line, parts: line.parts?.map((part) => ({ ...part, worth: worthOf(part.id) })) }
      : line,
  );
}

/** Fills in and prices the lines that a caller gave by their SKU alone, and gives new lines the customer's item numbers. */
export async function wholeLines(
  queries: Queries,
  lines: readonly (SavedLine | ShortLine)[],
  buyer: OrderBuyer,
  before: readonly SavedLine[],
): Promise<SavedLine[]> {
  const stored = byId(before);
  const storedBySku = new Map(before.map((line) => [nameKey(line.sku), line]));
  const earlierOf = ({ id }: SavedLine, index: number) =>
    before[index]?.id === id ? before[index] : stored.get(id);
  const sought = lines.filter((line, index) => {
    if (!('id' in line)) return true;
    const earlier = earlierOf(line, index);
    return !isPriceGiven(line) && (!earlier || isWrittenOver(line, earlier));
  });
  const { options } =
    sought.length > 0
      ? await findPickable(
          queries,
          sought.map((line) => ('id' in line ? { id: line.id } : { sku: line.sku })),
          await scopeFor(queries, buyer),
        )
      : { options: [] };
  const offered = new Map(sought.map((line, index) => [line, options[index]]));
  const errors: FieldErrors = {};

  function filledIn(line: ShortLine, index: number): SavedLine[] {
    const { sku, quantity, currency, note, buyerItem } = line;
    const option = offered.get(line);
    const earlier = storedBySku.get(nameKey(sku));
    // A line that the order has already can still be changed after its variation has left the catalogue.
    const today = option
      ? orderLineOf(option, quantity)
      : earlier && pricedForQuantity({ ...earlier, quantity }, quantity);
    const problem = today
      ? (currencyProblem(today, buyer.currency) ??
        (currency && currency !== today.currency
          ? t('{sku} is priced in {currency}. Give the order the currency {otherCurrency}', {
              sku,
              currency: today.currency,
              otherCurrency: currency,
            })
          : undefined))
      : t('{sku} is not on offer to this customer', { sku });
    if (problem && Object.keys(errors).length < limits.namedProblems) errors[`lines.${index}.sku`] = problem;
    if (!today) return [];
    const priced = shortLinePriced(line, today, earlier);
    if (!priced) errors[`lines.${index}.price`] = t('A given price needs its amount');
    return priced
      ? [{ ...priced, note: note ?? earlier?.note, buyerItem: buyerItem ?? earlier?.buyerItem }]
      : [];
  }

  const whole = lines.flatMap((line, index) =>
    'id' in line ? wholeLinePriced(line, earlierOf(line, index), offered.get(line)) : filledIn(line, index),
  );
  if (Object.keys(errors).length > 0) throw invalidInput(errors);
  const numbers = await loadItemNumbers(queries, buyer.customer.id);
  const numbered = whole.map((line) => ({
    ...line,
    buyerItem: line.buyerItem ?? (stored.has(line.id) ? undefined : numbers.get(line.id)),
  }));
  return withPartWorths(queries, numbered);
}
