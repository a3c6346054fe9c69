import { formatNumber } from '../formats/numbers.ts';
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
  const piecesPerCarton = packing?.piecesPerCarton ?? 1;
  if (quantity % piecesPerCarton === 0) return null;

  const fewer = quantity - (quantity % piecesPerCarton);
  const full = [fewer, fewer + piecesPerCarton].filter((count) => count >= (minimumOrderQuantity ?? 1));
  return `Cartons hold ${formatNumber(piecesPerCarton)}: try ${full.map(formatNumber).join(' or ')}`;
}
