import { amountFromMillionths, measureFromMillionths } from '@varia/core/platform/money/millionths.ts';
import { shownOffer, type Buyer, type PriceRow } from '@varia/core/pricing/line-price.ts';
import type { VariationOption } from '@varia/core/pricing/variation.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { imageOrNull } from '../../platform/files/image-addresses.ts';
import { loadCurrencies, storedPrice, withCurrencies } from '../stored/currencies.ts';
import { loadValues, translateValues, valueIdsOf } from '../stored/values.ts';
import { packingOf, priceRowsOf } from '../stored/variations.ts';

/** The columns that an option is made of. Costs are not among them. */
export function selectOptions(queries: Queries) {
  return queries
    .selectFrom('variation')
    .leftJoin('image', 'image.id', 'variation.imageId')
    .select([
      'variation.id',
      'productId',
      'sku',
      'barcode',
      'erpId',
      'valueIds',
      'price',
      'currency',
      'priceRows',
    ])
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
export async function loadPresenter(
  queries: Queries,
  rows: readonly OptionRow[],
  {
    languageId = null,
    buyer = {},
    agreed,
  }: { languageId?: number | null; buyer?: Buyer; agreed?: ReadonlyMap<string, PriceRow[]> } = {},
) {
  const values = await translateValues(queries, languageId, await loadValues(queries, rows));
  const currencies = await loadCurrencies(queries);

  const amount = (millionths: number | null, currency: string) =>
    millionths === null ? null : amountFromMillionths(millionths, mustGet(currencies, currency).digits);

  // Variations of many products have the same values, and share these.
  const combinations = new Map<string, Pick<VariationOption, 'valueIds' | 'options'> & { suffix: string }>();

  function combinationOf(row: OptionRow) {
    const known = combinations.get(row.valueIds);
    if (known) return known;
    const valueIds = valueIdsOf(row);
    const own = valueIds.map((id) => mustGet(values, id));
    const options = Object.fromEntries(own.map(({ typeName, name }) => [typeName, name]));
    const made = { valueIds, options, suffix: own.map(({ name }) => `, ${name}`).join('') };
    combinations.set(row.valueIds, made);
    return made;
  }

  function option(
    row: OptionRow,
    product: Pick<VariationOption, 'name' | 'unit' | 'minimumOrderQuantity'> & { unitDecimals: number },
  ): VariationOption {
    const { valueIds, suffix, options } = combinationOf(row);
    const offer = {
      list: storedPrice(row, currencies),
      rows: withCurrencies(priceRowsOf(row), currencies),
      agreed: agreed?.get(row.id),
    };
    const { price, currency, currencyDigits, breaks } = shownOffer(offer, buyer, product.unitDecimals);
    const presented: VariationOption = {
      id: row.id,
      sku: row.sku,
      barcode: row.barcode,
      erpId: row.erpId,
      name: product.name + suffix,
      options,
      valueIds,
      price,
      currency,
      currencyDigits,
      unit: product.unit,
      minimumOrderQuantity: product.minimumOrderQuantity,
      packing: packingOf(row),
      size: sizeOf(row),
      netWeightKg: row.netWeightKg === null ? null : measureFromMillionths(row.netWeightKg),
      image: imageOrNull(row.imageName),
    };
    if (breaks) presented.breaks = breaks;
    if (product.unitDecimals > 0) presented.unitDecimals = product.unitDecimals;
    return presented;
  }

  return { values, currencies, amount, option };
}
