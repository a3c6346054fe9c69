import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { plainAmount } from '@varia/core/platform/money/millionths.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { orderLineOf, pricedForQuantity } from '@varia/core/trade/orders/prices.ts';
import { notPermitted } from '../../platform/changes/permitted.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import { findPickable } from '../bundles/options.ts';
import { type OrderBuyer, scopeFor } from './whole-lines.ts';

/** What is sold, and all that its price is now or at another quantity. */
const offerOf = ({ sku, erpId, barcode, parts = [], price, priceSource, currency, breaks }: SavedLine) => [
  sku,
  erpId,
  barcode,
  parts.map(({ id, quantity }) => [id, quantity]),
  price && plainAmount(price),
  priceSource,
  currency,
  breaks,
];

/** For a user who may not edit prices: each line must be priced as the order had it, or as the catalogue has it today. */
export async function refuseOwnPrices(
  queries: Queries,
  lines: readonly SavedLine[],
  buyer: OrderBuyer,
  before: readonly SavedLine[],
): Promise<void> {
  const stored = groupBy(before, ({ id }) => id);
  const others = lines.filter(
    (line) =>
      !stored
        .get(line.id)
        ?.some((was) => isDeepStrictEqual(offerOf(pricedForQuantity(was, line.quantity)), offerOf(line))),
  );
  if (others.length === 0) return;
  const { options } = await findPickable(
    queries,
    others.map(({ id }) => ({ id })),
    await scopeFor(queries, buyer),
  );
  const own = others.filter((line, index) => {
    const option = options[index];
    return !option || !isDeepStrictEqual(offerOf(orderLineOf(option, line.quantity)), offerOf(line));
  });
  if (own.length > 0)
    throw notPermitted('editsPrices', (permission) =>
      t(
        'The price of {names} is not the catalogue’s of today. Choose “Update prices”. Any other price needs the permission {permission}.',
        { names: someOf(own.map(({ sku }) => sku)), permission },
      ),
    );
}
