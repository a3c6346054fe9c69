import { listVariations, suggestVariations, updateVariation } from '@varia/core/contract/products.ts';
import { changeVariation } from '../../catalogue/products/edit.ts';
import { findSuggestions, findVariations, loadVariations } from '../../catalogue/products/find-variations.ts';
import { byId, mustGet } from '../../platform/db/rows.ts';
import { readRoute, writeRoute } from './route.ts';

export const variationRoutes = [
  readRoute(listVariations, findVariations),
  readRoute(suggestVariations, findSuggestions),
  writeRoute(updateVariation, 'edit', async (write, input) => {
    await changeVariation(write, input);
    return mustGet(byId(await loadVariations(write.queries, 'variation.id', [input.id])), input.id);
  }),
];
