import type { closeOrder } from '@varia/core/contract/orders.ts';
import { type Order, orders } from '@varia/core/contract/saved-orders.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { formatMoney } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { orderedGoods, remainingOf } from '@varia/core/trade/orders/fulfilment.ts';
import { isAllBilled, unbilledCharges, uncreditedDeposit } from '@varia/core/trade/orders/invoice.ts';
import { refuseIfStale } from '../../platform/changes/stale.ts';
import type { Write } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { askFirst, conflict, questionOn } from '../../platform/errors/refusals.ts';
import { loadBills } from '../documents/stored-invoices.ts';
import { setOnOrder } from './change-rules.ts';
import { loadOrder, loadPacked } from './stored.ts';
import { recordSales } from './record-sales.ts';

async function progressOf(queries: Queries, { id, lines, closedOn }: Order): Promise<Order['progress']> {
  if (closedOn) return 'closed';
  const shipped = (await loadPacked(queries, id)).filter(({ shippedOn }) => shippedOn !== null);
  if (shipped.length === 0) return 'open';
  return orderedGoods(lines, shipped).every((goods) => remainingOf(goods) === 0) ? 'shipped' : 'partShipped';
}

/** After its lines or its packing lists have changed. Nobody has edited it, so its version stays. */
export async function followProgress(write: Write, order: Order): Promise<void> {
  const closedOn = order.stage === 'confirmed' ? order.closedOn : null;
  const progress = await progressOf(write.queries, { ...order, closedOn });
  if (progress !== order.progress) await setOnOrder(write, order, { progress, closedOn });
  await recordSales(write.queries, { ...order, progress });
}

export function refuseUnlessConfirmed({ name, stage }: Order): void {
  if (stage !== 'confirmed')
    throw conflict(
      'not_confirmed',
      stage === 'quote'
        ? t('{name} is a quote. Confirm it first.', { name })
        : t('{name} is cancelled. Confirm it first.', { name }),
    );
}

export async function close(
  write: Write,
  { id, version, acknowledge }: ParsedInputOf<typeof closeOrder>,
): Promise<Order> {
  const { queries } = write;
  const order = await loadOrder(queries, id);
  const { name, lines, currency } = order;
  refuseUnlessConfirmed(order);
  if (order.closedOn) return order;
  await refuseIfStale(
    write,
    { entity: 'savedOrder', fields: orders.fields },
    order,
    version ?? order.version,
  );
  if (order.progress === 'shipped')
    throw conflict('nothing_remains', t('All of {name} has been shipped.', { name }));

  const bills = await loadBills(queries, { orderId: id });
  const hasLastInvoice =
    bills.length > 0 && isAllBilled({ ...order, closedOn: today() }, bills, await loadPacked(queries, id));
  const left = [
    ...unbilledCharges(order, bills),
    { name: t('Deposit'), unbilled: uncreditedDeposit(order, bills) },
  ];
  const lost = left.filter(({ unbilled }) => hasLastInvoice && unbilled.gt(0));
  const sentences = lost.map((charge) =>
    t('{name}: {amount} has not been invoiced, and no goods remain whose invoice could have it.', {
      name: charge.name,
      amount: formatMoney(charge.unbilled.toFixed(lines[0]?.currencyDigits), currency),
    }),
  );
  askFirst(questionOn('unbilled', sentences), acknowledge);
  await recordSales(queries, { ...order, progress: 'closed' });
  return setOnOrder(write, order, { closedOn: today(), progress: 'closed', version: order.version + 1 });
}

export async function reopen(write: Write, { id }: { id: number }): Promise<Order> {
  const order = await loadOrder(write.queries, id);
  if (!order.closedOn) return order;
  const progress = await progressOf(write.queries, { ...order, closedOn: null });
  await recordSales(write.queries, { ...order, progress });
  return setOnOrder(write, order, { closedOn: null, progress, version: order.version + 1 });
}
