import type { Design, OutlineEntry } from '@varia/core/api/endpoints/catalogues.ts';

/** Only what an outline depends on, so that typing a greeting or moving a product asks for no new one. */
export const outlineInput = ({
  template,
  productIds,
  leftOutIds,
  customerId,
  languageId,
  currency,
  showsPrices,
}: Design) => ({
  template,
  productIds: productIds.toSorted((a, b) => a - b),
  leftOutIds,
  customerId,
  languageId,
  currency,
  showsPrices,
});

export const withheldLabels: Record<NonNullable<OutlineEntry['withheld']>, string> = {
  exclusive: 'Another customer’s exclusive',
  notActive: 'Not active',
  noVariations: 'No variation left',
};
