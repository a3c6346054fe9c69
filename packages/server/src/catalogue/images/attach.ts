import type { attachImages } from '@varia/core/contract/images.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { Write } from '../../platform/changes/store.ts';
import { byId } from '../../platform/db/rows.ts';
import { conflict, notFound } from '../../platform/errors/refusals.ts';
import { missingIds } from '../../platform/records/references.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { loadProducts, revised } from '../stored/products.ts';
import { loadStoredVariations, revisedVariation } from '../stored/variations.ts';

export async function attach(
  write: Write,
  { attachments }: ParsedInputOf<typeof attachImages>,
): Promise<{ changeSetId: number | null }> {
  const { queries } = write;
  const [lost] = await missingIds(
    queries,
    'image',
    attachments.map(({ imageId }) => imageId),
  );
  if (lost !== undefined) throw notFound(t('There is no image with the id {lost}.', { lost }));
  const byProduct = groupBy(attachments, ({ productId }) => productId);
  const storedProducts = byId(await loadProducts(queries, 'id', byProduct.keys()));
  const storedVariations = byId(
    await loadStoredVariations(
      queries,
      'id',
      attachments.flatMap(({ variationId }) => variationId ?? []),
    ),
  );

  const products = [...byProduct].map(([id, own]) => {
    const product = storedProducts.get(id);
    if (!product) throw notFound(t('There is no product with the id {id}.', { id }));
    const imageIds = [...new Set([...product.record.imageIds, ...own.map(({ imageId }) => imageId)])];
    if (imageIds.length > limits.itemsPerProductList)
      throw conflict(
        'too_many_images',
        t('“{name}” would have more than {itemsPerProductList} images. Leave some out.', {
          name: product.record.name,
          itemsPerProductList: limits.itemsPerProductList,
        }),
      );
    return revised(product, { imageIds });
  });
  const variations = [...groupBy(attachments, ({ variationId }) => variationId)].flatMap(([id, [first]]) => {
    if (!id || !first) return [];
    const variation = storedVariations.get(id);
    if (variation?.productId !== first.productId)
      throw notFound(
        t('There is no variation {id} of the product {productId}.', { id, productId: first.productId }),
      );
    return revisedVariation(variation, { imageId: first.imageId });
  });
  return {
    changeSetId: await applyRevisions(
      { ...write, author: { ...write.author, canUndo: true } },
      { products, variations },
    ),
  };
}
