import { Big } from 'big.js';
import { customerPrice, type Currency, type Price, type Terms } from '../pricing/customer-price.ts';
import { sumOf } from './costs.ts';
import { packingTotals, rounded, type Goods } from './packing.ts';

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
};

/** A part at its list price, and at the price that the customer has agreed for it, if any. */
export interface PricedPart {
  sku: string;
  quantity: number;
  list: Price;
  agreed?: Price;
}

/** As on an order, each unit price is rounded first, and so is each line. A text says why there is no amount. */
function sumOfParts(
  parts: readonly PricedPart[],
  percent: string | undefined,
  currency: Currency,
  what = 'price',
) {
  const lines = parts.map(({ sku, quantity, list, agreed }) => {
    const unit = customerPrice(list, { percent, agreed, currency });
    if (unit.amount === null) return `${sku} has no ${what}`;
    if (unit.currency.code !== currency.code)
      return `${(unit.currency.rate ? currency : unit.currency).code} has no exchange rate`;
    return new Big(unit.amount).times(quantity).round(currency.digits, Big.roundHalfUp);
  });
  return sumOf(lines);
}

/**
 * What a customer pays for one bundle. From its parts, that is what they pay for each, with the bundle's discount on
 * those that have no agreed price. A fixed price takes their percentage. Without an exchange rate to the wanted
 * currency it stays in the bundle's own.
 */
export function bundlePrice(
  { pricing, discountPercent, fixedPrice }: Omit<Pricing, 'currency'>,
  own: Currency,
  parts: readonly PricedPart[],
  { percent, currency: wanted }: Omit<Terms, 'agreed'> = {},
): Price {
  if (pricing === 'fixed')
    return customerPrice({ amount: fixedPrice, currency: own }, { percent, currency: wanted });
  const share = new Big(100).minus(pricing === 'discount' ? (discountPercent ?? 0) : 0).div(100);
  for (const currency of wanted ? [wanted, own] : [own]) {
    const listed = sumOfParts(
      parts.filter(({ agreed }) => !agreed),
      percent,
      currency,
    );
    const total = sumOf([
      typeof listed === 'string' ? listed : listed.times(share),
      sumOfParts(
        parts.filter(({ agreed }) => agreed),
        percent,
        currency,
      ),
    ]);
    if (typeof total !== 'string')
      return { amount: total.toFixed(currency.digits, Big.roundHalfUp), currency };
  }
  return { amount: null, currency: wanted ?? own };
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
      list: {
        amount: part[field],
        currency: currencyOf(field === 'price' ? part.currency : part.costCurrency),
      },
    }));

  function total(field: 'price' | 'cost'): string | null {
    const sum = sumOfParts(pricedAt(field), undefined, own, field);
    if (typeof sum !== 'string') return sum.toFixed(own.digits);
    if (field === 'cost' || pricing.pricing !== 'fixed') problems.add(sum);
    return null;
  }

  const [sum, cost] = [total('price'), total('cost')];
  const [unweighed, unpacked] = [
    parts.find(({ netWeightKg }) => netWeightKg === null),
    parts.find(({ packing }) => !packing),
  ];
  if (unweighed) problems.add(`${unweighed.sku} has no net weight`);
  if (unpacked) problems.add(`${unpacked.sku} has no packing data`);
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
