import type { Snapshot, takeSnapshots } from '@varia/core/contract/packing-lists.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { measureFromMillionths } from '@varia/core/platform/money/millionths.ts';
import { decimalsProblem, exactQuantity } from '@varia/core/platform/money/quantities.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { bundleOptionId } from '@varia/core/pricing/variation-list.ts';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, given, mustGet } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';

/** Each line's goods, whatever their status: goods that are no longer sold may still have to be shipped. */
export async function snapshotsByLine(
  queries: Queries,
  { lines }: ParsedInputOf<typeof takeSnapshots>,
): Promise<{ byLine: Snapshot[][]; unknown: string[] }> {
  const select = queries.selectFrom('variation').select(['id', 'skuKey']);
  const found = [
    ...(await selectInBatches(
      lines.flatMap(({ id }) => id ?? []),
      (ids) => select.where('id', 'in', ids),
    )),
    ...(await selectInBatches(
      lines.map(({ sku }) => nameKey(sku)),
      (keys) => select.where('skuKey', 'in', keys),
    )),
  ];
  const withId = byId(found);
  const withSku = new Map(found.map((row) => [row.skuKey, row]));
  const stored = await queries
    .selectFrom('bundlePart')
    .innerJoin('bundle', 'bundle.id', 'bundleId')
    .select(['bundleId', 'code', 'codeKey', 'variationId', 'quantity'])
    .orderBy('position')
    .execute();
  const parts = stored.map((part) => ({ ...part, quantity: measureFromMillionths(part.quantity) }));
  const partsById = groupBy(parts, ({ bundleId }) => bundleOptionId(bundleId));
  const partsByCode = groupBy(parts, ({ codeKey }) => codeKey);

  const unknown: string[] = [];
  let count = 0;
  const wanted = lines.flatMap(({ id, sku, quantity, bundle = '' }, index) => {
    // A line with an id is never taken for another that has since got its SKU.
    const variation = id === undefined ? withSku.get(nameKey(sku)) : withId.get(id);
    const own = (id === undefined ? partsByCode.get(nameKey(sku)) : partsById.get(id)) ?? [];
    if ((count += variation ? 1 : own.length) > limits.documentLines)
      throw invalidInput({
        lines: t('A document can have {documentLines} lines, and each part of a bundle is one', {
          documentLines: formatNumber(limits.documentLines),
        }),
      });
    if (variation) return { index, variationId: variation.id, quantity, bundle };
    if (own.length > 0 && !Number.isInteger(quantity))
      throw invalidInput({ [`lines.${index}.quantity`]: t('Enter a whole number of bundles') });
    if (own.length === 0) unknown.push(sku);
    if (own.some((part) => part.quantity * quantity > limits.quantity))
      throw invalidInput({
        [`lines.${index}.quantity`]: t('That makes more than {quantity} of a part of {sku}', {
          quantity: formatNumber(limits.quantity),
          sku,
        }),
      });
    return own.map((part) => ({
      index,
      variationId: part.variationId,
      quantity: exactQuantity(part.quantity * quantity),
      bundle: part.code,
    }));
  });

  const variations = byId(
    await loadVariations(
      queries,
      'variation.id',
      wanted.map(({ variationId }) => variationId),
    ),
  );
  const products = byId(
    await selectInBatches(
      [...variations.values()].map(({ productId }) => productId),
      (ids) =>
        queries.selectFrom('product').select(['id', 'hsCode', 'countryOfOrigin']).where('id', 'in', ids),
    ),
  );
  const { languageCode: language } = await loadBuyer(queries, { customerId: null });
  const byLine = lines.map((): Snapshot[] => []);
  for (const { index, ...line } of wanted) {
    const { sku, name, unit, unitDecimals, netWeightKg, packing, cost, costCurrency, productId } = mustGet(
      variations,
      line.variationId,
    );
    const problem = decimalsProblem(line.quantity, { unit, unitDecimals });
    if (problem) throw invalidInput({ [`lines.${index}.quantity`]: problem });
    byLine[index]?.push({
      ...line,
      ...given({ unit, unitDecimals }),
      sku,
      name,
      language,
      netWeightKg,
      packing,
      cost,
      costCurrency,
      hsCode: mustGet(products, productId).hsCode ?? '',
      origin: mustGet(products, productId).countryOfOrigin ?? '',
    });
  }
  return { byLine, unknown };
}

export async function snapshotsOf(
  queries: Queries,
  input: ParsedInputOf<typeof takeSnapshots>,
): Promise<OutputOf<typeof takeSnapshots>> {
  const { byLine, unknown } = await snapshotsByLine(queries, input);
  return { lines: byLine.flat(), unknown };
}
