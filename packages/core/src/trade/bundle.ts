import { Big } from 'big.js';
import { sumOf } from '../catalogue/costs/costs.ts';
import { packingTotals, rounded, type Goods } from '../catalogue/packing/packing.ts';
import type { StoredPriceRow } from '../catalogue/price-rows.ts';
import { t } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { hasRate, type Currency } from '../platform/money/exchange.ts';
import { exactQuantity, roundedUp } from '../platform/money/quantities.ts';
import { customerPrice, roundedUnitPrice, type Price } from '../pricing/customer-price.ts';
import {
  linePrice,
  minimumsOf,
  shownPrice,
  type Buyer,
  type Offer,
  type ShownPrice,
} from '../pricing/line-price.ts';

export interface Pricing {
  pricing: 'sum' | 'discount' | 'fixed';
  discountPercent: string | null;
  fixedPrice: string | null;
  currency: string;
}

export type Part = Goods & {
  sku: string;
  price: string | null;
  currency: string;
  cost: string | null;
  costCurrency: string;
  priceRows?: readonly StoredPriceRow[];
};

/** A part with all the prices that it has for this customer, and how much of it one bundle holds. */
export interface PricedPart extends Offer {
  sku: string;
  quantity: number;
}

/**
 * What the parts of one bundle come to, those at agreed prices and the others apart. Each is priced at its quantity in
 * a line of so many bundles. Each unit price is rounded first. What a part comes to is itself part of a unit price, and is rounded as one.
 * A text says why there is no amount.
 */
function sumsOfParts(
  parts: readonly PricedPart[],
  buyer: Buyer & { currency: Currency },
  bundles: number,
  what = 'price',
) {
  const { currency } = buyer;
  const lines = parts.map((part) => {
    const {
      amount,
      currency: own,
      isAgreed,
    } = linePrice(part, buyer, exactQuantity(part.quantity * bundles));
    if (amount === null)
      return {
        isAgreed,
        total:
          what === 'price'
            ? t('{sku} has no price', { sku: part.sku })
            : t('{sku} has no cost', { sku: part.sku }),
      };
    if (own.code !== currency.code)
      return {
        isAgreed,
        total: t('{code} has no exchange rate', { code: (hasRate(own) ? currency : own).code }),
      };
    return {
      isAgreed,
      total: new Big(roundedUnitPrice(new Big(amount).times(part.quantity), currency.digits)),
    };
  });
  const sumWhere = (isAgreed: true | undefined) =>
    sumOf(lines.filter((line) => line.isAgreed === isAgreed).map(({ total }) => total));
  return { listed: sumWhere(undefined), agreed: sumWhere(true) };
}

/**
 * What a customer pays for one bundle in a line of `quantity`. From its parts, that is what they pay for each, with the
 * bundle's discount on those that have no agreed price. A fixed price takes their percentage. Without an exchange
 * rate to the wanted currency it stays in the bundle's own.
 */
export function bundlePrice(
  { pricing, discountPercent, fixedPrice }: Omit<Pricing, 'currency'>,
  own: Currency,
  parts: readonly PricedPart[],
  { percent, currency: wanted }: Buyer = {},
  quantity = 1,
): Price {
  if (pricing === 'fixed')
    return customerPrice({ amount: fixedPrice, currency: own }, { percent, currency: wanted });
  const share = new Big(100).minus(pricing === 'discount' ? (discountPercent ?? 0) : 0).div(100);
  for (const currency of wanted ? [wanted, own] : [own]) {
    const { listed, agreed } = sumsOfParts(parts, { percent, currency }, quantity);
    const total = sumOf([typeof listed === 'string' ? listed : listed.times(share), agreed]);
    if (typeof total !== 'string') return { amount: roundedUnitPrice(total, currency.digits), currency };
  }
  return { amount: null, currency: wanted ?? own };
}

/** A bundle has a break wherever one of its parts reaches one. */
export function shownBundle(
  pricing: Omit<Pricing, 'currency'>,
  own: Currency,
  parts: readonly PricedPart[],
  buyer: Buyer,
): ShownPrice {
  const minimums = parts.flatMap((part) =>
    minimumsOf(part).map((minimum) => roundedUp(minimum / part.quantity, 0)),
  );
  const reachable = [...new Set(minimums)].filter((minimum) => minimum <= limits.quantity);
  return shownPrice((quantity) => bundlePrice(pricing, own, parts, buyer, quantity), reachable, 0);
}

/** One bundle's figures. Each is null if a part lacks it, and `problems` says which. */
export function rollUp(pricing: Pricing, parts: readonly Part[], currencies: readonly Currency[]) {
  const currencyOf = (wanted: string) =>
    currencies.find(({ code }) => code === wanted) ?? { code: wanted, digits: 2, rate: null };
  const own = currencyOf(pricing.currency);
  const problems = new Set<string>();
  const pricedAt = (field: 'price' | 'cost') =>
    parts.map((part) => ({
      ...part,
      rows:
        field === 'price'
          ? part.priceRows?.map((row) => ({ ...row, currency: currencyOf(row.currency) }))
          : [],
      list: {
        amount: part[field],
        currency: currencyOf(field === 'price' ? part.currency : part.costCurrency),
      },
    }));

  function total(field: 'price' | 'cost'): string | null {
    const sum = sumsOfParts(pricedAt(field), { currency: own }, 1, field).listed;
    if (typeof sum !== 'string') return roundedUnitPrice(sum, own.digits);
    if (field === 'cost' || pricing.pricing !== 'fixed') problems.add(sum);
    return null;
  }

  const sum = total('price');
  const cost = total('cost');
  const unweighed = parts.find(({ netWeightKg }) => netWeightKg === null);
  const unpacked = parts.find(({ packing }) => !packing);
  if (unweighed) problems.add(t('{sku} has no net weight', { sku: unweighed.sku }));
  if (unpacked) problems.add(t('{sku} has no packing data', { sku: unpacked.sku }));
  return {
    sum,
    price: bundlePrice(pricing, own, pricedAt('price')).amount,
    cost,
    netWeightKg: unweighed
      ? null
      : rounded(parts.reduce((weight, part) => weight + (part.netWeightKg ?? 0) * part.quantity, 0)),
    /** Of one bundle shipped on its own, in whole cartons. */
    cbm: unpacked ? null : rounded(packingTotals(parts).cbm),
    problems: [...problems],
  };
}
