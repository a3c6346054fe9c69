import type { Order } from '@varia/core/contract/saved-orders.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { orderedGoods, type PackedLine } from '@varia/core/trade/orders/fulfilment.ts';
import type { SavedLine } from '@varia/core/trade/orders/line.ts';
import { orderTotals } from '@varia/core/trade/orders/totals.ts';
import { Big } from 'big.js';
import { insertAll } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadRates } from './record-costs.ts';
import { loadOrder, loadPacked } from './stored.ts';
import { loadSetting, saveSetting } from '../../platform/db/settings.ts';

/* Keeps what each line of a confirmed order sold for and cost, so that Sales has only to add. */

/** A product without a category, and a custom line, count under this id. */
export const NONE = 0;
const DECIMALS = 10;
const RATES_AT_REBASE = 'ratesAtRebase';

/** The share of a line that these cartons hold. A bundle's parts weigh as they do on an invoice. */
function shareIn(line: SavedLine, packed: readonly PackedLine[]): number {
  const goods = orderedGoods([line], packed).map(({ item, ordered, packed: done }) => ({
    weight: ordered * (('worth' in item && item.worth) || 1),
    share: Math.min(1, done / ordered),
  }));
  const sumOf = (figures: number[]) => figures.reduce((sum, figure) => sum + figure, 0);
  return sumOf(goods.map(({ weight, share }) => weight * share)) / sumOf(goods.map(({ weight }) => weight));
}

type Rates = Awaited<ReturnType<typeof loadRates>>;

/**
 * By the rate of the line's confirmation. If the base currency has changed since, the order's own rates lead to today's,
 * or else those of the day of that change.
 */
function rateOf(line: SavedLine, terms: Order['terms'], base: Rates): Big | null {
  if (line.currency === base.baseCurrency) return new Big(1);
  const { baseCurrency, rate } = line.recorded ?? { ...terms, rate: terms.rates[line.currency] };
  if (!rate) return null;
  if (baseCurrency === base.baseCurrency) return new Big(rate);
  const then = baseCurrency === terms.baseCurrency ? terms.rates[base.baseCurrency] : undefined;
  const now = base.rates[baseCurrency];
  if (then) return new Big(rate).div(then);
  return now ? new Big(rate).times(now) : null;
}

function soldLinesOf(order: Order, packed: (PackedLine & { shippedOn: string | null })[], rates: Rates) {
  const { goods, discount } = orderTotals(order.lines, { ...order, charges: [] });
  const whole = new Big(goods[0]?.amount ?? 0);
  const kept = discount && whole.gt(0) ? whole.minus(discount).div(whole) : 1;
  const packedOf = groupBy(packed, ({ orderLineId }) => orderLineId);
  return order.lines.map((line) => {
    const { lineId = 0 } = line;
    const own = packedOf.get(lineId) ?? [];
    const left = own.filter(({ shippedOn }) => shippedOn !== null);
    const share = order.progress === 'closed' ? shareIn(line, own) : 1;
    const shipped = order.progress === 'shipped' ? 1 : shareIn(line, left);
    const rate = rateOf(line, order.terms, rates);
    const worth = (amount: string | null | undefined, factor: Big | number, part: number) =>
      rate && typeof amount === 'string'
        ? rate.times(amount).times(factor).times(part).toFixed(DECIMALS, Big.roundHalfUp)
        : null;
    return {
      orderId: order.id,
      lineId,
      productId: line.isCustom ? NONE : line.product.id,
      share,
      amount: worth(lineTotal(line), kept, share),
      unshipped: worth(lineTotal(line), kept, share - shipped),
      goodsCost: line.recorded ? worth(line.cost, line.quantity, share) : null,
      fullCost: worth(line.recorded?.fullCost, line.quantity, share),
    };
  });
}

/** Call it after any change to an order's stage, lines or progress, or to its packing lists. */
export async function recordSales(queries: Queries, order: Order): Promise<void> {
  await queries.deleteFrom('soldLine').where('orderId', '=', order.id).execute();
  if (order.stage !== 'confirmed') return;
  const packed = ['partShipped', 'closed'].includes(order.progress)
    ? await loadPacked(queries, order.id)
    : [];
  const { baseCurrency, rates } = await loadRates(queries);
  const atRebase = await loadSetting<Rates['rates']>(queries, RATES_AT_REBASE);
  const lines = soldLinesOf(order, packed, { baseCurrency, rates: atRebase ?? rates });
  await insertAll(
    queries,
    'soldLine',
    lines.filter(({ share }) => share > 0),
  );
}

/** For another base currency. */
export async function recordAllSales(queries: Queries): Promise<void> {
  await saveSetting(queries, RATES_AT_REBASE, (await loadRates(queries)).rates);
  const sold = await queries.selectFrom('savedOrder').select('id').where('stage', '=', 'confirmed').execute();
  for (const { id } of sold) await recordSales(queries, await loadOrder(queries, id));
}
