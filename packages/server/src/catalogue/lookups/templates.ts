import { carryOver, describeLoss } from '@varia/core/catalogue/attributes.ts';
import { templates } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { catalogueRules, type Write } from '../../platform/changes/store.ts';
import { conflict, invalidInput, someOf } from '../../platform/errors/refusals.ts';
import { GONE, missingIds } from '../../platform/records/references.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { shownInProducts } from '../stored/change-rules.ts';
import { loadProducts, revised } from '../stored/products.ts';
import { productIdsWith } from '../stored/users.ts';
import { defineLookup } from './lookup.ts';
import { productsUsing, reindexing } from './uses.ts';

type Template = RowOf<typeof templates>;

/** Gives the products of one template the attributes of another, or of its next version. Nothing is lost unasked. */
async function moveProducts(
  write: Write,
  from: Template,
  into: Template,
  { dropValues }: { dropValues: boolean },
): Promise<void> {
  const stored = await loadProducts(
    write.queries,
    'id',
    await productIdsWith(write.queries, 'template', from.id),
  );
  const moved = stored.map((product) => ({
    product,
    ...carryOver(product.record.attributes, from.attributes, into.attributes),
  }));
  const losses = moved.flatMap(({ product, losses: own }) =>
    own.map((loss) => ({ ...loss, product: product.record.name })),
  );
  if (losses.length > 0 && !dropValues) {
    const fields = [...groupBy(losses, ({ name }) => name)].map(
      ([name, own]) =>
        [
          name,
          someOf(
            own.map((loss) => t('{loss} on {product}', { loss: describeLoss(loss), product: loss.product })),
            own.length,
            '; ',
          ),
        ] as const,
    );
    const count = t('{count, plural, one {# product} other {# products}}', {
      count: moved.filter((each) => each.losses.length > 0).length,
    });
    throw conflict(
      'values_affected',
      t('This changes or drops values of {count}.', { count }),
      Object.fromEntries(fields),
    );
  }
  await applyRevisions(write, {
    products: moved.map(({ product, values }) =>
      revised(product, { templateId: into.id, attributes: values }),
    ),
  });
}

export const templateLookup = defineLookup<Template>({
  resource: templates,
  table: 'template',
  rules: { ...catalogueRules, feed: [shownInProducts('template')] },
  aliasesOf: ({ attributes }) => attributes.map(({ name }) => name),
  async prepare(queries, entry) {
    if ((await missingIds(queries, 'variationType', entry.typeIds)).length > 0)
      throw invalidInput({ typeIds: t(GONE) });
    const [lost] = await missingIds(
      queries,
      'category',
      entry.attributes.flatMap(({ categoryId }) => categoryId ?? []),
    );
    if (lost !== undefined)
      throw invalidInput({ attributes: t('The category of an attribute has been deleted') });
    return { ...entry, typeIds: [...new Set(entry.typeIds)] };
  },
  async follow(write, entry, before, options) {
    await moveProducts(write, before, entry, options);
    // What is required counts towards completeness.
    await reindexing('template')(write, entry);
  },
  uses: [{ users: productsUsing('template'), move: moveProducts }],
});
