import { labelOf } from '@varia/core/catalogue/field-labels.ts';
import { cartonTypes, partialCosts } from '@varia/core/contract/packing.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { isObject } from '../platform/changes/describe.ts';
import { notPermitted } from '../platform/changes/permitted.ts';

/* For a user who does not see costs. It stands around every call, so that a new one cannot forget it. Files leave costs out where they are made. */

/** The way to a cost, as history gives it. */
const COST_FIELD = /(^|\.)cost$/;

/** These calls would give a cost away, or let it be guessed. */
function asksForCosts(input: Record<string, unknown>): boolean {
  const filter = isObject(input.products) ? input.products : input;
  return (
    filter.marginBelow !== undefined ||
    input.document === 'purchasing' ||
    [cartonTypes, partialCosts].some(({ list }) => list.path === input.path)
  );
}

/** Refuses what asks for a cost or sets one. An empty cost is what they were shown, so it leaves the stored one as it is. */
export function refuseCosts(input: Record<string, unknown>): void {
  if (asksForCosts(input)) throw notPermitted('seesCosts');
  const variations = [
    input,
    ...[input.variations, input.items].flatMap((list) => (Array.isArray(list) ? list : [])),
  ];
  const lines = Array.isArray(input.lines) ? input.lines : [];
  if ([...variations, ...lines].some((each) => isObject(each) && typeof each.cost === 'string'))
    throw notPermitted('seesCosts', (permission) =>
      t('Setting a cost needs the permission {permission}.', { permission }),
    );
  for (const each of variations.filter(isObject)) {
    delete each.cost;
    delete each.costCurrency;
  }
}

export function withoutCosts(answer: unknown): unknown {
  if (Array.isArray(answer))
    return answer
      .filter((item) => !(isObject(item) && 'after' in item && COST_FIELD.test(String(item.field))))
      .map(withoutCosts);
  if (!isObject(answer)) return answer;
  const kept = Object.fromEntries(
    Object.entries(answer)
      .filter(([name]) => name !== 'costing')
      .map(([name, value]) => [name, withoutCosts(value)]),
  );
  // A variation type may be called "cost" too, so the fields beside it say what this is.
  if ('costCurrency' in kept || 'problems' in kept) Object.assign(kept, 'cost' in kept && { cost: null });
  if ('pricePerM2' in kept) kept.pricePerM2 = '';
  if ('basis' in kept && 'rate' in kept) kept.rate = '';
  return kept;
}

/** A stale save is refused with what has changed since, in the user's language. */
export function withoutCostsIn(error: unknown): unknown {
  if (!(error instanceof ApiError) || error.body.code !== 'stale') return error;
  const fields = Object.entries(error.body.fields ?? {}).filter(
    ([name]) => name.split(' › ').at(-1) !== labelOf('cost'),
  );
  return new ApiError(error.status, { ...error.body, fields: Object.fromEntries(fields) });
}
