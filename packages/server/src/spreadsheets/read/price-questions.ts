import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { isSignOf } from '@varia/core/platform/money/currency-signs.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { CatalogueRows } from '../../catalogue/plan/rows.ts';

/** `Price (¥)` could be yen or yuan, but is no dollars. */
export function askAboutSign({ columns }: FileDescription, currency: string, problems: Problems): void {
  if (columns.some(({ target }) => target === 'Currency')) return;
  for (const { name } of columns.filter(({ target }) => target === 'Price' || target === 'Cost')) {
    const [sign = ''] = /\p{Sc}/u.exec(name.normalize('NFKC')) ?? [];
    if (!isSignOf(currency, sign))
      problems.errors.push({
        code: 'choose_currency',
        column: name,
        message: t('"{name}" is not in {currency}. Which currency is it in?', { name, currency }),
        flags: 'Say so with --currency.',
      });
  }
}

export function askAboutSupplier(
  { supplier, currency, priceIs }: ImportChoices,
  { products }: CatalogueRows,
  problems: Problems,
): void {
  if (supplier === undefined) return;
  const variations = products.flatMap((product) => product.variations);
  const isPriceUnused = priceIs === 'cost' && variations.some(({ cost }) => cost !== undefined);
  if (priceIs === undefined && variations.some(({ price }) => price !== undefined))
    problems.errors.push({
      code: 'choose_price_is',
      message: t('Is the price in this sheet our cost, or what we sell at?'),
      flags: 'Say so with --price-is cost or --price-is price.',
    });
  if (
    currency === undefined &&
    variations.some(
      (row) => (row.price && !row.currency && !isPriceUnused) || (row.cost && !row.costCurrency),
    )
  )
    problems.errors.push({
      code: 'choose_currency',
      message: t('Which currency are the supplier’s prices in?'),
      flags: 'Say so with --currency.',
    });
}
