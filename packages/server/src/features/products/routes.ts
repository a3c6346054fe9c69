import { getProduct, listProducts } from '@varia/core/api/endpoints/products.ts';
import { readRoute } from '../../http/route.ts';
import { findProduct, findProducts } from './store.ts';

export const productRoutes = [readRoute(listProducts, findProducts), readRoute(getProduct, findProduct)];
