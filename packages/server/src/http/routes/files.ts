import { coverProducts, downloadFile, listFilesOfProduct, uploadFile } from '@varia/core/contract/files.ts';
import { alsoCover, findFilesOf } from '../../catalogue/files/store.ts';
import { loadContent, storeUpload } from '../../catalogue/files/uploads.ts';
import { selectedIds } from '../../catalogue/products/selection.ts';
import { readRoute, route, writeRoute } from './route.ts';

export const fileRoutes = [
  route(uploadFile, async (_input, call) => storeUpload(call, await call.readUpload())),
  route(downloadFile, ({ id }, call) => loadContent(call, id)),
  readRoute(listFilesOfProduct, findFilesOf),
  writeRoute(coverProducts, 'edit', async (write, { id, ...selection }) =>
    alsoCover(write, id, await selectedIds(write.queries, write.dialect, selection)),
  ),
];
