import { formatMoney, formatNumber } from '../../platform/formats/numbers.ts';
import { withOr } from '../../platform/i18n/lists.ts';
import { t } from '../../platform/i18n/translate.ts';
import { exactQuantity } from '../../platform/money/quantities.ts';
import { nextBreak } from '../../pricing/line-price.ts';
import type { Line, ListName } from './lists.ts';

/** What is odd about a line's quantity. It never blocks: a sample order breaks both rules on purpose. */
export function hintFor(
  { quantity, minimumOrderQuantity, packing }: Line,
  listName: ListName,
): string | null {
  // A bundle's quantities are those of one set, not of an order.
  if (listName === 'bundle') return null;
  if (minimumOrderQuantity !== null && quantity < minimumOrderQuantity)
    return t('The minimum order is {minimumOrderQuantity}', {
      minimumOrderQuantity: formatNumber(minimumOrderQuantity),
    });
  if (!packing || quantity % packing.piecesPerCarton === 0) return null;
  const { piecesPerCarton } = packing;

  const fewer = Math.floor(quantity / piecesPerCarton) * piecesPerCarton;
  const full = [fewer, fewer + piecesPerCarton].filter((count) => count >= (minimumOrderQuantity ?? 1));
  return t('Cartons hold {piecesPerCarton}: try {quantities}', {
    piecesPerCarton: formatNumber(piecesPerCarton),
    quantities: withOr(full.map(formatNumber)),
  });
}

/** How much more would reach the next break. A price that the host has set follows no breaks. */
export function breakHint(line: Line, listName: ListName): string | null {
  const next = listName === 'order' && !line.givenPrice ? nextBreak(line, line.quantity) : undefined;
  return next
    ? t('{minQuantity} more for {amount}', {
        minQuantity: formatNumber(exactQuantity(next.minQuantity - line.quantity)),
        amount: formatMoney(next.price, next.currency),
      })
    : null;
}
