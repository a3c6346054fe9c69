import { attributesFor, formatAttributeValue } from '@varia/core/catalogue/attributes.ts';
import { productFields } from '@varia/core/catalogue/product-fields.ts';
import { expiryOf } from '@varia/core/catalogue/product-files.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Presentation } from '@varia/core/pricing/presentation.ts';
import { findFilesOf } from '../../catalogue/files/store.ts';
import { findProduct } from '../../catalogue/products/find-products.ts';
import { loadAttributes } from '../../catalogue/stored/attributes.ts';
import { loadCategoryTree, withAncestors } from '../../catalogue/stored/category-tree.ts';
import { typesInUse } from '../../catalogue/stored/values.ts';
import { countRows } from '../../platform/db/count.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { notFound } from '../../platform/errors/refusals.ts';
import { presenterFor, type Audience, selectShownOptions } from './audience.ts';
import { selectVisible } from './on-offer.ts';

/** Fields are named one by one, so that nothing of the company's own slips in. */
export async function findPresentation(
  queries: Queries,
  input: { id: number },
  audience: Audience,
): Promise<Presentation> {
  const product = await findProduct(queries, input);
  const { customer } = audience;
  if (customer && (await countRows(selectVisible(queries, [product.id], audience))) === 0)
    throw notFound(
      t('This product is not on offer to {customer}.', { customer: customer.name }),
      t('It is an exclusive.'),
    );
  const { id, code, status, isExclusive, image } = product;
  const attributes = attributesFor(
    (await loadAttributes(queries)).get(product.templateId) ?? [],
    withAncestors(product.categoryIds, await loadCategoryTree(queries)),
  );
  const specifications = [
    { name: t('Materials'), value: product.materials.map((material) => material.name).join(', ') },
    ...attributes.map((attribute) => {
      const value = product.attributes[attribute.id];
      return {
        name: attribute.name,
        value:
          value === undefined
            ? ''
            : typeof value === 'boolean'
              ? t(formatAttributeValue(value))
              : formatAttributeValue(value, attribute),
      };
    }),
    { name: t(productFields.countryOfOrigin.label), value: product.countryOfOrigin ?? '' },
    { name: t(productFields.hsCode.label), value: product.hsCode ?? '' },
  ];
  const rows = await selectShownOptions(queries, audience)
    .where('productId', '=', id)
    .orderBy('position')
    .execute();
  const present = await presenterFor(queries, rows, audience);
  const unit = await queries
    .selectFrom('unit')
    .select('decimals')
    .where('id', '=', product.unitId)
    .executeTakeFirstOrThrow();
  const translated = product.translations[audience.languageId ?? 0];
  const name = translated?.name || product.name;
  const options = rows.map((row) => present.option(row, { ...product, name, unitDecimals: unit.decimals }));
  return {
    id,
    code,
    name,
    description: translated?.description || product.description,
    status,
    isExclusive,
    image,
    images: product.images.map(({ thumbnail, large }) => ({ thumbnail, large })),
    specifications: specifications.filter(({ value }) => value !== ''),
    files: (await findFilesOf(queries, input)).items
      .filter((file) => file.isForBuyers && expiryOf(file) !== 'expired')
      .map((file) => ({ id: file.id, name: file.name, fileName: file.fileName, bytes: file.bytes })),
    variationTypes: typesInUse(options, present.values),
    variationDetailOptions: options,
  };
}
