import { Big } from 'big.js';
import * as v from 'valibot';
import { formatNumber } from '../formats/numbers.ts';
import { msg, t } from '../i18n/translate.ts';
import { limits } from '../limits.ts';
import { CurrencyCodeSchema } from '../money/money.ts';
import { required } from './rules.ts';

/* The kinds of field that the API takes. A form checks its values with the same schemas. */

const withoutControls = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\t\n])\p{Cc}|[\u200b\ufeff]/gu, '')
    .normalize('NFC')
    .trim();
const atMost = (length: number) =>
  v.maxLength<string, number, () => string>(length, () =>
    t('Use at most {length} characters', { length: formatNumber(length) }),
  );

/** Text that is taken exactly as it is given, such as an id. */
export const textUpTo = (length: number = limits.nameLength) => v.pipe(v.string(), atMost(length));

/** A code to look for. One that is too long to exist is simply not found, unless it is absurdly long. */
export const SoughtSchema = textUpTo(limits.descriptionLength);

/** One line, which may be empty. */
export const ShortTextSchema = v.pipe(
  v.string(),
  v.transform((text) => withoutControls(text).replace(/\s+/g, ' ')),
  atMost(limits.nameLength),
);

export const NameSchema = v.pipe(ShortTextSchema, required<string>());

export const LongTextSchema = v.pipe(
  v.string(),
  v.transform(withoutControls),
  atMost(limits.descriptionLength),
);

/** Null, or text that is blank, means none. */
export function orNone<Input, Output>(schema: v.GenericSchema<Input, Output>) {
  const Blank = v.pipe(
    v.unknown(),
    v.transform(() => null),
  );
  const isBlank = (given: unknown) => given === null || (typeof given === 'string' && given.trim() === '');
  const lazy = v.lazy((given) => (isBlank(given) ? Blank : v.nullable(schema)));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `Blank` only ever sees text or null
  return lazy as v.GenericSchema<Input | null, Output | null>;
}

export const OptionalTextSchema = orNone(ShortTextSchema);

/** It may be empty. */
export const EmailSchema = v.pipe(
  ShortTextSchema,
  v.regex(/^([^\s@]+@[^\s@]+\.[^\s@]+)?$/, msg('Enter an address such as name@example.com')),
);

export const colourSuchAs = (example: string) =>
  v.pipe(
    textUpTo(),
    v.trim(),
    v.toLowerCase(),
    v.regex(/^#[\da-f]{6}$/, () => t('Enter a colour such as {example}', { example })),
  );

export const NOT_EXACT_MESSAGE = msg('Enter a number with a point for decimals, and no other separator');

interface Range {
  min?: number;
  /** The least value is itself refused. */
  isAboveMin?: boolean;
  max?: number;
  decimals?: number;
}

/** A JSON number, or a decimal string with a point. How people write numbers is the business of `written-numbers.ts`. */
export function decimal({ min = 0, isAboveMin = false, max = 999_999_999, decimals = 6 }: Range = {}) {
  return v.pipe(
    v.union([textUpTo(), v.pipe(v.number(), v.finite())], msg('Enter a number')),
    required<string | number>(),
    v.transform((given) => (typeof given === 'number' ? new Big(given).toFixed() : given.trim())),
    v.string(),
    v.regex(/\d/, msg('Enter a number')),
    v.regex(/^-?\d+(\.\d+)?$/, NOT_EXACT_MESSAGE),
    v.check(
      (text) => new Big(text).round(decimals).eq(text),
      () => (decimals === 0 ? t('Enter a whole number') : t('Use at most {decimals} decimals', { decimals })),
    ),
    v.check(
      (text) => (isAboveMin ? Number(text) > min : Number(text) >= min),
      () => (isAboveMin ? t('Enter more than {min}', { min }) : t('Enter {min} or more', { min })),
    ),
    v.check(
      (text) => Number(text) <= max,
      () => t('Enter at most {max}', { max: formatNumber(max) }),
    ),
  );
}

export const number = (range?: Range) => v.pipe(decimal(range), v.transform(Number), v.number());

export const wholeNumber = (min: number, max: number) => number({ min, max, decimals: 0 });

export const PriceSchema = decimal();
export const CentimetresSchema = number({ isAboveMin: true, max: 100_000 });
export const KilogramsSchema = number({ max: 1_000_000 });

export const DateSchema = v.pipe(
  textUpTo(),
  v.regex(/^\d{4}-\d\d-\d\d$/, msg('Enter a date such as 2026-12-25')),
  v.check((text) => new Date(text).toJSON()?.startsWith(text), msg('There is no such day')),
);

/** Refuses the second of two items that have the same key, at its own field. */
export function distinct<Item extends object>(
  field: keyof Item & string,
  keyOf: (item: Item) => unknown,
  message: string,
) {
  return v.rawCheck<Item[]>(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const seen = new Set();
    for (const [index, item] of dataset.value.entries()) {
      const step = { type: 'unknown', origin: 'value', input: item, value: item } as const;
      if (seen.size === seen.add(keyOf(item)).size)
        addIssue({
          message,
          path: [
            { ...step, key: index },
            { ...step, key: field },
          ],
        });
    }
  });
}

export const IdSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(2 ** 31 - 1));

export const TypedCurrencySchema = v.pipe(NameSchema, v.toUpperCase(), CurrencyCodeSchema);
