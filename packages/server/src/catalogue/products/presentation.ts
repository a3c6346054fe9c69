import { attributesFor, formatAttributeValue } from '@varia/core/catalogue/attributes.ts';
import { productFields } from '@varia/core/catalogue/product-fields.ts';
import { expiryOf } from '@varia/core/catalogue/product-files.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Presentation } from '@varia/core/pricing/product-records.ts';
import { VariationOptionSchema } from '@varia/core/pricing/variation.ts';
import * as v from 'valibot';
import type { Queries } from '../../platform/db/dialect.ts';
import { findFilesOf } from '../files/store.ts';
import { loadAttributes } from '../stored/attributes.ts';
import { loadCategoryTree, withAncestors } from '../stored/category-tree.ts';
import { findProduct } from './find-products.ts';

/** Fields are named one by one, so that nothing of the company's own slips in. */
export async function findPresentation(queries: Queries, input: { id: number }): Promise<Presentation> {
  const product = await findProduct(queries, input);
  const { id, code, name, description, status, isExclusive, image } = product;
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
  // Parsing keeps only the fields of an option, which leaves the costs behind.
  const options = product.variations
    .filter((variation) => variation.status === 'active')
    .map((variation) => v.parse(VariationOptionSchema, variation));
  return {
    id,
    code,
    name,
    description,
    status,
    isExclusive,
    image,
    images: product.images.map(({ thumbnail, large }) => ({ thumbnail, large })),
    specifications: specifications.filter(({ value }) => value !== ''),
    files: (await findFilesOf(queries, input)).items
      .filter((file) => file.isForBuyers && expiryOf(file) !== 'expired')
      .map((file) => ({ id: file.id, name: file.name, fileName: file.fileName, bytes: file.bytes })),
    variationTypes: product.variationTypes,
    variationDetailOptions: options,
  };
}
