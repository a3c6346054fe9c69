import type { VariationOption } from '@varia/core/catalogue/variation.ts';
import { amountFromMillionths, measureFromMillionths } from '@varia/core/money/millionths.ts';
import type { Queries } from '../../db/dialect.ts';
import { mustGet } from '../../db/rows.ts';
import { everyone, pricerFor, type Audience } from '../customers/audience.ts';
import { imageOrNull } from '../images/addresses.ts';
import { loadCurrencies } from '../lookups/store.ts';
import { packingOf } from './records.ts';
import { loadValues, translateValues, valueIdsOf } from './values.ts';

/** The columns that an option is made of. Costs are not among them. */
export function selectOptions(queries: Queries) {
  return queries
    .selectFrom('variation')
    .leftJoin('image', 'image.id', 'variation.imageId')
    .select(['variation.id', 'productId', 'sku', 'barcode', 'erpId', 'valueIds', 'price', 'currency'])
    .select(['lengthCm', 'widthCm', 'heightCm', 'netWeightKg', 'packing', 'image.fileName as imageName']);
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
export async function presenterFor(
  queries: Queries,
  rows: readonly OptionRow[],
  audience: Audience = everyone,
) {
  const values = await translateValues(queries, audience.languageId, await loadValues(queries, rows));
  const currencies = await loadCurrencies(queries);
  const priceOf = await pricerFor(queries, audience, currencies, rows);

  const amount = (millionths: number | null, currency: string) =>
    millionths === null ? null : amountFromMillionths(millionths, mustGet(currencies, currency).digits);

  function option(
    row: OptionRow,
    product: Pick<VariationOption, 'name' | 'unit' | 'minimumOrderQuantity'>,
  ): VariationOption {
    const valueIds = valueIdsOf(row);
    const own = valueIds.map((id) => mustGet(values, id));
    const price = priceOf(row);
    return {
      id: row.id,
      sku: row.sku,
      barcode: row.barcode,
      erpId: row.erpId,
      name: [product.name, ...own.map(({ name }) => name)].join(', '),
      options: Object.fromEntries(own.map(({ typeName, name }) => [typeName, name])),
      valueIds,
      price: price.amount,
      currency: price.currency.code,
      currencyDigits: price.currency.digits,
      unit: product.unit,
      minimumOrderQuantity: product.minimumOrderQuantity,
      packing: packingOf(row),
      size: sizeOf(row),
      netWeightKg: row.netWeightKg === null ? null : measureFromMillionths(row.netWeightKg),
      image: imageOrNull(row.imageName),
    };
  }

  return { values, amount, option };
}
