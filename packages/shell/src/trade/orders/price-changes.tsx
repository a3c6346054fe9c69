import { useQuery } from '@tanstack/react-query';
import { isSamePrice } from '@varia/core/picking/selection/lists.ts';
import { lookUp } from '@varia/core/picking/selection/look-up.ts';
import { formatMoney } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { type Figure, Figures } from '../../catalogue/packing/figures.tsx';

const MOST_LISTED = 200;

/** What the catalogue offers this customer today, by id. Null stands for what it does not offer them. */
export function useTodaysOptions(
  lines: readonly { id: string }[],
  customer: string | undefined,
  currency: string | null,
) {
  const references = lines.map(({ id }) => ({ id }));
  return useQuery({
    queryKey: ['prices', customer, currency, references],
    enabled: customer !== undefined,
    staleTime: 0,
    gcTime: 0,
    async queryFn() {
      const found = await lookUp(api, { customer, currency: currency ?? undefined }, references);
      return new Map(references.map(({ id }, index) => [id, found[index]?.[0] ?? null]));
    },
  });
}

const priceOf = ({ price, currency }: SavedLine) =>
  price === null ? t('no price') : formatMoney(price, currency);

export const priceChange = (was: SavedLine, now: SavedLine): Figure[] =>
  isSamePrice(was, now) ? [] : [{ name: was.sku, value: `${priceOf(was)} → ${priceOf(now)}` }];

/** Problems come first, so that a long list does not hide them. */
export function PriceChanges({ changes, total }: { changes: Figure[]; total: Omit<Figure, 'look'> }) {
  const sorted = changes.toSorted((a, b) => Number(b.look === 'problem') - Number(a.look === 'problem'));
  return (
    <Figures
      title={t('At this customer’s prices today')}
      figures={[
        ...sorted.slice(0, MOST_LISTED),
        changes.length > MOST_LISTED && {
          name: t('and {count, plural, one {# more change} other {# more changes}}', {
            count: changes.length - MOST_LISTED,
          }),
          value: '',
        },
        changes.length === 0 && { name: t('No price differs.'), value: '' },
        { ...total, look: 'sum' },
      ]}
    />
  );
}
