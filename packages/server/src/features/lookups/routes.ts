import {
  listCategories,
  listCurrencies,
  listMaterials,
  listVariationTypes,
} from '@varia/core/api/endpoints/lookups.ts';
import { readRoute } from '../../http/route.ts';
import { findCategories, findCurrencies, findMaterials, findVariationTypes } from './store.ts';

export const lookupRoutes = [
  readRoute(listCategories, findCategories),
  readRoute(listMaterials, findMaterials),
  readRoute(listCurrencies, findCurrencies),
  readRoute(listVariationTypes, findVariationTypes),
];
