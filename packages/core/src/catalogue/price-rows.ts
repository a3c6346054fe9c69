import * as v from 'valibot';
import { msg, t } from '../platform/i18n/translate.ts';
import { limits } from '../platform/limits.ts';
import { plainAmount } from '../platform/money/millionths.ts';
import { distinct, number, PriceSchema, TypedCurrencySchema } from '../platform/validation/fields.ts';

/** 0 is for any quantity. */
export const MinQuantitySchema = number({ max: limits.quantity, decimals: limits.quantityDecimals });

const RowSchema = v.object({
  currency: TypedCurrencySchema,
  minQuantity: v.optional(MinQuantitySchema, 0),
  price: PriceSchema,
});
export type StoredPriceRow = v.InferOutput<typeof RowSchema>;

type Break = Pick<StoredPriceRow, 'currency' | 'minQuantity'>;

export const breakKey = ({ currency, minQuantity }: Break) => `${currency} ${minQuantity}`;

export const compareBreaks = (a: Break, b: Break) =>
  a.currency.localeCompare(b.currency) || a.minQuantity - b.minQuantity;

/** A variation's quantity breaks, and its prices in other currencies. */
export const PriceRowsSchema = v.pipe(
  v.array(RowSchema),
  v.maxLength(limits.priceRows, () =>
    t('A variation can have {priceRows} price rows', { priceRows: limits.priceRows }),
  ),
  distinct<StoredPriceRow>('minQuantity', breakKey, msg('Another row has this currency and quantity')),
);

/** One order and one spelling, so that the same rows are never a change. Of two for one break, the later stays. */
export function tidyRows(rows: readonly StoredPriceRow[]): StoredPriceRow[] {
  return [...new Map(rows.map((row) => [breakKey(row), row])).values()]
    .map(({ currency, minQuantity, price }) => ({ currency, minQuantity, price: plainAmount(price) }))
    .toSorted(compareBreaks);
}

/** `EUR from 100`, or `EUR` for any quantity. */
export const breakName = ({ currency, minQuantity }: Break) =>
  minQuantity > 0 ? t('{currency} from {minQuantity}', { currency, minQuantity }) : currency;

interface Priced {
  price: string | null;
  currency: string;
  priceRows: StoredPriceRow[];
}

const isForOne = (currency: string) => (row: Break) => row.currency === currency && row.minQuantity <= 1;

/** What one piece is listed at in this currency, without converting anything. */
export function listedIn({ price, currency: own, priceRows }: Priced, currency: string): string | null {
  return priceRows.findLast(isForOne(currency))?.price ?? (own === currency ? price : null);
}

/** Makes this the price of one piece in its currency. A variation without a price gets it as its list price. */
export function withPriceIn(variation: Priced, currency: string, price: string): Priced {
  const others = variation.priceRows.filter((row) => !isForOne(currency)(row));
  const hasOwn =
    variation.price !== null || variation.priceRows.some((row) => row.currency === variation.currency);
  if (currency === variation.currency || !hasOwn)
    return { price: plainAmount(price), currency, priceRows: others };
  return {
    price: variation.price,
    currency: variation.currency,
    priceRows: tidyRows([...others, { currency, minQuantity: 0, price }]),
  };
}
