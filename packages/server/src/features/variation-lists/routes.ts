import { listVariationLists, lookUpOptions } from '@varia/core/api/endpoints/variation-lists.ts';
import { readRoute } from '../../http/route.ts';
import { findOptions, findVariationLists } from './store.ts';

export const variationListRoutes = [
  readRoute(listVariationLists, findVariationLists),
  readRoute(lookUpOptions, findOptions),
];
