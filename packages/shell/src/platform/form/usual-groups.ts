import { shownInField, type Entered } from '@varia/core/platform/validation/typed-numbers.ts';
import type { Group } from './merge-rules.ts';

/* The groups of fields that many kinds of record have. */

/** A number as its field shows it, with its unit or currency. It is empty if there is no number. */
export function withUnit(value: Entered, unit: string): string {
  const text = shownInField(value, { currency: unit });
  return text && `${text} ${unit}`.trim();
}

/** A number that stands alone, so that a clash names it as the user's language writes it. */
export const figure = <Field extends string>(
  field: Field,
  unit = '',
): Group<Partial<Record<Field, Entered>>> => ({
  fields: [field],
  describe: (value) => withUnit(value[field], unit),
});

export const money = <Amount extends string, Currency extends string>(
  amount: Amount,
  currency: Currency,
): Group<Record<Amount | Currency, Entered>> => ({
  fields: [amount, currency],
  describe: (value) => withUnit(value[amount], String(value[currency] ?? '')),
});

/** Somebody who turns a thing round swaps its sides, so they hold only together. */
export const sides = <Side extends string>(
  unit: string,
  ...fields: [Side, ...Side[]]
): Group<Record<Side, Entered>> => ({
  fields,
  describe: (value) => `${fields.map((field) => shownInField(value[field], {}) || '?').join(' × ')} ${unit}`,
});

export const tradeTerm: Group<{ tradeTerm: string; port: string }> = { fields: ['tradeTerm', 'port'] };
