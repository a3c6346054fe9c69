import { t } from '@varia/core/platform/i18n/translate.ts';
import { CLEAR } from '@varia/core/spreadsheets/fields.ts';
import type { VariationRow } from '../../catalogue/plan/rows.ts';
import type { TableRow } from '../tables/table.ts';
import { readAmount, readMinQuantity } from './common-cells.ts';
import { MappedSheet } from './mapped-sheet.ts';

/** The price rows that a row gives, each in three columns such as `Break 2 from`, `Break 2 price` and `Break 2 currency`. */
export function breaksOf(sheet: MappedSheet, row: TableRow, rowCurrency: string): VariationRow['breaks'] {
  const breaks = sheet.breaks.flatMap((name) => {
    const from = `${name} from`;
    const amount = `${name} price`;
    const isCleared = sheet.isCleared(row, amount);
    if (!isCleared && sheet.raw(row, amount) === undefined)
      return (sheet.raw(row, from) ?? sheet.raw(row, `${name} currency`)) === undefined
        ? []
        : (sheet.refuse(
            row,
            from,
            'break_without_price',
            t('Give this break a price, or write {clear} for its price to remove it.', { clear: CLEAR }),
          ) ?? []);
    const currency = sheet.currency(row, `${name} currency`);
    const price = isCleared ? null : readAmount(sheet, row, amount, currency ?? rowCurrency);
    return price === undefined
      ? []
      : { currency, minQuantity: readMinQuantity(sheet, row, from) ?? 0, price };
  });
  return breaks.length > 0 ? breaks : undefined;
}
