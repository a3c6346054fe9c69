import {
  getPickerContext,
  listVariationLists,
  lookUpOptions,
  listBundleOptions,
  type VariationReference,
} from '@varia/core/api/endpoints/variation-lists.ts';
import { formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { searchTerms, searchText } from '@varia/core/search/terms.ts';
import { byId } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { scopeOf } from '../../pricing/variation-lists/scope.ts';
import { findOptions, findVariationLists } from '../../pricing/variation-lists/store.ts';
import { loadBundleOptions } from '../../trade/bundles/options.ts';
import { route } from './route.ts';

/** These are all that a single sign-on token can read. Each goes through `scopeOf`, which holds it to its customer. */
export const variationListRoutes = [
  route(getPickerContext, async (input, { database, caller }) => {
    const { audience, languageCode } = await database.read((queries) =>
      scopeOf(queries, input, caller.customerId),
    );
    const { customer, currency } = audience;
    return {
      user: caller.user,
      customer: customer && { code: customer.code, name: customer.name },
      currency,
      language: languageCode,
    };
  }),

  route(listVariationLists, (input, { database, caller }) =>
    database.read(async (queries) =>
      findVariationLists(queries, input, await scopeOf(queries, input, caller.customerId), database.dialect),
    ),
  ),

  route(lookUpOptions, (input, { database, caller }) =>
    database.read(async (queries) => {
      const scope = await scopeOf(queries, input, caller.customerId);
      const { options, shared } = await findOptions(queries, input, scope);
      const bundles = options.includes(null) ? await loadBundleOptions(queries, scope) : [];
      const [withId, withCode] = [
        byId(bundles),
        new Map(bundles.map((bundle) => [nameKey(bundle.sku), bundle])),
      ];
      const bundleFor = ({ id = '', sku = '' }: VariationReference) =>
        withId.get(id) ?? withCode.get(nameKey(sku));
      const found = input.references.map(
        (reference, index) => options[index] ?? bundleFor(reference) ?? null,
      );
      if (found.reduce((sum, option) => sum + (option?.parts?.length ?? 0), 0) > limits.expandedRows)
        throw invalidInput({
          references: `These bundles have more than ${formatNumber(limits.expandedRows)} parts in all. Look up fewer at a time`,
        });
      return { options: found, shared };
    }),
  ),

  route(listBundleOptions, async ({ q, page, pageSize, ...input }, { database, caller }) => {
    const all = await database.read(async (queries) =>
      loadBundleOptions(queries, await scopeOf(queries, input, caller.customerId)),
    );
    const matching = all.filter(({ name, sku, parts = [] }) => {
      const text = searchText([name, sku, ...parts.flatMap((part) => [part.name, part.sku])]);
      return searchTerms(q).every((term) => text.includes(term));
    });
    return { items: matching.slice((page - 1) * pageSize, page * pageSize), total: matching.length };
  }),
];
