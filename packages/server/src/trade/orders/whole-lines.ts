import { t } from '@varia/core/i18n/translate.ts';
import { limits } from '@varia/core/limits.ts';
import type { SavedLine, ShortLine } from '@varia/core/orders/line.ts';
import {
  currencyProblem,
  isPriceGiven,
  orderLineOf,
  pricedForQuantity,
  withCataloguePrice,
  withGivenPrice,
} from '@varia/core/orders/prices.ts';
import { hasPrice, type ShownPrice } from '@varia/core/pricing/line-price.ts';
import { withDigits } from '@varia/core/pricing/millionths.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { isSamePrice } from '@varia/core/selection/lists.ts';
import type { FieldErrors } from '@varia/core/validation/rules.ts';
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
 * A whole line brings its own snapshot of the catalogue, from which a catalogue price follows the quantity. A caller
 * who has written another price over it has given that price, although the line still names its old source.
 * `snapshots` are the prices that the catalogue is known to have given for it.
 */
function pricedBySource(line: SavedLine, snapshots: readonly ShownPrice[]): SavedLine {
  const { quantity, price } = line;
  const [snapshot = line] = snapshots;
  if (isPriceGiven(line))
    return withGivenPrice(line, quantity, price && withDigits(price, line.currencyDigits));
  return price === null || snapshots.some((each) => hasPrice(each, price))
    ? withCataloguePrice(line, quantity)
    : withGivenPrice({ ...line, price: snapshot.price }, quantity, withDigits(price, line.currencyDigits));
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
export async function withPartWorths(queries: Queries, lines: SavedLine[]): Promise<SavedLine[]> {
  const isLacking = ({ parts }: SavedLine) => parts?.every(({ worth }) => worth === undefined);
  const parts = lines.filter(isLacking).flatMap((line) => line.parts ?? []);
  if (parts.length === 0) return lines;
  const offers = await loadOffers(queries, null, await loadCurrencies(queries), parts);
  function worthOf(id: string): number | undefined {
    const { amount, currency } = offers.get(id)?.list ?? {};
    return amount && currency?.rate ? Number(amount) * Number(currency.rate) : undefined;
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
  // Without breaks a line's price is its whole snapshot, so a new one is either today's or the caller's own.
  const isRepriced = (line: SavedLine) =>
    !line.breaks && !isPriceGiven(line) && !isSamePrice(line, stored.get(line.id) ?? line);
  const sought = lines.filter((line) => !('id' in line) || isRepriced(line));
  const { options } =
    sought.length > 0
      ? await findPickable(
          queries,
          sought.map((line) => ('id' in line ? { id: line.id } : { sku: line.sku })),
          await scopeFor(queries, buyer),
        )
      : { options: [] };
  const offered = new Map(sought.map((line, index) => [line, options[index]]));
  function snapshotsOf(line: SavedLine): ShownPrice[] {
    const earlier = stored.get(line.id);
    if (!earlier || !isRepriced(line)) return [line];
    return [withCataloguePrice(earlier, line.quantity), offered.get(line) ?? []].flat();
  }
  const errors: FieldErrors = {};

  function filledIn(line: ShortLine, index: number): SavedLine[] {
    const { sku, quantity, currency, note, buyerItem } = line;
    const [option, earlier] = [offered.get(line), storedBySku.get(nameKey(sku))];
    // A line that the order has already can still be changed after its variation has left the catalogue.
    const today = option
      ? orderLineOf(option, quantity)
      : earlier && pricedForQuantity({ ...earlier, quantity }, quantity);
    const problem = today
      ? (currencyProblem(today, buyer.currency) ??
        (currency && currency !== today.currency
          ? t('{sku} is priced in {currency}. Give the order the currency {currency2}', {
              sku,
              currency: today.currency,
              currency2: currency,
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
    'id' in line ? pricedBySource(line, snapshotsOf(line)) : filledIn(line, index),
  );
  if (Object.keys(errors).length > 0) throw invalidInput(errors);
  const numbers = await loadItemNumbers(queries, buyer.customer.id);
  const numbered = whole.map((line) => ({
    ...line,
    buyerItem: line.buyerItem ?? (stored.has(line.id) ? undefined : numbers.get(line.id)),
  }));
  return withPartWorths(queries, numbered);
}
