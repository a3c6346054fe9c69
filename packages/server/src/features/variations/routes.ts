import { listVariations, updateVariation } from '@varia/core/api/endpoints/products.ts';
import { byId, mustGet } from '../../db/rows.ts';
import { readRoute, writeRoute } from '../../http/route.ts';
import { changeVariation } from '../products/edit.ts';
import { findVariations, loadVariations } from './store.ts';

export const variationRoutes = [
  readRoute(listVariations, findVariations),
  writeRoute(updateVariation, 'edit', async (write, input) => {
    await changeVariation(write, input);
    return mustGet(byId(await loadVariations(write.queries, 'variation.id', [input.id])), input.id);
  }),
];
