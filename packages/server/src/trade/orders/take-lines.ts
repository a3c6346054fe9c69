import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { roundedRate } from '@varia/core/platform/money/exchange.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { type FieldErrors, REQUIRED_MESSAGE } from '@varia/core/platform/validation/rules.ts';
import type { LinkedOption } from '@varia/core/pricing/variation-list.ts';
import type { GivenLine } from '@varia/core/trade/orders/given-line.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import {
  currencyProblem,
  isPriceGiven,
  orderLineOf,
  pricedForQuantity,
} from '@varia/core/trade/orders/prices.ts';
import { loadCurrencies } from '../../catalogue/stored/currencies.ts';
import { permissionsOf, type Caller } from '../../platform/callers/caller.ts';
import { notPermitted } from '../../platform/callers/not-permitted.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadIdSource } from '../../platform/db/ids.ts';
import { askFirst, invalidInput, questionOn, someOf } from '../../platform/errors/refusals.ts';
import { loadItemNumbers } from '../../pricing/customers/item-numbers.ts';
import { loadOffers } from '../../pricing/offer/audience.ts';
import { scopeOf, wholeCatalogue, scopeOfLink } from '../../pricing/variation-lists/scope.ts';
import { findPickable } from '../bundles/options.ts';
import { type Saving } from '../documents/store.ts';
import { customLine, hasOutgrown } from './custom-lines.ts';
import { hasNewPrice, priced } from './line-prices.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';

/* Turns the lines that a caller gives into an order's snapshots. */

interface Buyer {
  customerId: number;
  currency: string;
}

interface Pair {
  given: GivenLine;
  index: number;
  /** The stored line whose identity it keeps. */
  stored: SavedLine | undefined;
  /** The same, unless the caller has put other goods on it. */
  earlier: SavedLine | undefined;
}

const isCustom = ({ given, earlier }: Pair) =>
  earlier
    ? earlier.isCustom === true
    : (given.isCustom ?? (given.sku === undefined && given.id === undefined));

/** A line that has no `lineId` takes the place of a stored one with the same goods that no other line names. */
function paired(lines: readonly GivenLine[], before: readonly SavedLine[]): Pair[] {
  const free = new Map(before.map((line) => [line.lineId, line]));
  const named = lines.map(({ lineId, sku, id, name }, index) => {
    const stored = free.get(lineId);
    free.delete(lineId);
    if (lineId !== undefined && !stored && (sku ?? id ?? name) === undefined)
      throw invalidInput({
        [`lines.${index}.lineId`]: t('This is no line of the order, or it is named twice'),
      });
    return stored;
  });
  const bySku = groupBy([...free.values()], ({ sku }) => nameKey(sku));
  return lines.map((given, index) => {
    const stored = named[index] ?? bySku.get(nameKey(given.sku ?? ''))?.shift();
    const isSwapped = given.sku !== undefined && nameKey(given.sku) !== nameKey(stored?.sku ?? '');
    const isCustomised = !stored?.isCustom && (given.isCustom === true || given.basedOn !== undefined);
    return { given, index, stored, earlier: isSwapped || isCustomised ? undefined : stored };
  });
}

/** What the catalogue offers the customer today, or a buyer's link holds, for each line that is to be taken anew. */
async function loadOptions(queries: Queries, pairs: Pair[], { customerId, currency }: Buyer, caller: Caller) {
  const sought = pairs.flatMap((pair): { pair: Pair; reference: { id: string } | { sku: string } }[] => {
    const { given, earlier, stored } = pair;
    if (isCustom(pair)) return !earlier && given.basedOn ? [{ pair, reference: { sku: given.basedOn } }] : [];
    if (earlier && given.lineId === earlier.lineId && !given.refresh && earlier.currency === currency)
      return [];
    const id = earlier?.id ?? (given.id === stored?.id ? undefined : given.id);
    return [{ pair, reference: id ? { id } : { sku: given.sku ?? '' } }];
  });
  if (sought.length === 0) return new Map<Pair, LinkedOption | null | undefined>();
  const scope =
    caller.kind === 'buyer'
      ? await scopeOfLink(queries, caller.link)
      : await scopeOf(queries, { ...wholeCatalogue, currency }, customerId);
  const { options } = await findPickable(
    queries,
    sought.map(({ reference }) => reference),
    scope,
  );
  return new Map(sought.map(({ pair }, place) => [pair, options[place]]));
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

/** A text says why there is none. A line that the order has can still be changed after its variation has left the catalogue. */
function snapshotOf(
  { given, earlier }: Pair,
  today: SavedLine | undefined,
  quantity: number,
  money: Pick<SavedLine, 'currency' | 'currencyDigits'>,
): SavedLine | string {
  if (!today)
    return earlier?.currency === money.currency
      ? pricedForQuantity({ ...earlier, quantity }, quantity)
      : t('{sku} is not on offer to this customer', { sku: given.sku ?? earlier?.sku ?? given.id });
  if (!earlier && given.sku !== undefined && nameKey(given.sku) !== nameKey(today.sku))
    return t('Its id is that of {other}, and not of {sku}', { sku: given.sku, other: today.sku });
  const problem = currencyProblem(today, money.currency);
  if (problem && (given.priceSource === 'catalogue' || typeof given.price !== 'string')) return problem;
  const inCurrency =
    today.currency === money.currency ? today : { ...today, ...money, price: null, breaks: undefined };
  // What is shared between a bundle's parts must not move once some have been invoiced.
  const parts = today.parts?.map((part) => ({
    ...part,
    worth: earlier?.parts?.find(({ id }) => id === part.id)?.worth,
  }));
  const recorded = earlier?.currency === money.currency && { cost: earlier.cost, recorded: earlier.recorded };
  return { ...inCurrency, parts, ...recorded };
}

export async function takeLines(
  { queries, author, acknowledge }: Saving,
  lines: readonly GivenLine[],
  buyer: Buyer,
  before: readonly SavedLine[],
): Promise<SavedLine[]> {
  const { currency } = buyer;
  const pairs = paired(lines, before);
  const options = await loadOptions(queries, pairs, buyer, author.caller);
  const stillIn = before.find((line) => line.currency === currency);
  const money = {
    currency,
    currencyDigits: stillIn?.currencyDigits ?? (await loadCurrencies(queries)).get(currency)?.digits ?? 2,
  };
  const numbers = await loadItemNumbers(queries, buyer.customerId);
  const { languageCode: language } = await loadBuyer(queries, { customerId: buyer.customerId });
  const ids = await loadIdSource(queries);

  /** The line, or else the field at fault and what is wrong with it. */
  async function take(pair: Pair): Promise<SavedLine | [field: string, problem: string]> {
    const { given, index, stored, earlier } = pair;
    const quantity = given.quantity ?? stored?.quantity;
    if (quantity === undefined) return ['quantity', t(REQUIRED_MESSAGE)];
    const lineId = stored?.lineId ?? ids.next('orderLine');
    const option = options.get(pair);
    const today = option ? { ...orderLineOf(option, quantity), language } : undefined;
    const snapshot = isCustom(pair)
      ? await customLine(queries, given, { index, lineId, quantity, money, earlier, base: today })
      : snapshotOf(pair, today, quantity, money);
    if (typeof snapshot === 'string') return ['sku', snapshot];
    const line = snapshot.isCustom ? snapshot : priced(given, { ...snapshot, ...money }, earlier);
    if (typeof line === 'string') return ['price', line];
    if (
      given.currency &&
      given.currency !== currency &&
      (given.id === undefined || (isPriceGiven(line) && line.price !== null))
    )
      return [
        'price',
        t('{sku} is priced in {currency}, and this order is in {otherCurrency}', {
          sku: line.sku,
          currency: given.currency,
          otherCurrency: currency,
        }),
      ];
    const buyerItem = given.buyerItem ?? (earlier ? earlier.buyerItem : numbers.get(line.id));
    return { ...line, lineId, note: given.note ?? stored?.note, buyerItem };
  }

  const errors: FieldErrors = {};
  const taken: SavedLine[] = [];
  for (const pair of pairs) {
    const line = await take(pair);
    if (!Array.isArray(line)) taken.push(line);
    else if (Object.keys(errors).length < limits.namedProblems)
      errors[`lines.${pair.index}.${line[0]}`] = line[1];
  }
  if (Object.keys(errors).length > 0) throw invalidInput(errors);

  const own = taken.filter((line, index) => hasNewPrice(line, pairs[index]?.earlier));
  if (own.length > 0 && !permissionsOf(author.caller).editsPrices)
    throw notPermitted('editsPrices', (permission) =>
      t('Giving {names} a price that is not the catalogue’s needs the permission {permission}.', {
        names: someOf(own.map(({ sku }) => sku)),
        permission,
      }),
    );
  const resized = taken.filter((line, index) => {
    const pair = pairs[index];
    return line.isCustom && pair && hasOutgrown(line, pair.earlier ?? options.get(pair));
  });
  askFirst(
    questionOn(
      'same_carton',
      resized.map(({ name }) => t('{name} has become larger, and is still in the same carton.', { name })),
    ),
    acknowledge,
  );
  await ids.save(queries);
  return withPartWorths(queries, taken);
}
