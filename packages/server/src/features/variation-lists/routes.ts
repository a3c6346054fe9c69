import {
  getPickerContext,
  listVariationLists,
  lookUpOptions,
} from '@varia/core/api/endpoints/variation-lists.ts';
import { route } from '../../http/route.ts';
import { scopeOf } from './scope.ts';
import { findOptions, findVariationLists } from './store.ts';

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
    database.read(async (queries) =>
      findOptions(queries, input, await scopeOf(queries, input, caller.customerId)),
    ),
  ),
];
