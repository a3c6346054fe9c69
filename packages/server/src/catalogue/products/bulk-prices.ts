import { breakName, listedIn, tidyRows } from '@varia/core/catalogue/price-rows.ts';
import type { BulkAction } from '@varia/core/contract/products.ts';
import { formatAmount } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { Currency } from '@varia/core/platform/money/exchange.ts';
import { plainAmount, withDigits } from '@varia/core/platform/money/millionths.ts';
import { AmountSchema } from '@varia/core/platform/money/money.ts';
import { customerPrice } from '@varia/core/pricing/customer-price.ts';
import { Big } from 'big.js';
import * as v from 'valibot';
import { isChange } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { invalidInput, someOf } from '../../platform/errors/refusals.ts';
import { loadCurrencies } from '../stored/currencies.ts';
import {
  currenciesOf,
  loadStoredVariations,
  revisedVariation,
  type VariationRecord,
  type VariationRevision,
} from '../stored/variations.ts';

export type PriceAction = Extract<BulkAction, { kind: `price${string}` }>;

export const isPriceAction = (action: BulkAction): action is PriceAction => action.kind.startsWith('price');

type Prices = Pick<VariationRecord, 'price' | 'priceRows'>;

/** Undefined if it has no price that the action could change. Shifts move its price rows along with its list price. */
function changedPrices(
  record: VariationRecord,
  action: PriceAction,
  currencies: ReadonlyMap<string, Currency>,
): Prices | undefined {
  const { price, currency, priceRows } = record;
  const byPercent = (amount: string, code: string, percent: string) =>
    customerPrice({ amount, currency: mustGet(currencies, code) }, { percent }).amount ?? amount;
  if (action.kind === 'priceBreak') {
    const { minQuantity, percent } = action;
    const others = priceRows.filter((row) => row.minQuantity !== minQuantity);
    if (percent === null) return { price, priceRows: others };
    const added = currenciesOf(record).flatMap((code) => {
      const base = listedIn({ ...record, priceRows: others }, code);
      return base === null ? [] : { currency: code, minQuantity, price: byPercent(base, code, percent) };
    });
    const kept = priceRows.filter(
      (row) => others.includes(row) || !added.some((each) => each.currency === row.currency),
    );
    return added.length > 0 ? { price, priceRows: [...kept, ...added] } : undefined;
  }
  const applies = (code: string) => action.kind === 'pricePercent' || action.currency === code;
  const shifted = (amount: string, code: string) =>
    action.kind === 'pricePercent'
      ? byPercent(amount, code, action.percent)
      : new Big(amount).plus(action.amount).toFixed();
  const hasOwn = price !== null && applies(currency);
  if (!hasOwn && !priceRows.some((row) => applies(row.currency))) return undefined;
  return {
    price: hasOwn ? shifted(price, currency) : price,
    priceRows: priceRows.map((row) =>
      applies(row.currency) ? { ...row, price: shifted(row.price, row.currency) } : row,
    ),
  };
}

const amountsOf = ({ price, priceRows }: Prices) => [
  ...(price === null ? [] : [price]),
  ...priceRows.map((row) => row.price),
];

function isImpossible(before: Prices, after: Prices): boolean {
  const zeros = (prices: Prices) => amountsOf(prices).filter((amount) => Number(amount) === 0).length;
  return (
    amountsOf(after).some((amount) => !v.is(AmountSchema, amount)) ||
    (zeros(after) > zeros(before) && !amountsOf(before).every((amount) => Number(amount) === 0))
  );
}

function exampleOf({ before, after }: VariationRevision, currencies: ReadonlyMap<string, Currency>): string {
  const shown = (amount: string | null | undefined, code: string) =>
    amount ? formatAmount(withDigits(amount, mustGet(currencies, code).digits), code) : t('none');
  const { sku, price, currency } = after;
  if (before?.price !== price)
    return `${sku}: ${shown(before?.price, currency)} → ${shown(price, currency)} ${currency}`;
  const [was, is] = [before.priceRows, after.priceRows].map(
    (rows) => new Map(rows.map((row) => [breakName(row), row])),
  );
  const changes = [...new Map([...(was ?? []), ...(is ?? [])])]
    .filter(([name]) => was?.get(name)?.price !== is?.get(name)?.price)
    .map(
      ([name, row]) =>
        `${name}: ${shown(was?.get(name)?.price, row.currency)} → ${shown(is?.get(name)?.price, row.currency)}`,
    );
  return `${sku}, ${changes.join('; ')}`;
}

export async function planPrices(queries: Queries, ids: number[], action: PriceAction, mostExamples: number) {
  const currencies = await loadCurrencies(queries);
  const active = (await loadStoredVariations(queries, 'productId', ids)).filter(
    ({ record }) => record.status === 'active',
  );
  const priced = active.flatMap((variation) => {
    const prices = changedPrices(variation.record, action, currencies);
    return prices ? { variation, prices } : [];
  });
  const skusOf = (some: typeof priced) => someOf(some.map(({ variation }) => variation.record.sku));
  const impossible = priced.filter(({ variation, prices }) => isImpossible(variation.record, prices));
  if (impossible.length > 0)
    throw invalidInput({
      [`action.${action.kind === 'priceAmount' ? 'amount' : 'percent'}`]: t(
        'The price of {skus} would be zero, negative or too high',
        { skus: skusOf(impossible) },
      ),
    });
  const full = priced.filter(({ prices }) => prices.priceRows.length > limits.priceRows);
  if (full.length > 0)
    throw invalidInput({
      'action.minQuantity': t('{skus} would have more than {priceRows} price rows', {
        skus: skusOf(full),
        priceRows: limits.priceRows,
      }),
    });

  const variations = priced
    .map(({ variation, prices: { price, priceRows } }) =>
      revisedVariation(variation, {
        price: price && plainAmount(price),
        ...(priceRows.length + variation.record.priceRows.length > 0 && { priceRows: tidyRows(priceRows) }),
      }),
    )
    .filter(isChange);
  return {
    revisions: { variations },
    summary: {
      products: new Set(variations.map(({ productId }) => productId)).size,
      variations: variations.length,
      skipped: active.length - priced.length,
      examples: variations.slice(0, mostExamples).map((revision) => exampleOf(revision, currencies)),
    },
  };
}
