import { t } from '@varia/core/i18n/translate.ts';
import { limits } from '@varia/core/limits.ts';
import type { SavedLine, ShortLine } from '@varia/core/orders/line.ts';
import {
  currencyProblem,
  isPriceTyped,
  orderLineOf,
  pricedForQuantity,
  withTypedPrice,
} from '@varia/core/orders/prices.ts';
import { priceAt } from '@varia/core/pricing/line-price.ts';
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
 * A caller may send a whole line back with another quantity or another price, and say no more. A price that is the
 * catalogue's for one, or for the quantity that the line had, follows the breaks. Any other has been typed.
 */
function settled(line: SavedLine, stored: SavedLine | undefined): SavedLine {
  const { quantity, price } = line;
  if (isPriceTyped(line))
    return withTypedPrice(line, quantity, price && withDigits(price, line.currencyDigits));
  if (!line.breaks) return line;
  const isCatalogues = [quantity, stored?.quantity ?? 1].some((each) =>
    isSamePrice(line, priceAt(line, each)),
  );
  return isCatalogues
    ? { ...line, ...orderLineOf(line, quantity), parts: line.parts }
    : withTypedPrice(line, quantity, price);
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
  const short = lines.flatMap((line) => ('id' in line ? [] : line));
  const { options } =
    short.length > 0
      ? await findPickable(
          queries,
          short.map(({ sku }) => ({ sku })),
          await scopeFor(queries, buyer),
        )
      : { options: [] };
  const offered = new Map(short.map((line, index) => [line, options[index]]));
  const [stored, storedBySku] = [byId(before), new Map(before.map((line) => [nameKey(line.sku), line]))];
  const errors: FieldErrors = {};

  function filledIn(line: ShortLine, index: number): SavedLine[] {
    const { sku, quantity, price, currency, note, buyerItem } = line;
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
    const priced =
      typeof price === 'string'
        ? withTypedPrice(today, quantity, withDigits(price, today.currencyDigits))
        : today;
    return [{ ...priced, note: note ?? earlier?.note, buyerItem: buyerItem ?? earlier?.buyerItem }];
  }

  const whole = lines.flatMap((line, index) =>
    'id' in line ? settled(line, stored.get(line.id)) : filledIn(line, index),
  );
  if (Object.keys(errors).length > 0) throw invalidInput(errors);
  const numbers = await loadItemNumbers(queries, buyer.customer.id);
  const numbered = whole.map((line) => ({
    ...line,
    buyerItem: line.buyerItem ?? (stored.has(line.id) ? undefined : numbers.get(line.id)),
  }));
  return withPartWorths(queries, numbered);
}
