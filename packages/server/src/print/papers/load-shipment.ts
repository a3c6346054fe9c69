import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import { type Wording, wordsIn } from '@varia/core/platform/papers/words.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';
import { packingListKind } from '../../trade/documents/packing-list-kind.ts';
import { loadDocument } from '../../trade/documents/store.ts';

/** A packing list, with the words of its order's customer. One without an order is in English. */
export async function loadShipment(
  queries: Queries,
  id: number,
): Promise<{ list: PackingList; say: Wording }> {
  const list = await loadDocument(queries, packingListKind, id);
  const order = await queries
    .selectFrom('savedOrder')
    .select('customerId')
    .where('id', '=', list.orderId ?? 0)
    .executeTakeFirst();
  return {
    list,
    say: wordsIn(order ? (await loadBuyer(queries, order)).languageCode : 'en'),
  };
}
