import { carryOver, type Attribute, type AttributeValues } from '@varia/core/catalogue/attributes.ts';
import type { ProductFields } from '@varia/core/catalogue/product-fields.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import { loadAttributes } from '../stored/attributes.ts';

/** The attributes that a template had right after a set of changes, if they have been edited or deleted since. */
async function attributesThen(queries: Queries, templateId: number | null, since: number) {
  const edits = await queries
    .selectFrom('changeRecord')
    .select('before')
    .where('entity', '=', 'template')
    .where('entityId', '=', String(templateId))
    .where('changeSetId', '>', since)
    .orderBy('id')
    .execute();
  return edits
    .map(({ before }) => fromJson<{ attributes?: Attribute[] }>(before ?? '{}').attributes)
    .find(Boolean);
}

/** Earlier values as today's template holds them. One that it cannot hold unchanged stays as it is now, with a note. */
export async function attributesToday(
  queries: Queries,
  {
    wanted,
    current,
    since,
    templateThen,
  }: { wanted: ProductFields; current: ProductFields; since: number; templateThen: number | null },
): Promise<{ attributes: AttributeValues; notes: string[] }> {
  const today = (await loadAttributes(queries)).get(wanted.templateId) ?? [];
  const then = (await attributesThen(queries, templateThen, since)) ?? today;
  const { values, losses } = carryOver(wanted.attributes, then, today);
  for (const { id } of then.filter((attribute) => losses.some(({ name }) => name === attribute.name))) {
    const now = today.some((attribute) => attribute.id === id) ? current.attributes[id] : undefined;
    if (now === undefined) delete values[id];
    else values[id] = now;
  }
  return {
    attributes: values,
    notes: losses.map(({ name, before }) =>
      t('{name}: the template has changed, so “{before}” was not put back.', { name, before }),
    ),
  };
}
