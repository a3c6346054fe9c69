import { getProduct, listProducts, listVariations } from '@varia/core/contract/products.ts';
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
    /** Each product as `code (status): SKU values price, …`, oldest first. */
    families: async () => {
      const { items } = await server.call(listProducts, { pageSize: 200 });
      const products = await Promise.all(
        items
          .map(({ id }) => id)
          .toSorted((a, b) => a - b)
          .map((id) => server.call(getProduct, { id })),
      );
      const shown = ({ sku, options, price, status }) =>
        [
          sku,
          ...Object.entries(options).map((pair) => pair.join('=')),
          price,
          status === 'archived' && status,
        ]
          .filter(Boolean)
          .join(' ');
      return products.map(
        (each) => `${each.code} ${each.name} (${each.status}): ${each.variations.map(shown).join(', ')}`,
      );
    },
    lines: async () => (await variations()).map(({ sku, name, price }) => `${sku} | ${name} | ${price}`),
  };
}
