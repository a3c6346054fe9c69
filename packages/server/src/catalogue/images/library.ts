import type { LibraryImage, listImages } from '@varia/core/contract/images.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { searchTerms } from '@varia/core/platform/search/terms.ts';
import { loadCompany } from '../../office/company/store.ts';
import { catalogueRules, type Change } from '../../platform/changes/store.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { matchesQuery, selectPage } from '../../platform/db/paging.ts';
import { notFound, refuseIfUsed } from '../../platform/errors/refusals.ts';
import { namedImage } from '../../platform/files/image-addresses.ts';

/** Each place where an image shows: in a product's gallery, or as a variation's picture. */
function selectUses(queries: Queries) {
  const galleries = queries
    .selectFrom('productImage')
    .select((eb) => ['targetId as imageId', 'productId', eb.val('').as('sku')]);
  const pictures = queries
    .selectFrom('variation')
    .select(['imageId', 'productId', 'sku'])
    .where('imageId', 'is not', null)
    .$narrowType<{ imageId: number }>();
  return queries.selectFrom(galleries.unionAll(pictures).as('use'));
}

async function loadUses(
  queries: Queries,
  imageIds: number[],
): Promise<(imageId: number) => LibraryImage['uses']> {
  const rows = await selectInBatches(imageIds, (ids) =>
    selectUses(queries)
      .innerJoin('product', 'product.id', 'productId')
      .select(['imageId', 'productId', 'name', 'sku'])
      .where('imageId', 'in', ids)
      .orderBy('name')
      .orderBy('sku'),
  );
  const byImage = groupBy(rows, ({ imageId }) => imageId);
  return (imageId) =>
    [...groupBy(byImage.get(imageId) ?? [], ({ productId }) => productId)].map(([productId, uses]) => ({
      productId,
      name: uses[0]?.name ?? '',
      skus: uses.flatMap(({ sku }) => sku || []),
    }));
}

export async function findImages(
  queries: Queries,
  { q, id, use, ...page }: ParsedInputOf<typeof listImages>,
  dialect: Dialect,
): Promise<OutputOf<typeof listImages>> {
  const used = selectUses(queries).select('imageId');
  const terms = searchTerms(q);
  let query = queries
    .selectFrom('image')
    .select(['id', 'fileName', 'width', 'height', 'createdAt'])
    .where((eb) =>
      eb.or([
        matchesQuery('searchText', q),
        ...(terms.length > 0
          ? [
              eb(
                'id',
                'in',
                used.where('productId', 'in', dialect.productsMatching(terms, { includeArchived: true })),
              ),
            ]
          : []),
      ]),
    )
    .orderBy('id', 'desc');
  if (id.length > 0) query = query.where('id', 'in', id);
  if (use) query = query.where('id', use === 'used' ? 'in' : 'not in', used);

  const { items, total } = await selectPage(query, page);
  const usesOf = await loadUses(
    queries,
    items.map((image) => image.id),
  );
  return {
    items: items.map(({ fileName, ...image }) => ({
      ...image,
      ...namedImage({ id: image.id, fileName }),
      uses: usesOf(image.id),
    })),
    total,
  };
}

/** The caller records the change, and removes the files once this has been committed. */
export async function deleteUnusedImage(
  queries: Queries,
  id: number,
): Promise<{ change: Change; fileName: string }> {
  const image = await queries.selectFrom('image').selectAll().where('id', '=', id).executeTakeFirst();
  if (!image) throw notFound(t('There is no image with the id {id}.', { id }));
  const { name: label } = namedImage(image);
  const products = (await loadUses(queries, [id]))(id);
  const bundles = await queries.selectFrom('bundle').select('name').where('imageId', '=', id).execute();
  const catalogues = await queries
    .selectFrom('catalogue')
    .select('name')
    .where((eb) => eb.or({ logoId: id, coverImageId: id }))
    .execute();
  const company = await loadCompany(queries);
  refuseIfUsed(
    label,
    [
      {
        counted: (count: number) => t('{count, plural, one {# product} other {# products}}', { count }),
        names: products.map(({ name }) => name),
      },
      {
        counted: (count: number) => t('{count, plural, one {# bundle} other {# bundles}}', { count }),
        names: bundles.map(({ name }) => name),
      },
      {
        counted: (count: number) => t('{count, plural, one {# catalogue} other {# catalogues}}', { count }),
        names: catalogues.map(({ name }) => name),
      },
      {
        counted: (count: number) => t('{count, plural, one {# logo} other {# logos}}', { count }),
        names: company.logoId === id ? [company.name || t('the company’s')] : [],
      },
    ],
    t('Remove it there first.'),
  );
  await queries.deleteFrom('image').where('id', '=', id).execute();
  const before = { width: image.width, height: image.height };
  return {
    change: { entity: 'image', rules: catalogueRules, entityId: id, label, before, after: null },
    fileName: image.fileName,
  };
}
