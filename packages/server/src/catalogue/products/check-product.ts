import { valueSchemaOf, type AttributeValues } from '@varia/core/catalogue/attributes.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { validate, type FieldErrors } from '@varia/core/platform/validation/rules.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { languageProblem } from '../../platform/records/translations.ts';
import { loadAttributes } from '../stored/attributes.ts';
import { idsIn, productLookups, type ProductRevision } from '../stored/products.ts';
import { unfitUnits } from '../stored/units.ts';

export const productReferences = [...productLookups, ['image', 'imageIds']] as const;

/** Each value as its attribute's kind has it. Blank ones are left out. */
async function readAttributes(
  queries: Queries,
  { templateId, attributes }: ProductFields,
  errors: FieldErrors,
): Promise<AttributeValues> {
  const known = (await loadAttributes(queries)).get(templateId) ?? [];
  const values: AttributeValues = {};
  for (const [id, value] of Object.entries(attributes)) {
    if (String(value).trim() === '') continue;
    const attribute = known.find((candidate) => candidate.id === id);
    const result = attribute && validate(valueSchemaOf(attribute), value);
    if (result?.valid) values[id] = result.value;
    else
      errors[`attributes.${id}`] =
        Object.values(result?.errors ?? {})[0] ??
        t('The template has no attribute for “{value}”. Send attributes without it to drop it', {
          value: String(value),
        });
  }
  return values;
}

/** The product as it is to be stored. What is wrong with it goes into `errors`. */
export async function checkProduct(
  queries: Queries,
  revision: ProductRevision,
  errors: FieldErrors,
): Promise<ProductFields> {
  const { id, after: wanted } = revision;
  const after = { ...wanted, exclusiveCustomerId: wanted.isExclusive ? wanted.exclusiveCustomerId : null };
  const namesake = await queries
    .selectFrom('product')
    .select('name')
    .where('codeKey', '=', nameKey(after.code))
    .where('id', '<>', id)
    .executeTakeFirst();
  if (namesake) errors.code = t('“{name}” has this code already', { name: namesake.name });
  for (const [table, field] of productReferences)
    if ((await missingIds(queries, table, idsIn(after[field]))).length > 0) errors[field] = t(GONE);

  const unfit = (await unfitUnits(queries, [revision])).get(id);
  if (unfit) errors.unitId ??= unfit;
  const translations = Object.fromEntries(
    Object.entries(after.translations).filter(([, { name, description }]) => name + description !== ''),
  );
  const problem = await languageProblem(queries, [translations]);
  if (problem) errors.translations = problem;
  return {
    ...after,
    translations,
    attributes: await readAttributes(queries, after, errors),
  };
}
