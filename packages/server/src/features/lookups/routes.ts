import {
  listCategories,
  listCurrencies,
  listCustomers,
  listLanguages,
  listMaterials,
  listVariationTypes,
} from '@varia/core/api/endpoints/lookups.ts';
import { readRoute } from '../../http/route.ts';
import {
  findCategories,
  findCurrencies,
  findCustomers,
  findLanguages,
  findMaterials,
  findVariationTypes,
} from './store.ts';

export const lookupRoutes = [
  readRoute(listCategories, findCategories),
  readRoute(listMaterials, findMaterials),
  readRoute(listCurrencies, findCurrencies),
  readRoute(listLanguages, findLanguages),
  readRoute(listCustomers, findCustomers),
  readRoute(listVariationTypes, findVariationTypes),
];
