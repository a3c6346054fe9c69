// Products, bundles and catalogues.
import assert from 'node:assert/strict';
import { edit, idsUpTo, linesUpTo, next, once, recordCases } from './case.mjs';
import { sizesOf } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** A product of `colours` times `sizes` variations. @type {(site: Site, colours: number, sizes: number) => Case[]} */
function productCases(site, colours, sizes) {
  /** @type {(length: number) => Promise<{ id: number, values: { id: number }[] }>} */
  const addType = (length) =>
    site.json('/variation-types', {
      name: `Spare ${next()}`,
      values: idsUpTo(length).map((id) => ({ name: `V${id}` })),
    });
  const types = once(() => Promise.all([addType(colours), addType(sizes)]));
  async function fields() {
    const [one, other] = await types();
    const code = `NEW${next()}`;
    const variations = one.values.flatMap((first) =>
      other.values.map(({ id }) => ({
        sku: `${code}-${first.id}-${id}`,
        valueIds: [first.id, id],
        price: '5',
      })),
    );
    return { code, name: `New ${code}`, status: 'active', typeIds: [one.id, other.id], variations };
  }
  const add = async () => `/products/${(await site.json('/products', await fields())).id}`;
  const kept = once(add);
  async function reprice() {
    const { variations } = await site.json(await kept());
    const price = String(next());
    return edit(site, await kept(), {
      variations: variations.map((/** @type {object} */ own) => ({ ...own, price })),
    });
  }
  /** @type {Case[]} */
  const cases = [
    ['Adding a product', async () => ['/products', await fields()]],
    ['Renaming a product', async () => edit(site, await kept(), { name: `Renamed ${next()}` })],
    ['Changing its every price', reprice],
    [
      'Changing one variation',
      async () => {
        const [{ id, version }] = (await site.json(await kept())).variations;
        return [`/variations/${id}`, { version, price: String(next()) }, 'PUT'];
      },
    ],
    [
      'Restoring a product',
      async () => {
        const [{ id: changeSetId }] = (await site.json(`${await kept()}/history?pageSize=1`)).items;
        const { version } = await site.json(...(await reprice()));
        return [`${await kept()}/restore`, { version, changeSetId }];
      },
    ],
    ['Duplicating a product', async () => [`${await kept()}/duplicate`, { code: `COPY${next()}` }]],
    ['Deleting a product', async () => [await add(), undefined, 'DELETE']],
    [
      'Finding it in the picker',
      async () => [`/variation-lists?q=${(await site.json(await kept())).code}&customer=B9`],
    ],
    ...['', '/history', '/presentation', '/sheet'].map(
      (part) => /** @type {Case} */ ([`/products/{id}${part}`, async () => [`${await kept()}${part}`]]),
    ),
  ];
  return cases.map(([name, prepare]) => [`${name}, ${colours * sizes} variations`, prepare]);
}

export const bundleOf = async (/** @type {Site} */ site, /** @type {number} */ parts) => ({
  parts: (await site.json(`/variations?pageSize=${parts}`)).items.map(
    (/** @type {{ id: string }} */ { id }) => ({ id, quantity: 1 }),
  ),
  pricing: 'sum',
  discountPercent: null,
  fixedPrice: null,
  currency: 'USD',
});

/** @type {(site: Site, share: number) => Case[]} */
export function catalogueCases(site, share) {
  const bundle = once(() => bundleOf(site, 100));
  /** An answer has only a few customers or orders, so this is the first that has mostly variations. */
  const fullFeed = once(async () => {
    for (let path = '/feed?limit=1000'; ;) {
      const page = await site.json(path);
      if (page.events.length >= 1000) return path;
      assert.ok(page.more);
      path = `/feed?limit=1000&after=${page.next}`;
    }
  });
  const design = { template: 2, productIds: idsUpTo(Math.min(2000, sizesOf(share).products)), customerId: 9 };
  return [
    ...productCases(site, 5, 2),
    ['Saving the company', () => edit(site, '/company', { name: `Firm ${next()}` })],
    [
      'Looking up 1,000 SKUs',
      () => [
        '/variation-lists/lookup',
        { customer: 'B9', references: linesUpTo(1000).map(({ sku }) => ({ sku })) },
      ],
    ],
    ...recordCases(site, 'bundles', async () => ({ code: `SET${next()}`, ...(await bundle()) })),
    ['A bundle’s figures', async () => ['/bundles/preview', await bundle()]],
    ...recordCases(site, 'catalogues', () => design),
    ['Picking a catalogue’s products', () => ['/catalogues/pick', { products: design.productIds }]],
    ['A catalogue’s outline', () => ['/catalogues/outline', design]],
    ['A catalogue’s preview', () => ['/catalogues/preview', { ...design, greeting: `Edit ${next()}` }]],
    ['A catalogue’s PDF', () => ['/catalogues/render', design]],
    ...[
      '/products',
      '/variations',
      '/variation-lists',
      '/bundle-options',
      '/invoices',
      '/log',
      '/changes',
    ].map((path) => /** @type {Case} */ ([`A page of 200 of ${path}`, () => [`${path}?pageSize=200`]])),
    ['A page of 1,000 of /feed', async () => [await fullFeed()]],
  ];
}

/** @type {(site: Site) => Case[]} */
export const largestProductCases = (site) => productCases(site, 100, 50);
