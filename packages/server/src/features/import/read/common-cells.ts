import { productStatuses, type ProductStatus } from '@varia/core/catalogue/product.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import type { Sheet } from './sheet.ts';
import type { TableRow } from './table.ts';

/* Cells that read the same in every layout. */

export function readStatus<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
): ProductStatus | undefined {
  const text = sheet.raw(row, field);
  if (text === undefined) return undefined;
  // An unlisted product is for sale, only hidden from the shop's own search.
  const status =
    nameKey(text) === 'unlisted' ? 'active' : productStatuses.find((known) => known === nameKey(text));
  return (
    status ??
    sheet.refuse(
      row,
      field,
      'unknown_status',
      `"${text.slice(0, 40)}" is not a status. Use active, draft or archived.`,
    )
  );
}

export function listOf(text: string | undefined, separator: string): string[] | undefined {
  const items = text?.split(separator).flatMap((item) => item.trim() || []);
  return items?.length ? items : undefined;
}

export function readAmount<Field extends string>(
  sheet: Sheet<Field>,
  row: TableRow,
  field: Field,
  currency: string,
  signs: string[],
): string | undefined {
  const amount = sheet.number(
    row,
    field,
    signs,
    `is not an amount in ${currency}. For another currency, give --currency.`,
  );
  // Spreadsheets write 19.990000000000002 for 19.99, which rounding mends; a true seventh decimal it would lose.
  if (!amount || amount.minus(amount.round(6)).abs().lt(1e-8)) return amount?.round(6).toFixed();
  return sheet.refuse(row, field, 'too_precise', `${amount.toFixed()} has more than 6 decimals. Round it.`);
}

export function warnOfUnreadColumns<Field extends string>(sheet: Sheet<Field>): void {
  const unread = sheet.unreadColumns();
  const message = `Left out ${formatCount(unread.length, 'column')} that Varia has no field for: ${unread.join(', ')}.`;
  if (unread.length > 0) sheet.problems.warnings.push({ code: 'columns_not_read', message });
}
