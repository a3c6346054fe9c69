import * as v from 'valibot';
import { formatNumber, formatUngrouped } from '../../platform/formats/numbers.ts';
import {
  readingsOf,
  type DecimalMark,
  type Holds,
  type Reading,
} from '../../platform/formats/written-numbers.ts';
import { t } from '../../platform/i18n/translate.ts';
import { limits } from '../../platform/limits.ts';
import { decimalsProblem, type Counted } from '../../platform/money/quantities.ts';
import { nameKey } from '../../platform/search/fold.ts';
import { unitMeant } from '../../platform/money/unit-words.ts';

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

export const quantityHolds = ({ unit, unitDecimals }: Counted): Holds => ({ isWhole: !unitDecimals, unit });

const unitKey = (word: string) => unitMeant(word) ?? nameKey(word).replace(/s?\.?$/, '');

/** Pieces are no metres and no dozens, but people call a set or a pair a piece too. */
export const isItsUnit = (word: string, { unit = '', unitDecimals }: Counted) =>
  /^x?$/i.test(word) ||
  unitKey(word) === unitKey(unit) ||
  (!unitDecimals && !unitMeant(unit) && unitMeant(word) === 'pieces');

/** `readings` is there if the text is a quantity in two ways, and its writer has to say which. */
export type ReadQuantity = { quantity: number } | { problem: string; readings?: Reading[] };

/** A quantity as people write it, with or without its unit. */
export function readQuantity(text: string, counted: Counted, mark?: DecimalMark): ReadQuantity {
  const readings = readingsOf(text, quantityHolds(counted), mark);
  const [reading, other] = readings;
  if (!reading) return { problem: counted.unitDecimals ? t('Enter a number') : t('Enter a whole number') };
  if (!isItsUnit(reading.sign, counted))
    return { problem: t('It is counted in {unit}', { unit: counted.unit }) };
  if (other)
    return {
      problem: t('This can be {smaller} or {larger}', {
        smaller: formatUngrouped(reading.decimal),
        larger: other.decimal,
      }),
      readings,
    };
  const quantity = Number(reading.decimal);
  const problem = quantityProblem(quantity, counted);
  return problem ? { problem } : { quantity };
}
