import { agreedKey, type customers } from '@varia/core/contract/lookups.ts';
import type { DraftOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { newKey } from '@varia/core/platform/validation/row-ids.ts';
import { shownInField } from '@varia/core/platform/validation/typed-numbers.ts';

export type AgreedDraft = DraftOf<typeof customers>['agreedPrices'][number];

/** These rows with others laid over them, and without the removed ones. New rows come first, where they are seen. */
export function withRows(
  all: AgreedDraft[],
  given: AgreedDraft[],
  removed: Omit<AgreedDraft, 'price'>[] = [],
): AgreedDraft[] {
  const newer = new Map(given.map((row) => [agreedKey(row), row]));
  const gone = new Set(removed.map(agreedKey));
  const known = new Set(all.map(agreedKey));
  return [
    ...given.filter((row) => !known.has(agreedKey(row))).map((row) => ({ ...row, id: newKey() })),
    ...all.flatMap((row) => {
      const replacement = newer.get(agreedKey(row));
      if (replacement) return { ...replacement, id: row.id };
      return gone.has(agreedKey(row)) ? [] : row;
    }),
  ];
}

export const agreedName = ({ sku, minQuantity }: AgreedDraft) =>
  minQuantity ? t('{sku} from {minQuantity}', { sku, minQuantity: shownInField(minQuantity, {}) }) : sku;
