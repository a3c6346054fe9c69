import { listChanges } from '@varia/core/api/endpoints/system.ts';
import { readRoute } from '../../http/route.ts';
import { findChanges } from './store.ts';

export const changeRoutes = [readRoute(listChanges, findChanges)];
