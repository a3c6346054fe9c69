import type { ImageMatch } from '@varia/core/api/endpoints/images.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { sortKey } from '../listing/reindex.ts';

const MOST_WORDS = 14;
/** Or the 2 of `IMG (2).jpg` would find the product whose code is 2. */
const SHORTEST_INSIDE = 4;

const stemOf = (fileName: string) => nameKey(fileName.replace(/^.*[/\\]|\.\w{2,5}$/gs, ''));
const wordsIn = (stem: string) => [...stem.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].slice(0, MOST_WORDS);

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

/** Marks and spaces do not count in a name: `mens-shirt` is "Men's Shirt". */
const lettersOf = (sorted: string) => sorted.replace(/[^\p{L}\p{M}\p{N}]+/gu, '');

/** Gives the product whose name a file's begins with, the longest winning, unless several have that name. */
async function loadProductNames(queries: Queries) {
  const rows = await queries
    .selectFrom('listing')
    .innerJoin('product', 'product.id', 'listing.id')
    .select(['product.id', 'name', 'sortName'])
    .where('listing.status', '<>', 'archived')
    .execute();
  const byLetters = groupBy(rows, ({ sortName }) => lettersOf(sortName));
  return (fileName: string) => {
    // A number in brackets at the end counts copies of the file.
    const stem = stemOf(fileName).replace(/\(\d+\)$/, '');
    const letters = wordsIn(stem)
      .map((word) => lettersOf(sortKey(stem.slice(0, word.index + word[0].length))))
      .findLast((start) => byLetters.has(start));
    const [product, twin] = letters ? (byLetters.get(letters) ?? []) : [];
    return letters && product && !twin ? { ...product, letters } : undefined;
  };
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
  const productNamed = await loadProductNames(queries);
  const matches = names.map((name, index) => {
    const named = productNamed(name);
    // The last word of "Bergen stool" does not mean the product whose code is "stool".
    const isPartOfName = (key: string) => {
      const letters = lettersOf(sortKey(key));
      return (
        named &&
        named.id !== found.get(key)?.productId &&
        named.letters !== letters &&
        named.letters.includes(letters)
      );
    };
    const key = candidates[index]?.flat().find((each) => found.has(each) && !isPartOfName(each));
    return (
      found.get(key ?? '') ??
      (named ? { productId: named.id, productName: named.name, variation: null } : null)
    );
  });
  return { matches };
}
