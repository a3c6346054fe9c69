import * as v from 'valibot';
import type { VariationReference } from '../../contract/variation-lists.ts';
import { formatNumber } from '../../platform/formats/numbers.ts';
import { t } from '../../platform/i18n/translate.ts';
import { limits } from '../../platform/limits.ts';
import { AmountSchema, CurrencyCodeSchema } from '../../platform/money/money.ts';
import { decimalsProblem } from '../../platform/money/quantities.ts';
import { validate } from '../../platform/validation/rules.ts';
import { hasPrice, priceAt, PriceSourceSchema } from '../../pricing/line-price.ts';
import { lineOf, type HeldOption, type Line, type List } from '../selection/lists.ts';
import type { UnknownLine } from './public-types.ts';

// ERPs keep ids, quantities and prices now as numbers and now as text, and have null or false for "none".
const textOrNumber = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim());
const none = v.pipe(
  v.literal(false),
  v.transform(() => ''),
);
// A float's noise, and a DECIMAL column's zeros.
const withoutNoise = (given: string | number) =>
  typeof given === 'number' ? String(Number(given.toFixed(6))) : given.trim();
const identifier = v.pipe(
  v.nullish(v.union([textOrNumber, none], 'Expected text or a number')),
  v.transform((text) => text || undefined),
);

const HostLineSchema = v.pipe(
  v.object(
    {
      id: v.optional(identifier),
      sku: v.optional(identifier),
      erpId: v.optional(identifier),
      // The rest is judged once its unit is known.
      quantity: v.pipe(
        v.union([v.string(), v.number()]),
        v.transform(withoutNoise),
        v.regex(/^-?\d+(\.\d*)?$/, 'Enter a whole number'),
        v.transform(Number),
        v.gtValue(0, 'Enter 1 or more'),
        v.maxValue(limits.quantity, `Enter at most ${formatNumber(limits.quantity)}`),
      ),
      price: v.nullish(
        v.pipe(
          v.union([v.string(), v.number()], 'Expected text or a number'),
          v.transform(withoutNoise),
          AmountSchema,
        ),
      ),
      priceSource: v.nullish(PriceSourceSchema),
      currency: v.nullish(v.pipe(v.string(), v.trim(), v.toUpperCase(), CurrencyCodeSchema)),
      meta: v.optional(v.unknown()),
    },
    'Expected an object',
  ),
  v.check((line) => Boolean(line.id ?? line.sku ?? line.erpId), 'Give a sku, an id or an erpId'),
);

/** How `asHostLines` marks a line that was not taken, so that it does not slip into the order the next time. */
const SetAsideSchema = v.object({
  setAside: v.object({
    line: v.unknown(),
    reason: v.picklist(['unknown', 'repeated', 'invalid', 'over_max']),
    message: v.string(),
  }),
});

export interface HostOrder {
  list: List;
  unknownLines: UnknownLine[];
}

function checkHostLines(given: readonly unknown[]) {
  const checked = given.map((line) => ({ line, result: validate(HostLineSchema, line) }));
  return { checked, valid: checked.flatMap(({ result }) => (result.valid ? [result.value] : [])) };
}

/** What to look up for the lines of a `setOrder`. */
export function hostReferences(given: readonly unknown[]): VariationReference[] {
  return checkHostLines(given).valid.map(({ id, sku, erpId }) => ({ id, sku, erpId }));
}

/**
 * Sorts the lines of a `setOrder` into the picker's order and the rest. Each ends up in exactly one. `found`
 * is the server's answer to their `hostReferences`.
 */
export function hostOrderOf(
  given: readonly unknown[],
  found: readonly (HeldOption | null)[],
  max = Infinity,
): HostOrder {
  const { checked, valid } = checkHostLines(given);
  const options = new Map(valid.map((value, index) => [value, found[index]]));

  const lines = new Map<string, Line>();
  const unknownLines: UnknownLine[] = [];
  for (const { line, result } of checked) {
    if (v.is(SetAsideSchema, line)) {
      unknownLines.push(line.setAside);
      continue;
    }
    if (!result.valid) {
      const problems = Object.entries(result.errors).map(([field, error]) =>
        field ? `${field}: ${error}` : error,
      );
      unknownLines.push({ line, reason: 'invalid', message: problems.join('; ') });
      continue;
    }
    const { quantity, price, priceSource, currency, meta } = result.value;
    const option = options.get(result.value);
    const problem = option && decimalsProblem(quantity, option);
    if (!option) unknownLines.push({ line, reason: 'unknown', message: t('Not in the catalogue') });
    else if (problem) unknownLines.push({ line, reason: 'invalid', message: `quantity: ${problem}` });
    else if (lines.has(option.id))
      unknownLines.push({ line, reason: 'repeated', message: t('Already on an earlier line') });
    else if (lines.size >= max)
      unknownLines.push({
        line,
        reason: 'over_max',
        message: t('Over the limit of {count, plural, one {# line} other {# lines}}', { count: max }),
      });
    else {
      // With its currency, so that it stays right when the picker is switched to another.
      const own = price ? { price, currency: currency ?? priceAt(option, quantity).currency } : undefined;
      const givenPrice = priceSource === 'catalogue' ? undefined : own;
      // The user is told if the catalogue no longer has the price that it once gave.
      const isOutdated = own && !givenPrice && !hasPrice(option, own.price);
      lines.set(option.id, { ...option, quantity, givenPrice, meta, ...(isOutdated && { pickedAt: own }) });
    }
  }
  return { list: [...lines.values()], unknownLines };
}

/** The reverse: the lines that would give this order again. */
export function asHostLines({ list, unknownLines }: HostOrder): unknown[] {
  return [
    ...list.map(({ id, sku, quantity, givenPrice, meta }) => ({ id, sku, quantity, ...givenPrice, meta })),
    ...unknownLines.map((setAside) => ({ setAside })),
  ];
}

/** A line that was unticked and ticked again gets back the price and `meta` that the host gave it. */
export function withHostTerms(list: List, given: List): List {
  if (given.length === 0) return list;
  const restored = list.map((line) => {
    const { givenPrice, meta } = lineOf(given, line.id) ?? line;
    return givenPrice === line.givenPrice && meta === line.meta ? line : { ...line, givenPrice, meta };
  });
  return restored.some((line, index) => line !== list[index]) ? restored : list;
}

/** What to call a host's line on screen. */
export function hostLineLabel(line: unknown): string {
  const named = v.safeParse(v.pick(HostLineSchema.pipe[0], ['id', 'sku', 'erpId']), line);
  return (
    (named.success && (named.output.sku ?? named.output.erpId ?? named.output.id)) ||
    t('A line without a SKU')
  );
}
