import { Big } from 'big.js';
import type { Currency } from '../money/customer-price.ts';
import { convert } from '../money/exchange.ts';
import { sumOf } from '../packing/costs.ts';
import { packingTotals, rounded, type Goods } from '../packing/packing.ts';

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

/** One bundle's figures. Each is null if a part lacks it, and `problems` says which. */
export function rollUp(
  { pricing, discountPercent, fixedPrice, currency }: Pricing,
  parts: readonly Part[],
  currencies: readonly Currency[],
) {
  const digits = currencies.find(({ code }) => code === currency)?.digits ?? 2;
  const problems = new Set<string>();
  function total(field: 'price' | 'cost'): Big | null {
    const lines = parts.map((part) => {
      const [amount, own] = [part[field], field === 'price' ? part.currency : part.costCurrency];
      const unit =
        amount === null ? `${part.sku} has no ${field}` : convert(amount, own, currency, currencies);
      if (typeof unit === 'string') return unit;
      // As on an order: a converted unit price is rounded first, and so is each line.
      const ownDigits = new Big(amount ?? 0).toFixed().split('.')[1]?.length ?? 0;
      const isFine = ownDigits > (currencies.find(({ code }) => code === own)?.digits ?? 2);
      return unit
        .round(isFine ? Math.max(digits, ownDigits) : digits, Big.roundHalfUp)
        .times(part.quantity)
        .round(digits, Big.roundHalfUp);
    });
    const sum = sumOf(lines);
    if (typeof sum !== 'string') return sum;
    if (field === 'cost' || pricing !== 'fixed') problems.add(sum);
    return null;
  }

  const [sum, cost] = [total('price'), total('cost')];
  const prices = {
    sum,
    discount: sum?.times(new Big(100).minus(discountPercent ?? 0)).div(100),
    fixed: fixedPrice === null ? null : new Big(fixedPrice),
  };
  const [unweighed, unpacked] = [
    parts.find(({ netWeightKg }) => netWeightKg === null),
    parts.find(({ packing }) => !packing),
  ];
  if (unweighed) problems.add(`${unweighed.sku} has no net weight`);
  if (unpacked) problems.add(`${unpacked.sku} has no packing data`);
  const shown = (amount: Big | null | undefined) => amount?.toFixed(digits, Big.roundHalfUp) ?? null;
  return {
    sum: shown(sum),
    price: shown(prices[pricing]),
    cost: shown(cost),
    netWeightKg: unweighed
      ? null
      : rounded(parts.reduce((weight, part) => weight + (part.netWeightKg ?? 0) * part.quantity, 0)),
    /** Of one bundle shipped on its own, in whole cartons. */
    cbm: unpacked ? null : rounded(packingTotals(parts).cbm),
    problems: [...problems],
  };
}
