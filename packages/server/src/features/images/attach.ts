import type { ParsedInputOf } from '@varia/core/api/endpoint.ts';
import type { attachImages, ImageMatch } from '@varia/core/api/endpoints/images.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { byId } from '../../db/rows.ts';
import { conflict, notFound } from '../../http/errors.ts';
import type { Write } from '../changes/store.ts';
import { sortKey } from '../listing/reindex.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { missingIds } from '../products/check-product.ts';
import { loadProducts, revised } from '../products/records.ts';
import { loadStoredVariations, revisedVariation } from '../variations/records.ts';

const MOST_WORDS = 14;
/** Or the 2 of `IMG (2).jpg` would find the product whose code is 2. */
const SHORTEST_INSIDE = 4;

const stemOf = (fileName: string) => nameKey(fileName.replace(/^.*[/\\]|\.\w{2,5}$/gs, ''));
const wordsIn = (stem: string) => [...stem.matchAll(/[\p{L}\p{N}]+/gu)].slice(0, MOST_WORDS);

/** A file name cannot hold the slash that some SKUs have. */
const spellings = (text: string) => [
  text,
  ...['-', '_', ' ', '/'].map((mark) => text.replace(/[^\p{L}\p{N}.]+/gu, mark)),
];

/** Each run of whole words in a file name, longest first, as it is written and with other marks between. */
function candidatesIn(fileName: string): string[][] {
  const stem = stemOf(fileName);
  const words = wordsIn(stem);
  const runs = words.flatMap((first, place) =>
    words.slice(place).map((last) => ({ place, text: stem.slice(first.index, last.index + last[0].length) })),
  );
  const texts = runs
    .filter(({ place, text }) => place === 0 || text.length >= SHORTEST_INSIDE)
    .map(({ text }) => text);
  return [stem, ...texts.toSorted((a, b) => b.length - a.length)].map(spellings);
}

/** The product whose name the file's begins with, the longest winning, unless several have that name. */
async function matchProductName(queries: Queries, fileName: string): Promise<ImageMatch | null> {
  const stem = stemOf(fileName);
  const starts = wordsIn(stem).map((word) => stem.slice(0, word.index + word[0].length));
  const [best, next] = await queries
    .selectFrom('listing')
    .innerJoin('product', 'product.id', 'listing.id')
    .select(['product.id', 'name', 'sortName'])
    .where('sortName', 'in', [stem, ...starts].flatMap(spellings).map(sortKey))
    .where('listing.status', '<>', 'archived')
    .orderBy(({ fn }) => fn('length', ['sortName']), 'desc')
    .limit(2)
    .execute();
  if (!best || best.sortName.length === next?.sortName.length) return null;
  return { productId: best.id, productName: best.name, variation: null };
}

/**
 * The longest SKU or product code in each name, or else a product's name. A SKU that is also its product's
 * code means the product.
 */
export async function matchNames(
  queries: Queries,
  { names }: { names: string[] },
): Promise<{ matches: (ImageMatch | null)[] }> {
  const candidates = names.map(candidatesIn);
  const keys = candidates.flat(2);
  const products = await selectInBatches(keys, (batch) =>
    queries.selectFrom('product').select(['codeKey', 'id', 'name']).where('codeKey', 'in', batch),
  );
  const variations = await selectInBatches(keys, (batch) =>
    queries
      .selectFrom('variation')
      .innerJoin('product', 'product.id', 'productId')
      .select(['skuKey', 'codeKey', 'variation.id', 'sku', 'productId', 'name'])
      .where('skuKey', 'in', batch),
  );
  const found = new Map<string, ImageMatch>([
    ...products.map(
      ({ codeKey, id, name }) => [codeKey, { productId: id, productName: name, variation: null }] as const,
    ),
    ...variations
      .filter(({ skuKey, codeKey }) => skuKey !== codeKey)
      .map(
        ({ skuKey, id, sku, productId, name }) =>
          [skuKey, { productId, productName: name, variation: { id, sku } }] as const,
      ),
  ]);
  const matches = [];
  for (const [index, name] of names.entries()) {
    const key = candidates[index]?.flat().find((each) => found.has(each));
    matches.push(found.get(key ?? '') ?? (await matchProductName(queries, name)));
  }
  return { matches };
}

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
  if (lost !== undefined) throw notFound(`image with the id ${lost}`);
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
    if (!product) throw notFound(`product with the id ${id}`);
    const imageIds = [...new Set([...product.record.imageIds, ...own.map(({ imageId }) => imageId)])];
    if (imageIds.length > limits.linksPerProduct)
      throw conflict(
        'too_many_images',
        `“${product.record.name}” would have more than ${limits.linksPerProduct} images. Leave some out.`,
      );
    return revised(product, { imageIds });
  });
  const variations = [...groupBy(attachments, ({ variationId }) => variationId)].flatMap(([id, [first]]) => {
    if (!id || !first) return [];
    const variation = storedVariations.get(id);
    if (variation?.productId !== first.productId)
      throw notFound(`variation ${id} of the product ${first.productId}`);
    return revisedVariation(variation, { imageId: first.imageId });
  });
  return {
    changeSetId: await applyRevisions(
      { ...write, author: { ...write.author, canUndo: true } },
      { products, variations },
    ),
  };
}
