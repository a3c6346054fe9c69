import { getProductHistory, restoreProduct, undoChangeSet } from '@varia/core/api/endpoints/history.ts';
import { readRoute, writeRoute } from '../../http/route.ts';
import { findProduct } from '../products/store.ts';
import { restore } from './restore.ts';
import { findHistory } from './store.ts';
import { undo } from './undo.ts';

export const historyRoutes = [
  readRoute(getProductHistory, findHistory),
  writeRoute(undoChangeSet, 'undo', undo),
  writeRoute(restoreProduct, 'restore', async (write, input) => {
    const notes = await restore(write, input);
    return { product: await findProduct(write.queries, input), notes };
  }),
];
