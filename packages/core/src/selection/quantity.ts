import * as v from 'valibot';
import { formatNumber, ungrouped } from '../formats/numbers.ts';
import { limits } from '../limits.ts';

const WHOLE = 'Enter a whole number';

export const QuantitySchema = v.pipe(
  v.number(WHOLE),
  v.integer(WHOLE),
  v.minValue(1, 'Enter 1 or more'),
  v.maxValue(limits.quantity, `Enter at most ${formatNumber(limits.quantity)}`),
);

/**
 * A quantity as people type it. `12,0` and `12.00` are twelve; `1,000` is refused, since it is a thousand
 * to some and one to others.
 */
export const TypedQuantitySchema = v.pipe(
  v.string(),
  v.transform(ungrouped),
  v.regex(/^(?!\d{1,3}([.,]\d{3})+$)/, 'Leave out the separator'),
  v.regex(/^-?\d+([.,]\d*)?$/, WHOLE),
  v.transform((text) => Number(text.replace(',', '.'))),
  QuantitySchema,
);
