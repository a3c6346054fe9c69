import { listVariations } from '@varia/core/api/endpoints/products.ts';
import { importFile } from '../features/import/import-file.ts';
import { author } from './installation.ts';
import { startServer } from './test-server.ts';

/** An empty installation to import into, with what its API then shows. */
export async function openShop(scope) {
  const server = await startServer(scope);
  const variations = async () => (await server.call(listVariations, { pageSize: 200 })).items;
  return {
    ...server,
    variations,
    load: (content, options = {}) => importFile(server.database, content, { author, ...options }),
    lines: async () => (await variations()).map(({ sku, name, price }) => `${sku} | ${name} | ${price}`),
  };
}
