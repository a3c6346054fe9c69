import * as v from 'valibot';
import { formatNumber, ungrouped } from '../formats/numbers.ts';
import { t } from '../i18n/translate.ts';
import { limits } from '../limits.ts';
import { decimalsProblem, type Counted } from '../pricing/quantities.ts';

const WHOLE = t('Enter a whole number');

export function quantityProblem(quantity: number, counted: Counted): string | undefined {
  if (quantity > limits.quantity)
    return t('Enter at most {quantity}', { quantity: formatNumber(limits.quantity) });
  return (
    decimalsProblem(quantity, counted) ??
    (quantity > 0 ? undefined : counted.unitDecimals ? t('Enter more than 0') : t('Enter 1 or more'))
  );
}

/** Whatever the unit. */
export const QuantitySchema = v.pipe(
  v.number(),
  v.check((quantity) => !quantityProblem(quantity, { unitDecimals: limits.quantityDecimals })),
);

/**
 * A quantity as people type it. `12,0` and `12.00` are twelve. `1,000` is refused, since it is a thousand to some
 * and one to others. So is `1.250`, unless the unit has three decimals and the user has typed it themselves.
 */
export function readQuantity(
  given: string,
  counted: Counted,
  { isPasted = false } = {},
): { quantity: number } | { problem: string } {
  const text = ungrouped(given).replace(/^[.,](?=\d)/, '0.');
  const { unitDecimals = 0 } = counted;
  const mayHaveThree = unitDecimals === 3 && /^\d+[.,]\d{3}$/.test(text);
  if (/^[1-9]\d{0,2}([.,]\d{3})+$/.test(text) && !(mayHaveThree && !isPasted && text.includes('.')))
    return {
      problem: mayHaveThree
        ? t('Write {text} for thousands, or {text2}0 for decimals', {
            text: text.replace(/\D/, ''),
            text2: text,
          })
        : t('Leave out the separator'),
    };
  if (!/^-?\d+([.,]\d*)?$/.test(text)) return { problem: unitDecimals > 0 ? t('Enter a number') : t(WHOLE) };
  const quantity = Number(text.replace(',', '.'));
  const problem = quantityProblem(quantity, counted);
  return problem ? { problem } : { quantity };
}
