import type { Design, OutlineEntry } from '@varia/core/contract/catalogues.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';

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
  exclusive: t('Another customer’s exclusive'),
  notActive: t('Not active'),
  noVariations: t('No variation left'),
};

export const lackLabels = {
  photograph: t('No photograph'),
  price: t('No price'),
  'exchange rate': t('No exchange rate'),
  translation: t('No translation'),
};
