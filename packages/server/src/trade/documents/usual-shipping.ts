import type { PackingList } from '@varia/core/contract/packing-lists.ts';
import type { Order } from '@varia/core/contract/saved-orders.ts';
import { customerBlock } from '@varia/core/trade/orders/changes.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { updateRecord } from '../../platform/records/edit.ts';
import { loadRecord } from '../../platform/records/rows.ts';
import { customerLookup } from '../../pricing/customers/customer-lookup.ts';

/* The consignee, the notify party and the marks go from a customer to their packing list, and back when they are changed there. */

const FIELDS = ['consignee', 'notifyParty', 'shippingMarks'] as const;
type Shipping = Pick<PackingList, (typeof FIELDS)[number]>;

/** Marks usually name the buyer's order, which is another one each time. */
const REFERENCE = '{reference}';

/** The marks as they are printed for these goods. One list can ship several orders, so it keeps the placeholder. */
export function marksFor(
  { shippingMarks }: Pick<Shipping, 'shippingMarks'>,
  goods: readonly { buyerOrder: string }[],
) {
  const references = new Set(goods.map(({ buyerOrder }) => buyerOrder).filter(Boolean));
  return shippingMarks.split(REFERENCE).join([...references].join(', '));
}

export async function usualShipping(queries: Queries, order: Order): Promise<Shipping> {
  const usual = await queries
    .selectFrom('customer')
    .select(FIELDS)
    .where('id', '=', order.customerId)
    .executeTakeFirstOrThrow();
  return {
    consignee: usual.consignee || customerBlock(order),
    notifyParty: usual.notifyParty,
    shippingMarks: usual.shippingMarks,
  };
}

function withoutReference(marks: string, { reference }: Order): string {
  const escaped = reference.replace(
    /[^\p{L}\p{N} ]/gu,
    (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`,
  );
  return reference.length < 3
    ? marks
    : marks.replace(new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'gu'), REFERENCE);
}

export async function rememberShipping(
  write: Write,
  order: Order,
  list: Shipping,
  before: Shipping | null,
): Promise<void> {
  const usual = await usualShipping(write.queries, order);
  const changed = FIELDS.filter(
    (field) => list[field] !== usual[field] && list[field] !== (before?.[field] ?? ''),
  );
  if (changed.length === 0) return;
  const remembered = {
    consignee: list.consignee === customerBlock(order) ? '' : list.consignee,
    notifyParty: list.notifyParty,
    shippingMarks: withoutReference(list.shippingMarks, order),
  };
  const customer = await loadRecord(write.queries, customerLookup, order.customerId);
  await updateRecord(
    write,
    customerLookup,
    customer,
    Object.fromEntries(changed.map((field) => [field, remembered[field]])),
  );
}
