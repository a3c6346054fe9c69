import { showNotice } from './order-view.js';
import { varia } from './settings.js';

const RETRY_MS = 2000;

/** Neither a frame nor an import that has failed tries again, so the page first waits until Varia answers. */
export async function whenVariaIsUp() {
  const ask = () =>
    fetch(`${varia}/picker/embed.js`, {
      method: 'HEAD',
      cache: 'no-store',
      signal: AbortSignal.timeout(5000),
    }).then(
      ({ ok }) => ok,
      () => false,
    );
  if (await ask()) return;
  do {
    showNotice(
      'Varia cannot be reached, so no products can be picked yet. The order can still be edited, and this page keeps trying.',
    );
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  } while (!(await ask()));
  showNotice('');
}

/**
 * A real page names its Varia in a plain `import { mount, open } from '…/picker/embed.js'`.
 *
 * @typedef {import('../../../packages/core/src/picking/embed/public-types.ts').Mount} Mount
 * @typedef {import('../../../packages/core/src/picking/embed/public-types.ts').Open} Open
 * @returns {Promise<{ mount: Mount, open: Open }>}
 */
export const loadVaria = () => whenVariaIsUp().then(() => import(`${varia}/picker/embed.js`));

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
