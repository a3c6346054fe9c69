import { cbmOf } from '@varia/core/catalogue/packing/packing.ts';
import type { Wording } from '@varia/core/platform/papers/words.ts';
import { stepsOf } from '@varia/core/pricing/line-price.ts';
import type { Cell } from 'write-excel-file/node';
import type { OfferedVariation } from '../../pricing/offer/load-offer.ts';
import { columnLetters } from '../../spreadsheets/tables/table.ts';
import type { PriceColumn } from './price-list-columns.ts';

/* The columns at the end of a price list in which a buyer enters their order. They add up in the buyer's spreadsheet, by formulas. */

const ENTRY = '#fdf3dc';
const numberFormat = (decimals: number) => (decimals > 0 ? `#,##0.${'0'.repeat(decimals)}` : '#,##0');
const formula = (value: string, decimals: number, style: object): Cell => ({
  ...style,
  type: 'Formula',
  value,
  format: numberFormat(decimals),
  align: 'right',
});
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

export function orderForm(columns: readonly PriceColumn[], say: Wording) {
  const lettersOf = (role: PriceColumn['role']) =>
    columns.flatMap((column, place) => (column.role === role ? columnLetters(place) : []));
  const prices = lettersOf('price');
  const minimums = lettersOf('from');
  const [currencies] = lettersOf('currency');
  const [quantities, amounts, cartons, volumes] = [0, 1, 2, 3].map((place) =>
    columnLetters(columns.length + place),
  );

  function cellsOf(variation: OfferedVariation, row: number, style: object): Cell[] {
    const { packing, currencyDigits, unitDecimals = 0 } = variation;
    const quantity = `${quantities}${row}`;
    const price = stepsOf(variation)
      .slice(1)
      .reduce(
        (lower, _step, index) =>
          `IF(${quantity}>=${minimums[index]}${row},${prices[index + 1]}${row},${lower})`,
        `${prices[0]}${row}`,
      );
    const ifOrdered = (figure: string) => `IF(N(${quantity})>0,${figure},"")`;
    const packed = (each: number) =>
      packing ? `ROUNDUP(${quantity}/${packing.piecesPerCarton},0)*${Number(each.toFixed(9))}` : '"?"';
    return [
      {
        ...style,
        type: Number,
        backgroundColor: ENTRY,
        format: unitDecimals > 0 ? 'General' : numberFormat(0),
      },
      formula(
        ifOrdered(
          `IF(ISNUMBER(${price}),ROUND(${quantity}*${price},${currencyDigits}),${quoted(say('onRequest'))})`,
        ),
        currencyDigits,
        style,
      ),
      formula(ifOrdered(packed(packing?.cartons.length ?? 0)), 0, style),
      formula(
        ifOrdered(packed(packing?.cartons.reduce((sum, carton) => sum + cbmOf(carton), 0) ?? 0)),
        3,
        style,
      ),
    ];
  }

  /** They stand above the headings, where they stay in view. Amounts in different currencies are never added. */
  function totalsOf(variations: readonly OfferedVariation[], firstRow: number): Cell[] {
    const style = { fontWeight: 'bold', alignVertical: 'top' } as const;
    const range = (letters = '') => `${letters}${firstRow}:${letters}${firstRow + variations.length - 1}`;
    const digitsOf = new Map(
      variations
        .filter(({ price }) => price !== null)
        .map(({ currency, currencyDigits }) => [currency, currencyDigits]),
    );
    const each = [...digitsOf].map(
      ([code, digits]) =>
        `FIXED(SUMIF(${range(currencies)},"${code}*",${range(amounts)}),${digits})&" ${code}"`,
    );
    return [
      { ...style, type: String, value: say('total'), align: 'right' },
      formula(
        each.length > 1 ? each.join('&" + "&') : `SUM(${range(amounts)})`,
        [...digitsOf.values()][0] ?? 2,
        { ...style, wrap: true },
      ),
      formula(`SUM(${range(cartons)})`, 0, style),
      formula(`SUM(${range(volumes)})`, 3, style),
    ];
  }

  const headings = [say('quantity'), say('amount'), say('cartons'), 'CBM'].map((title, place) => ({
    title,
    width: place === 1 ? 18 : 11,
    decimals: () => 0,
  }));
  return { headings, cellsOf, totalsOf };
}
