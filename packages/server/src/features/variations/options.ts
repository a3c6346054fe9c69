import type { VariationOption } from '@varia/core/catalogue/variation.ts';
import { amountFromMillionths, measureFromMillionths } from '@varia/core/money/millionths.ts';
import type { Queries } from '../../db/dialect.ts';
import { mustGet } from '../../db/rows.ts';
import { imageOrNull } from '../images/addresses.ts';
import { loadCurrencyDigits } from '../lookups/store.ts';
import { loadValues, valueIdsOf } from './values.ts';

/** The columns that an option is made of. Costs are not among them. */
export function selectOptions(queries: Queries) {
  return queries
    .selectFrom('variation')
    .leftJoin('image', 'image.id', 'variation.imageId')
    .select(['variation.id', 'productId', 'sku', 'barcode', 'erpId', 'valueIds', 'price', 'currency'])
    .select(['lengthCm', 'widthCm', 'heightCm', 'netWeightKg', 'image.fileName as imageName']);
}

export type OptionRow = Awaited<ReturnType<ReturnType<typeof selectOptions>['execute']>>[number];

function sizeOf({ lengthCm, widthCm, heightCm }: OptionRow): VariationOption['size'] {
  if (lengthCm === null || widthCm === null || heightCm === null) return null;
  return {
    lengthCm: measureFromMillionths(lengthCm),
    widthCm: measureFromMillionths(widthCm),
    heightCm: measureFromMillionths(heightCm),
  };
}

/** Loads what the rows refer to, once for all of them, and returns the functions that present them. */
export async function presenterFor(queries: Queries, rows: readonly OptionRow[]) {
  const values = await loadValues(queries, rows);
  const digits = await loadCurrencyDigits(queries);

  const amount = (millionths: number | null, currency: string) =>
    millionths === null ? null : amountFromMillionths(millionths, mustGet(digits, currency));

  function option(row: OptionRow, product: { name: string; unit: string }): VariationOption {
    const valueIds = valueIdsOf(row);
    const own = valueIds.map((id) => mustGet(values, id));
    return {
      id: row.id,
      sku: row.sku,
      barcode: row.barcode,
      erpId: row.erpId,
      name: [product.name, ...own.map(({ name }) => name)].join(', '),
      options: Object.fromEntries(own.map(({ typeName, name }) => [typeName, name])),
      valueIds,
      price: amount(row.price, row.currency),
      currency: row.currency,
      currencyDigits: mustGet(digits, row.currency),
      unit: product.unit,
      size: sizeOf(row),
      netWeightKg: row.netWeightKg === null ? null : measureFromMillionths(row.netWeightKg),
      image: imageOrNull(row.imageName),
    };
  }

  return { values, amount, option };
}
