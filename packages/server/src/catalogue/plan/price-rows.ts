import { breakKey, breakName, tidyRows, type StoredPriceRow } from '@varia/core/catalogue/price-rows.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { VariationRecord } from '../stored/variations.ts';
import type { Problems } from './problems.ts';
import type { VariationRow } from './rows.ts';

/** An export's row lists all of a variation's price rows. A row of any other file adds to them, or changes those that it names. */
export function planPriceRows(
  { row, breaks = [], isOfExport }: VariationRow,
  stored: VariationRecord,
  problems: Problems,
): StoredPriceRow[] {
  const named = breaks.map((each) => ({ ...each, currency: each.currency ?? stored.currency }));
  const keys = new Set(named.map(breakKey));
  const rows = tidyRows([
    ...(isOfExport ? [] : stored.priceRows.filter((each) => !keys.has(breakKey(each)))),
    ...named.flatMap(({ price, ...place }) => (price === null ? [] : { ...place, price })),
  ]);
  const twice = named.find((each, index) =>
    named.slice(0, index).some((other) => breakKey(other) === breakKey(each)),
  );
  if (twice)
    problems.errors.push({
      code: 'contradiction',
      row,
      message: t('The row has two prices for {twice}.', { twice: breakName(twice) }),
    });
  if (rows.length > limits.priceRows)
    problems.errors.push({
      code: 'too_long',
      row,
      message: t('A variation can have {priceRows} price rows.', { priceRows: limits.priceRows }),
    });
  return rows;
}
