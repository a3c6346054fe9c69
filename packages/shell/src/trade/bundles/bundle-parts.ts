import type { bundles } from '@varia/core/contract/bundles.ts';
import { addQuantity, type List } from '@varia/core/picking/selection/lists.ts';
import type { DraftOf, RowOf } from '@varia/core/platform/api/resource.ts';
import type { RecordForm } from '../../platform/form/use-record-form.ts';

export type BundleForm = RecordForm<RowOf<typeof bundles>, DraftOf<typeof bundles>>;

export const partsOf = (list: List) => list.map(({ id, quantity }) => ({ id, quantity }));

/** A bundle that was ticked into another counts as its parts. Their other fields follow when the list is checked. */
export function flattened(list: List): List {
  return list.reduce<List>(
    (sum, { parts, ...line }) =>
      (parts ?? [{ quantity: 1 }]).reduce(
        (all, each) => addQuantity(all, { ...line, ...each }, each.quantity * line.quantity),
        sum,
      ),
    [],
  );
}

/** Parts that are all in one currency need no exchange rate in it. */
export function sharedCurrencyOf(list: List): { currency?: string } {
  const [currency, other] = new Set(list.map((line) => line.currency));
  return currency && !other ? { currency } : {};
}
