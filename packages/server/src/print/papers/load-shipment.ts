import type { PackingList } from '@varia/core/api/endpoints/packing-lists.ts';
import { type Wording, wordsIn } from '@varia/core/print/words.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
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
  // Lines that version 1 saved have no origin, and take their product's.
  const origins = await selectInBatches(
    list.lines.flatMap(({ variationId, origin }) => (origin === undefined && variationId) || []),
    (ids) =>
      queries
        .selectFrom('variation')
        .innerJoin('product', 'product.id', 'productId')
        .select(['variation.id', 'countryOfOrigin'])
        .where('variation.id', 'in', ids),
  ).then(byId);
  const lines = list.lines.map((line) => ({
    ...line,
    origin: line.origin ?? origins.get(line.variationId ?? '')?.countryOfOrigin ?? '',
  }));
  return {
    list: { ...list, lines },
    say: wordsIn(order ? (await loadBuyer(queries, order)).languageCode : 'en'),
  };
}
