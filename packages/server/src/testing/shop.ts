import { listVariations } from '@varia/core/api/endpoints/products.ts';
import { importContent } from './installation.ts';
import { startServer } from './test-server.ts';

/** An empty installation to import into, with what its API then shows. */
export async function openShop(scope) {
  const server = await startServer(scope);
  const variations = async () => (await server.call(listVariations, { pageSize: 200 })).items;
  return {
    ...server,
    variations,
    load: (content, options = {}) => importContent(server, content, options),
    lines: async () => (await variations()).map(({ sku, name, price }) => `${sku} | ${name} | ${price}`),
  };
}
