import { varia } from './settings.js';

/**
 * A real page names its Varia in a plain `import { mount, open } from '…/picker/embed.js'`.
 *
 * @typedef {import('../../../packages/core/src/embed/public-types.ts').Mount} Mount
 * @typedef {import('../../../packages/core/src/embed/public-types.ts').Open} Open
 * @returns {Promise<{ mount: Mount, open: Open }>}
 */
export const loadVaria = () => import(`${varia}/picker/embed.js`);

/**
 * Asks this ERP's own server, which alone holds the key.
 *
 * @param {{ customer: string | null }} request
 */
export async function getToken({ customer }) {
  const response = await fetch(`/picker-token?customer=${encodeURIComponent(customer ?? '')}`, {
    method: 'POST',
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
