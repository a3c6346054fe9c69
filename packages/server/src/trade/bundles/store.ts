import { bundles, type previewBundle } from '@varia/core/contract/bundles.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { measureFromMillionths, toMillionths } from '@varia/core/platform/money/millionths.ts';
import { decimalsProblem } from '@varia/core/platform/money/quantities.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { linkOption, bundleOptionId } from '@varia/core/pricing/variation-list.ts';
import { VariationOptionSchema } from '@varia/core/pricing/variation.ts';
import { rollUp } from '@varia/core/trade/bundle.ts';
import * as v from 'valibot';
import { loadVariations } from '../../catalogue/products/find-variations.ts';
import { shownInCustomers } from '../../catalogue/stored/change-rules.ts';
import { coverId } from '../../catalogue/stored/cover.ts';
import { inBaseCurrency, loadCurrencies, refuseUnknownCurrency } from '../../catalogue/stored/currencies.ts';
import { changedNames } from '../../platform/changes/difference.ts';
import { valueOf } from '../../platform/changes/feed-entries.ts';
import type { ChangeRules, Write } from '../../platform/changes/store.ts';
import { insertAll, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { conflict, invalidInput } from '../../platform/errors/refusals.ts';
import { imageOrNull } from '../../platform/files/image-addresses.ts';
import type { RecordKind } from '../../platform/records/kind.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';

export type Bundle = RowOf<typeof bundles>;

async function loadParts(queries: Queries, parts: Bundle['parts']) {
  const variations = byId(
    await loadVariations(
      queries,
      'variation.id',
      parts.map(({ id }) => id),
    ),
  );
  if (parts.some(({ id }) => !variations.has(id)))
    throw invalidInput({ parts: t('One of its variations has been deleted. Remove it') });
  return parts.map(({ id, quantity }) => ({ ...mustGet(variations, id), quantity }));
}

export async function previewFigures(
  queries: Queries,
  input: ParsedInputOf<typeof previewBundle>,
): Promise<Bundle['figures']> {
  return rollUp(input, await loadParts(queries, input.parts), [...(await loadCurrencies(queries)).values()]);
}

async function withParts(queries: Queries, entries: Bundle[]): Promise<Bundle[]> {
  const rows = await selectInBatches(
    entries.map(({ id }) => id),
    (ids) =>
      queries
        .selectFrom('bundlePart')
        .select(['bundleId', 'variationId as id', 'quantity'])
        .where('bundleId', 'in', ids)
        .orderBy('position'),
  );
  const loaded = await loadParts(
    queries,
    rows.map(({ id, quantity }) => ({ id, quantity: measureFromMillionths(quantity) })),
  );
  const partsOf = groupBy(
    loaded.map((part, index) => ({ part, bundleId: rows[index]?.bundleId })),
    ({ bundleId }) => bundleId,
  );
  const products = byId(
    await selectInBatches(
      loaded.map(({ productId }) => productId),
      (ids) =>
        queries
          .selectFrom('product')
          .leftJoin('image', (join) => join.on('image.id', '=', coverId))
          .select(['product.id', 'code', 'name', 'isExclusive', 'product.status', 'fileName'])
          .where('product.id', 'in', ids),
    ),
  );
  const images = byId(
    await selectInBatches(
      entries.flatMap(({ imageId }) => imageId ?? []),
      (ids) => queries.selectFrom('image').select(['id', 'fileName']).where('id', 'in', ids),
    ),
  );
  const currencies = [...(await loadCurrencies(queries)).values()];

  return entries.map((entry) => {
    const parts = (partsOf.get(entry.id) ?? []).map(({ part }) => part);
    const lines = parts.map((part) => {
      const product = mustGet(products, part.productId);
      const option = linkOption(v.parse(VariationOptionSchema, part), {
        ...product,
        isExclusive: product.isExclusive === 1,
        image: imageOrNull(product.fileName),
      });
      return {
        ...option,
        quantity: part.quantity,
        isGone: part.status !== 'active' || product.status !== 'active',
      };
    });
    const image =
      imageOrNull(images.get(entry.imageId ?? 0)?.fileName ?? null) ??
      lines[0]?.image ??
      lines[0]?.product.image ??
      null;
    return {
      ...entry,
      parts: parts.map(({ id, quantity }) => ({ id, quantity })),
      lines,
      image,
      figures: rollUp(entry, parts, currencies),
    };
  });
}

async function removeParts({ queries }: Write, { id }: Bundle) {
  await queries.deleteFrom('bundlePart').where('bundleId', '=', id).execute();
}

const bundleRules: ChangeRules = {
  needs: ['editsCatalogue'],
  alsoNeeds({ before, after }) {
    // Other parts at a fixed or discounted price are another price.
    const isRepriced =
      before && after && changedNames(before, after).includes('parts') && valueOf(after, 'pricing') !== 'sum';
    return isRepriced ? ['editsPrices'] : [];
  },
  feed: [shownInCustomers('code', (id) => bundleOptionId(Number(id)))],
};

export const bundleKind: RecordKind<Bundle> = {
  resource: bundles,
  table: 'bundle',
  rules: bundleRules,
  defaultsFor: inBaseCurrency,
  columnsOf: ({ code }) => ({ codeKey: nameKey(code) }),
  aliasesOf: ({ code }) => [code],
  unique: { code: 'codeKey' },
  parts: [
    {
      fields: ['parts'],
      load: withParts,
      remove: removeParts,
      async save(write, bundle) {
        await removeParts(write, bundle);
        await insertAll(
          write.queries,
          'bundlePart',
          bundle.parts.map(({ id, quantity }, position) => ({
            bundleId: bundle.id,
            variationId: id,
            quantity: toMillionths(quantity),
            position,
          })),
        );
      },
    },
  ],
  async prepare(queries, entry) {
    const { pricing, discountPercent, fixedPrice, imageId } = entry;
    await refuseUnknownCurrency(queries, entry.currency);
    for (const [index, part] of (await loadParts(queries, entry.parts)).entries()) {
      const problem = decimalsProblem(part.quantity, part);
      if (problem) throw invalidInput({ [`parts.${index}.quantity`]: problem });
    }
    if (imageId !== null && (await missingIds(queries, 'image', [imageId])).length > 0)
      throw invalidInput({ imageId: t(GONE) });
    if (pricing === 'discount' && discountPercent === null)
      throw invalidInput({ discountPercent: t('Field is required') });
    if (pricing === 'fixed' && fixedPrice === null)
      throw invalidInput({ fixedPrice: t('Field is required') });
    // On an order its code stands where a SKU does.
    if (
      await queries
        .selectFrom('variation')
        .select('id')
        .where('skuKey', '=', nameKey(entry.code))
        .executeTakeFirst()
    )
      throw conflict('duplicate', t('A variation has this code as its SKU.'), {
        code: t('A variation has this as its SKU'),
      });
    return entry;
  },
};
