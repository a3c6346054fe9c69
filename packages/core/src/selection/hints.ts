import { formatMoney, formatNumber } from '../formats/numbers.ts';
import { nextBreak } from '../pricing/line-price.ts';
import { exactQuantity } from '../pricing/quantities.ts';
import type { Line, ListName } from './lists.ts';

/** What is odd about a line's quantity. It never blocks: a sample order breaks both rules on purpose. */
export function hintFor(
  { quantity, minimumOrderQuantity, packing }: Line,
  listName: ListName,
): string | null {
  // A bundle's quantities are those of one set, not of an order.
  if (listName === 'bundle') return null;
  if (minimumOrderQuantity !== null && quantity < minimumOrderQuantity)
    return `The minimum order is ${formatNumber(minimumOrderQuantity)}`;
  if (!packing || quantity % packing.piecesPerCarton === 0) return null;
  const { piecesPerCarton } = packing;

  const fewer = Math.floor(quantity / piecesPerCarton) * piecesPerCarton;
  const full = [fewer, fewer + piecesPerCarton].filter((count) => count >= (minimumOrderQuantity ?? 1));
  return `Cartons hold ${formatNumber(piecesPerCarton)}: try ${full.map(formatNumber).join(' or ')}`;
}

/** How much more would reach the next break. A price that the host has set follows no breaks. */
export function breakHint(line: Line, listName: ListName): string | null {
  const next = listName === 'order' && !line.hostPrice ? nextBreak(line, line.quantity) : undefined;
  return next
    ? `${formatNumber(exactQuantity(next.minQuantity - line.quantity))} more for ${formatMoney(next.price, next.currency)}`
    : null;
}
