import { flagsOf, pricedLine, type Lists } from '../selection/lists.ts';
import type { ErrorCode, OrderLine, UnknownLine } from './public-types.ts';

export interface Failure {
  code: ErrorCode;
  message: string;
}

/** Everything that the picker posts to its parent, less the version and context that each message has. */
export type PickerMessage =
  /** `unknownLines` is present only when there are any. */
  | { type: 'selectedOrder'; reason: 'user' | 'host'; data: OrderLine[]; unknownLines?: UnknownLine[] }
  /** `bootId` is for the loader, which answers with a `connect` that names it. */
  | { type: 'pickerReady'; bootId?: number }
  | { type: 'pickerResize'; height: number }
  | ({ type: 'pickerError' } & Failure);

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
