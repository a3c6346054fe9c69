import type { Counts, ImportRun } from '@varia/core/contract/imports.ts';
import { withAnd } from '@varia/core/platform/i18n/lists.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';

export type Counted = Partial<Pick<ImportRun, 'products' | 'variations' | 'customers'>>;

/** `2 products and 9 variations`. Empty if there are none. */
export function countsInWords({ products, variations, customers }: Counted, kind: keyof Counts): string {
  const counts = [
    products?.[kind] && t('{count, plural, one {# product} other {# products}}', { count: products[kind] }),
    variations?.[kind] &&
      t('{count, plural, one {# variation} other {# variations}}', { count: variations[kind] }),
    customers?.[kind] &&
      t('{count, plural, one {# customer} other {# customers}}', { count: customers[kind] }),
  ];
  return withAnd(counts.filter((count) => typeof count === 'string'));
}

/** `Adds 2 products and 9 variations, changes 1 variation`. Empty if nothing changes. */
export function describeCounts(counts: Counted, when: 'planned' | 'done'): string {
  const created = countsInWords(counts, 'created');
  const updated = countsInWords(counts, 'updated');
  if (created && updated)
    return when === 'done'
      ? t('Added {created}, changed {updated}', { created, updated })
      : t('Adds {created}, changes {updated}', { created, updated });
  if (created) return when === 'done' ? t('Added {created}', { created }) : t('Adds {created}', { created });
  return (
    updated && (when === 'done' ? t('Changed {updated}', { updated }) : t('Changes {updated}', { updated }))
  );
}
