import type { UnderstoodLine } from '@varia/core/contract/orders.ts';
import { formatMoney, formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { withMore } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { withDigits } from '@varia/core/platform/money/millionths.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { orderLineOf } from '@varia/core/trade/orders/prices.ts';
import { Big } from 'big.js';
import type { Taken, TakenRow } from './take-rows.ts';

const NAMED_ROWS = 10;

const unitName = (unit: string) => (unit === 'pcs' ? t('pcs') : unit);

/** Their price for this quantity, and whether it is ours, be it for one of our unit or one of theirs. */
function theirPriceOf({ from, factor }: TakenRow, line: SavedLine) {
  const { text, readings = [] } =
    from.prices.findLast(({ minQuantity }) => minQuantity <= line.quantity) ?? {};
  const [only, other] = readings;
  if (only === undefined) return undefined;
  const currency = from.currency ?? line.currency;
  const ours = line.price === null ? [] : [line.price, factor.times(line.price).round(line.currencyDigits)];
  const money = (amount: string) => formatMoney(withDigits(amount, line.currencyDigits), currency);
  // Their price may be for a carton where ours is for a piece. The nearer reading is the likelier one.
  const converted = new Big(only).div(factor).round(line.currencyDigits);
  const isOfTheirUnit =
    line.price !== null && converted.minus(line.price).abs().lt(new Big(only).minus(line.price).abs());
  const shown =
    isOfTheirUnit && !factor.eq(1)
      ? `${money(only)} (${money(converted.toFixed())} / ${unitName(line.unit)})`
      : money(only);
  return {
    text: other ? (text ?? '') : shown,
    isOurs:
      currency === line.currency && readings.some((each) => ours.some((price) => new Big(each).eq(price))),
  };
}

function remarksOn(row: TakenRow, line: SavedLine): (string | false)[] {
  const { from, factor, written, quantity, isBySku } = row;
  const { packing, unit, sku } = line;
  const theirs = theirPriceOf(row, line);
  const cartons = packing && Math.ceil(quantity / packing.piecesPerCarton) * packing.cartons.length;
  const isOtherCarton =
    packing !== null && (from.piecesPerCarton ?? packing.piecesPerCarton) !== packing.piecesPerCarton;
  return [
    !factor.eq(1) &&
      t('{written} was taken as {quantity} {unit}.', {
        written,
        quantity: formatNumber(quantity),
        unit: unitName(unit),
      }),
    isOtherCarton &&
      t('The file has {theirs} in a carton, and we pack {ours}.', {
        theirs: formatNumber(from.piecesPerCarton ?? 0),
        ours: formatNumber(packing.piecesPerCarton),
      }),
    !isOtherCarton &&
      cartons !== null &&
      Math.ceil(from.cartons ?? cartons) !== cartons &&
      t('The file has {theirs} cartons, and this quantity makes {ours}.', {
        theirs: formatNumber(from.cartons ?? 0),
        ours: formatNumber(cartons),
      }),
    !isBySku &&
      from.sku !== undefined &&
      from.buyerItem !== sku &&
      t('{code} is no SKU, so the row was found by its other number.', { code: from.sku }),
    theirs?.isOurs === false &&
      line.price !== null &&
      t('The file has {amount}, and our price is {ours}.', {
        amount: theirs.text,
        ours: formatMoney(line.price, line.currency),
      }),
  ];
}

/** A line as the buyer wrote it and as it was taken, with whatever somebody should look at. */
export function understoodLine({ option, quantity, rows }: Taken): UnderstoodLine {
  const line = orderLineOf(option, quantity);
  const { sku, name, unit, price, currency, minimumOrderQuantity: minimum } = line;
  const first = rows.slice(0, NAMED_ROWS);
  const remarks = [
    ...first.flatMap((row) => remarksOn(row, line)),
    rows.length > 1 &&
      t('Rows {rows} were added up.', {
        rows: withMore(first.map(({ from }) => from.row).join(', '), rows.length - first.length),
      }),
    price === null && t('It has no price.'),
    minimum !== null &&
      quantity < minimum &&
      t('It is under the minimum order of {minimum}.', { minimum: formatNumber(minimum) }),
  ];
  return {
    rows: rows.map(({ from }) => from.row),
    sku,
    name,
    theirQuantity: withMore(first.map(({ written }) => written).join(' + '), rows.length - first.length),
    quantity,
    unit,
    theirPrice: theirPriceOf(rows[0], line)?.text ?? null,
    price,
    currency,
    remarks: [...new Set(remarks.filter((remark) => remark !== false))],
  };
}

/** Each remark under the row and SKU that it is about. */
export const remarksOf = (lines: readonly UnderstoodLine[]) =>
  lines.flatMap(({ rows: [row], sku, remarks }) =>
    remarks.map((remark) => t('Row {row}: {message}', { row, message: `${sku}: ${remark}` })),
  );
