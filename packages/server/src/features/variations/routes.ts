import { listVariations } from '@varia/core/api/endpoints/products.ts';
import { readRoute } from '../../http/route.ts';
import { findVariations } from './store.ts';

export const variationRoutes = [readRoute(listVariations, findVariations)];
