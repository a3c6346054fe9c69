import { flagsOf, pricedLine, type Flags, type Lists } from '../selection/lists.ts';

export interface OrderLine extends Flags {
  kind: 'variation';
  id: string;
  sku: string;
  erpId: string | null;
  name: string;
  options: Record<string, string>;
  quantity: number;
  unit: string;
  price: string | null;
  currency: string;
  /** Null for a variation without packing data. */
  packing: null;
  meta?: unknown;
  /** A restored line whose variation has left the catalogue. */
  unavailable?: true;
}

/** A line of the host's `setOrder` that the picker did not take. It remains the host's. */
export interface UnknownLine {
  line: unknown;
  reason: 'unknown' | 'repeated' | 'invalid';
  message: string;
}

export interface SelectedOrder {
  type: 'selectedOrder';
  version: 1;
  contextId: string | null;
  reason: 'user' | 'host';
  data: OrderLine[];
  /** Present only when there are any. */
  unknownLines?: UnknownLine[];
}

/** Everything that the picker posts to its parent. */
export type PickerMessage =
  | SelectedOrder
  | { type: 'pickerReady'; version: 1; contextId: string | null }
  | { type: 'pickerError'; version: 1; contextId: string | null; code: 'invalid_order'; message: string };

/** The order as hosts get it. Fields are named one by one so that the product link never slips in. */
export function orderLines(lists: Lists): OrderLine[] {
  return lists.order.map((line) => {
    const { id, sku, erpId, name, options, unit } = line;
    const { price, currency, quantity } = pricedLine(line);
    const posted: OrderLine = {
      kind: 'variation',
      id,
      sku,
      erpId,
      name,
      options,
      quantity,
      unit,
      price,
      currency,
      packing: null,
      ...flagsOf(lists, id),
    };
    if (line.meta !== undefined) posted.meta = line.meta;
    if (line.isGone) posted.unavailable = true;
    return posted;
  });
}
