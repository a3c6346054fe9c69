import { languages } from '@varia/core/contract/lookups.ts';
import type { RowOf } from '@varia/core/platform/api/resource.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { loadProducts, revised } from '../stored/products.ts';
import { productIdsWith } from '../stored/users.ts';
import { defineLookup, type Use } from './lookup.ts';
import { productsUsing } from './uses.ts';

type Language = RowOf<typeof languages>;

/* In a merge, a text that both languages have stays as the remaining one has it. */

const productTexts: Use<Language> = {
  users: productsUsing('language'),
  async move(write, from, into) {
    if (into.isDefault)
      throw invalidInput({
        intoId: t('The default language has its own texts, so these would be lost. Choose another'),
      });
    const stored = await loadProducts(
      write.queries,
      'id',
      await productIdsWith(write.queries, 'language', from.id),
    );
    const products = stored.map((product) => {
      const { [from.id]: moving, ...others } = product.record.translations;
      const staying = others[into.id];
      const text = {
        name: staying?.name || (moving?.name ?? ''),
        description: staying?.description || (moving?.description ?? ''),
      };
      return revised(product, { translations: { ...others, [into.id]: text } });
    });
    await applyRevisions(write, { products });
  },
};

const lookupNames: Use<Language> = {
  async users(queries, { id }) {
    const rows = await queries
      .selectFrom('translation')
      .select('name')
      .where('languageId', '=', id)
      .where('entity', '<>', 'product')
      .execute();
    return {
      counted: (count: number) =>
        t('{count, plural, one {# translated name} other {# translated names}}', { count }),
      names: rows.map(({ name }) => name),
    };
  },
  async move({ queries }, from, into) {
    const twin = queries
      .selectFrom('translation as twin')
      .select('twin.name')
      .where('twin.languageId', '=', into.id);
    await queries
      .deleteFrom('translation')
      .where('languageId', '=', from.id)
      .where((eb) =>
        eb.exists(
          twin
            .where('twin.entity', '=', eb.ref('translation.entity'))
            .where('twin.entityId', '=', eb.ref('translation.entityId')),
        ),
      )
      .execute();
    await queries
      .updateTable('translation')
      .set({ languageId: into.id })
      .where('languageId', '=', from.id)
      .execute();
  },
};

export const languageLookup = defineLookup<Language>({
  resource: languages,
  table: 'language',
  // No caller can set it, so it is not among the fields, whose flags are read by themselves.
  parts: [
    {
      load: async (_queries, all) =>
        // oxlint-disable-next-line typescript/no-unnecessary-type-conversion -- the row has 0 or 1 until this has run
        all.map((language) => ({ ...language, isDefault: Boolean(language.isDefault) })),
    },
  ],
  columnsOf: ({ isDefault }) => ({ isDefault: isDefault ? 1 : 0 }),
  aliasesOf: ({ code }) => [code],
  unique: { code: 'code' },
  whyKept: async (_queries, { isDefault }) =>
    isDefault ? t('This is the language that names are entered in. Rename it instead.') : null,
  uses: [productTexts, lookupNames],
});
