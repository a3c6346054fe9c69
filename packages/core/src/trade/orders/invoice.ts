import { Big } from 'big.js';
import { groupBy } from '../../platform/collections/group-by.ts';
import { formatAmounts } from '../../platform/formats/numbers.ts';
import { t } from '../../platform/i18n/translate.ts';
import { withDigits } from '../../platform/money/millionths.ts';
import { lineTotal, totalsOf } from '../../platform/money/money.ts';
import { exactQuantity } from '../../platform/money/quantities.ts';
import { roundedUnitPrice } from '../../pricing/customer-price.ts';
import { allocatePacked, type OrderedGoods, type PackedLine, wholeOf } from './fulfilment.ts';
import type { SavedLine } from './line.ts';
import { adjusted, type Adjustments, leadingLine, type OrderTotals, orderTotals } from './totals.ts';

/*
 * What one shipment of an order is worth. Whatever is shared between shipments is rounded as a running total, and each
 * shipment gets the step from the one before. The steps then add up to the order's own figure, to the cent.
 */

export interface InvoiceLine {
  line: SavedLine;
  /** Set for a part that ships without the rest of its bundle. */
  part?: OrderedGoods['item'];
  quantity: number;
  price: string;
  amount: string;
}

/** The order's goods, each with what had been packed before this shipment as well. */
type Shipped = OrderedGoods & { before: number };

const roundTo = (amount: Big, digits: number) => amount.round(digits, Big.roundHalfUp);

/** What each part of one bundle comes to. Together that is the bundle's price. */
function partPrices({ parts = [], currencyDigits }: SavedLine, price: string): Big[] {
  const isKnown = parts.every(({ worth }) => worth !== undefined) && parts.some(({ worth }) => worth);
  const weights = parts.map(({ worth = 1, quantity }) => new Big(isKnown ? worth : 1).times(quantity));
  const upTo = (count: number) => weights.slice(0, count).reduce((sum, each) => sum.plus(each), new Big(0));
  const reached = (count: number) =>
    count === parts.length
      ? new Big(price)
      : roundTo(upTo(count).times(price).div(upTo(parts.length)), currencyDigits);
  return parts.map((_, index) => reached(index + 1).minus(reached(index)));
}

/** Whole bundles stand at their price, and parts that go without the others at their share of it. */
function bundleLines(line: SavedLine, price: string, shipments: OrderedGoods[][]): InvoiceLine[] {
  const { currencyDigits: digits } = line;
  const steps = shipments.map((after, place) => {
    const own = after.map((goods, index) => ({
      ...goods,
      packed: exactQuantity(goods.packed - (shipments[place - 1]?.[index]?.packed ?? 0)),
    }));
    const sets = wholeOf(own);
    return { sets, loose: own.map(({ item, packed }) => exactQuantity(packed - sets * item.quantity)) };
  });
  const { sets = 0, loose = [] } = steps.at(-1) ?? {};
  const shares = partPrices(line, price);
  const parts = (line.parts ?? []).flatMap((part, index) => {
    const [quantity = 0, share = new Big(0)] = [loose[index], shares[index]];
    const soFar = steps.reduce((sum, step) => exactQuantity(sum + (step.loose[index] ?? 0)), 0);
    const worth = (count: number) => roundTo(share.times(count).div(part.quantity), digits);
    const amount = worth(soFar)
      .minus(worth(exactQuantity(soFar - quantity)))
      .toFixed(digits);
    const each = withDigits(roundedUnitPrice(share.div(part.quantity), digits + 2), digits);
    return quantity > 0 ? { line, part, quantity, price: each, amount } : [];
  });
  const amount = roundTo(new Big(price).times(sets), digits).toFixed(digits);
  return sets > 0 ? [{ line, quantity: sets, price, amount }, ...parts] : parts;
}

/** The share of the order's worth that has been shipped. What exceeds the order does not count. */
function shareShipped(goods: readonly Shipped[], moment: 'before' | 'packed'): Big {
  const worths = [...groupBy(goods, ({ line }) => line)].flatMap(([line, own]) => {
    const prices = line.parts ? partPrices(line, line.price ?? '0') : [new Big(line.price ?? 0)];
    return own.map((each, index) => ({ each, worth: prices[index]?.times(line.quantity) ?? new Big(0) }));
  });
  const isFree = worths.every(({ worth }) => worth.eq(0));
  let shipped = new Big(0);
  let all = new Big(0);
  for (const { each, worth } of worths) {
    const weight = isFree ? new Big(each.ordered) : worth;
    all = all.plus(weight);
    shipped = shipped.plus(
      each[moment] >= each.ordered ? weight : weight.times(each[moment]).div(each.ordered),
    );
  }
  return all.eq(0) ? all : shipped.div(all);
}

/**
 * The invoice for the last of these shipments, which are all that the order has had up to it, oldest first.
 * It gives the SKUs instead, if any of its lines has no price in the order.
 */
export function invoiceOf(
  order: Adjustments & { lines: readonly SavedLine[] },
  shipments: readonly (readonly PackedLine[])[],
): { lines: InvoiceLine[]; totals: OrderTotals } | { unpriced: string[] } {
  const states = shipments.map((_, place) =>
    allocatePacked(order.lines, shipments.slice(0, place + 1).flat()),
  );
  const now = states.at(-1);
  const earlier = states.at(-2);
  const goods = (now?.goods ?? []).map((each, index) => ({
    ...each,
    before: earlier?.goods[index]?.packed ?? 0,
  }));
  const own = goods.filter(({ packed, before }) => packed > before);
  const unpriced = [
    ...(now?.unordered.slice(earlier?.unordered.length ?? 0) ?? []),
    ...own.flatMap(({ line }) => (line.price === null ? line : [])),
  ].map(({ sku }) => sku);
  if (unpriced.length > 0) return { unpriced: [...new Set(unpriced)] };

  const byLine = states.map((state) => groupBy(state.goods, ({ line }) => line));
  const lines = [...groupBy(own, ({ line }) => line)].flatMap(([line, [first]]): InvoiceLine[] => {
    const price = line.price ?? '0';
    if (line.parts)
      return bundleLines(
        line,
        price,
        byLine.map((state) => state.get(line) ?? []),
      );
    const quantity = exactQuantity((first?.packed ?? 0) - (first?.before ?? 0));
    return [{ line, quantity, price, amount: lineTotal({ ...line, quantity }) ?? '0' }];
  });

  const whole = orderTotals(order.lines, order);
  const first = leadingLine(order.lines);
  const digits = first?.currencyDigits ?? 2;
  const from = shareShipped(goods, 'before');
  const to = shareShipped(goods, 'packed');
  const share = (amount: string) =>
    roundTo(to.times(amount), digits)
      .minus(roundTo(from.times(amount), digits))
      .toFixed(digits);
  const totals = adjusted(
    totalsOf(lines.map(({ line, amount }) => ({ ...line, price: amount, quantity: 1 }))),
    {
      discount: whole.discount && share(whole.discount),
      charges: whole.charges.map(({ name, amount }) => ({ name, amount: share(amount) })),
    },
    first,
  );
  return { lines, totals };
}

/** An invoice is made from the order as it stands, so these are the ones that an edit would put out of date. */
export function changedInvoices(
  before: Parameters<typeof invoiceOf>[0],
  after: Parameters<typeof invoiceOf>[0],
  lists: readonly { name: string; lines: readonly PackedLine[] }[],
): string[] {
  return lists.flatMap(({ name }, index) => {
    const shipments = lists.slice(0, index + 1).map(({ lines }) => lines);
    const [was, now] = [before, after].map((order) => {
      const invoice = invoiceOf(order, shipments);
      return 'totals' in invoice ? formatAmounts(invoice.totals.amounts) : '';
    });
    return was && now && was !== now
      ? t('The invoice of {name} goes from {was} to {now}. If it has been sent, send it again.', {
          name,
          was,
          now,
        })
      : [];
  });
}
