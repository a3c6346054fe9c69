import type { ImportRun } from '@varia/core/api/endpoints/imports.ts';
import { formatCount } from '@varia/core/formats/numbers.ts';

type Counted = Pick<ImportRun, 'products' | 'variations'>;

function both({ products, variations }: Counted, kind: 'created' | 'updated'): string {
  const counts = [
    products[kind] > 0 && formatCount(products[kind], 'product'),
    variations[kind] > 0 && formatCount(variations[kind], 'variation'),
  ];
  return counts.filter(Boolean).join(' and ');
}

/** `Adds 2 products and 9 variations, changes 1 variation`. Empty if nothing changes. */
export function describeCounts(counts: Counted, [adds, changes]: [string, string]): string {
  const [created, updated] = [both(counts, 'created'), both(counts, 'updated')];
  const text = [created && `${adds} ${created}`, updated && `${changes} ${updated}`]
    .filter(Boolean)
    .join(', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function placeOf({ row, column }: { row?: number; column?: string }): string {
  return row === undefined ? '' : `Row ${row}${column ? `, ${column}` : ''}: `;
}
