import type { listProducts } from '@varia/core/contract/products.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { amountFromMillionths } from '@varia/core/platform/money/millionths.ts';
import type { Product, ProductSummary } from '@varia/core/pricing/product-records.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { imageOrNull, namedImage } from '../../platform/files/image-addresses.ts';
import { loadCostSummaries } from '../costs/margins.ts';
import { findListing } from '../listing/find-listing.ts';
import { coverId } from '../stored/cover.ts';
import { loadFigures, type Figures } from '../stored/figures.ts';
import { loadProduct } from '../stored/products.ts';
import { loadValuesById, typesInUse } from '../stored/values.ts';
import { listingRequestOf } from './filter.ts';
import { loadVariations } from './find-variations.ts';
import { loadTranslator } from '../../platform/records/translations.ts';

async function linkedNames(
  queries: Queries,
  ids: number[],
  link: 'productCategory' | 'productMaterial',
  target: 'category' | 'material',
) {
  const rows = await queries
    .selectFrom(link)
    .innerJoin(queries.selectFrom(target).select(['id', 'name']).as('target'), 'target.id', 'targetId')
    .select(['productId', 'target.id', 'target.name'])
    .where('productId', 'in', ids)
    .orderBy('position')
    .execute();
  const byProduct = groupBy(rows, ({ productId }) => productId);
  return (productId: number) => (byProduct.get(productId) ?? []).map(({ id, name }) => ({ id, name }));
}

async function priceRanges(queries: Queries, ids: number[]) {
  const rows = await queries
    .selectFrom('variation')
    .innerJoin('currency', 'currency.code', 'variation.currency')
    .select((eb) => [
      'productId',
      'code',
      'digits',
      eb.fn.min<number>('price').as('min'),
      eb.fn.max<number>('price').as('max'),
    ])
    .where('productId', 'in', ids)
    .where('variation.status', '=', 'active')
    .where('price', 'is not', null)
    .groupBy(['productId', 'code', 'digits'])
    .orderBy('code')
    .execute();
  const byProduct = groupBy(rows, ({ productId }) => productId);
  return (productId: number) =>
    (byProduct.get(productId) ?? []).map(({ code, digits, min, max }) => ({
      currency: code,
      min: amountFromMillionths(min, digits),
      max: amountFromMillionths(max, digits),
    }));
}

export async function loadSummaries(
  queries: Queries,
  figures: Figures[],
): Promise<Map<number, ProductSummary>> {
  if (figures.length === 0) return new Map();
  const figuresById = byId(figures);
  const ids = [...figuresById.keys()];
  const rows = await queries
    .selectFrom('product')
    .leftJoin('image', (join) => join.on('image.id', '=', coverId))
    .select(['product.id', 'code', 'name', 'version', 'product.status', 'isExclusive', 'image.fileName'])
    .where('product.id', 'in', ids)
    .execute();
  const categoriesOf = await linkedNames(queries, ids, 'productCategory', 'category');
  const materialsOf = await linkedNames(queries, ids, 'productMaterial', 'material');
  const pricesOf = await priceRanges(queries, ids);
  return byId(
    rows.map(({ fileName, ...product }) => ({
      ...product,
      ...mustGet(figuresById, product.id),
      isExclusive: product.isExclusive === 1,
      image: imageOrNull(fileName),
      categories: categoriesOf(product.id),
      materials: materialsOf(product.id),
      prices: pricesOf(product.id),
    })),
  );
}

export async function findProducts(
  queries: Queries,
  input: ParsedInputOf<typeof listProducts>,
  dialect: Dialect,
  languageId: number | null = null,
): Promise<OutputOf<typeof listProducts>> {
  const { ids, total, facets } = await findListing(queries, dialect, {
    ...input,
    ...listingRequestOf(input),
    audience: { customer: null, languageId },
  });
  const nameOf = await loadTranslator(queries, languageId, 'product', ids);
  const indexed = await selectInBatches(ids, (batch) =>
    queries
      .selectFrom('listing')
      .select(['id', 'variationCount', 'completeness', 'updatedAt'])
      .where('id', 'in', batch),
  );
  const summaries = await loadSummaries(queries, indexed);
  const costingOf = input.costing && (await loadCostSummaries(queries, ids));
  const items = ids.map((id) => ({
    ...mustGet(summaries, id),
    name: nameOf(mustGet(summaries, id)),
    ...(costingOf && { costing: costingOf(id) }),
  }));
  return { items, total, facets };
}

export async function findProduct(queries: Queries, { id }: { id: number }): Promise<Product> {
  const product = await loadProduct(queries, id);
  const { record } = product;
  const unit = await queries
    .selectFrom('unit')
    .select('name')
    .where('id', '=', record.unitId)
    .executeTakeFirstOrThrow();
  const images = await queries
    .selectFrom('productImage')
    .innerJoin('image', 'image.id', 'targetId')
    .select(['image.id', 'fileName'])
    .where('productId', '=', id)
    .orderBy('position')
    .execute();
  const variations = await loadVariations(queries, 'productId', [id]);
  const active = variations.filter(({ status }) => status === 'active');
  const values = await loadValuesById(
    queries,
    active.flatMap(({ valueIds }) => valueIds),
  );
  return {
    ...mustGet(await loadSummaries(queries, await loadFigures(queries, [product])), id),
    ...record,
    unit: unit.name,
    images: images.map(namedImage),
    variationTypes: typesInUse(active, values),
    variations,
  };
}
