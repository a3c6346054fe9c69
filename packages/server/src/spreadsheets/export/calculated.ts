import type { Costing } from '@varia/core/catalogue/costs/piece-costs.ts';
import type { VariationFields } from '@varia/core/catalogue/product-fields.ts';
import { toDecimals } from '@varia/core/platform/formats/numbers.ts';
import { calculatedFields } from '@varia/core/spreadsheets/fields.ts';

/** A figure that an export has for reading only. */
export function calculatedCell(
  field: (typeof calculatedFields)[number],
  variation: VariationFields,
  costing: Costing,
): number | null {
  const isMargin = field === 'Calculated margin %';
  const figure = isMargin ? costing.marginOf(variation) : costing.packingCost(variation, variation.currency);
  return typeof figure === 'string' ? null : Number(toDecimals(figure, isMargin ? 1 : 4));
}
