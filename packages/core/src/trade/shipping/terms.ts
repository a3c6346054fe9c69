import * as v from 'valibot';
import { CostTablesSchema } from '../../catalogue/costs/tables.ts';
import type { Packing } from '../../catalogue/packing/packing.ts';
import { hasRate, restated } from '../../platform/money/exchange.ts';
import { ContainerSizeSchema } from './containers.ts';

/** All that a packing list's cost and its containers' gauges are worked out from. A saved list keeps its own. */
export const PackingTermsSchema = v.object({
  /** That of the cost. Rates are stated in it. */
  currency: v.string(),
  ...CostTablesSchema.entries,
  containerSizes: v.array(v.omit(ContainerSizeSchema, ['widthMm', 'heightMm', 'clearanceMm'])),
});
export type PackingTerms = v.InferOutput<typeof PackingTermsSchema>;

/** The saved terms, with today's for whatever they lack, such as the style of a line that is added later. */
export function completedTerms(saved: PackingTerms | undefined, today: PackingTerms): PackingTerms {
  if (!saved) return today;
  const joined = <Entry>(own: Entry[], others: Entry[], key: keyof Entry) => [
    ...own,
    ...others.filter((other) => !own.some((entry) => entry[key] === other[key])),
  ];
  // The base currency may be another one by now.
  const base = today.currencies.find(({ code }) => code === saved.currency) ?? { rate: null };
  const inSavedBase = today.currencies.map((currency) => ({ ...currency, ...restated(currency, base) }));
  return {
    currency: saved.currency,
    currencies: joined(saved.currencies.filter(hasRate), inSavedBase, 'code'),
    cartonTypes: joined(saved.cartonTypes, today.cartonTypes, 'id'),
    styles: joined(saved.styles, today.styles, 'id'),
    partialCosts: joined(saved.partialCosts, today.partialCosts, 'id'),
    containerSizes: joined(saved.containerSizes, today.containerSizes, 'name'),
  };
}

/** Only what these lines and containers use. */
export function termsInUse(
  terms: PackingTerms,
  {
    lines,
    containers,
  }: { lines: readonly { packing: Packing | null }[]; containers: readonly { type: string }[] },
): PackingTerms {
  const styleIds = new Set(lines.map(({ packing }) => packing?.styleId));
  const typeIds = new Set(lines.flatMap(({ packing }) => packing?.cartons.map(({ typeId }) => typeId) ?? []));
  const styles = terms.styles.filter(({ id }) => styleIds.has(id));
  return {
    ...terms,
    styles,
    cartonTypes: terms.cartonTypes.filter(({ id }) => typeIds.has(id)),
    partialCosts: terms.partialCosts.filter(({ id }) =>
      styles.some(({ partialCostIds }) => partialCostIds.includes(id)),
    ),
    containerSizes: terms.containerSizes.filter(({ name }) => containers.some(({ type }) => type === name)),
  };
}
