import type { ImportRun } from '@varia/core/contract/imports.ts';
import { withAnd } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';

type Counted = Pick<ImportRun, 'products' | 'variations'>;

function both({ products, variations }: Counted, kind: 'created' | 'updated'): string {
  const counts = [
    products[kind] > 0 && t('{count, plural, one {# product} other {# products}}', { count: products[kind] }),
    variations[kind] > 0 &&
      t('{count, plural, one {# variation} other {# variations}}', { count: variations[kind] }),
  ];
  return withAnd(counts.filter((count) => count !== false));
}

/** `Adds 2 products and 9 variations, changes 1 variation`. Empty if nothing changes. */
export function describeCounts(counts: Counted, when: 'planned' | 'done'): string {
  const created = both(counts, 'created');
  const updated = both(counts, 'updated');
  if (created && updated)
    return when === 'done'
      ? t('Added {created}, changed {updated}', { created, updated })
      : t('Adds {created}, changes {updated}', { created, updated });
  if (created) return when === 'done' ? t('Added {created}', { created }) : t('Adds {created}', { created });
  return (
    updated && (when === 'done' ? t('Changed {updated}', { updated }) : t('Changes {updated}', { updated }))
  );
}

export function placeOf({ row, column }: { row?: number; column?: string }): string {
  return row === undefined
    ? ''
    : `${column ? t('Row {row}, {column}:', { row, column }) : t('Row {row}:', { row })} `;
}
