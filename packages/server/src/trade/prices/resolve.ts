import { resolvePrices } from '@varia/core/contract/prices.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { lineTotal } from '@varia/core/platform/money/money.ts';
import { decimalsProblem } from '@varia/core/platform/money/quantities.ts';
import type { FieldErrors } from '@varia/core/platform/validation/rules.ts';
import { priceAt } from '@varia/core/pricing/line-price.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import type { Scope } from '../../pricing/variation-lists/scope.ts';
import { findPickable } from '../bundles/options.ts';

export async function resolveLines(
  queries: Queries,
  lines: ParsedInputOf<typeof resolvePrices>['lines'],
  scope: Scope,
): Promise<OutputOf<typeof resolvePrices>> {
  const { options } = await findPickable(
    queries,
    lines.map(({ sku }) => ({ sku })),
    scope,
  );
  const errors: FieldErrors = {};
  const priced = lines.flatMap(({ sku, quantity }, index) => {
    const option = options[index];
    const problem = option && decimalsProblem(quantity, option);
    if (!option) errors[`lines.${index}.sku`] = t('{sku} is not on offer', { sku });
    if (problem) errors[`lines.${index}.quantity`] = problem;
    if (!option) return [];
    const line = { ...priceAt(option, quantity), quantity };
    return { sku: option.sku, quantity, price: line.price, currency: line.currency, amount: lineTotal(line) };
  });
  if (Object.keys(errors).length > 0) throw invalidInput(errors);
  return { lines: priced };
}
