// The firm's other writes: each lookup's, an order's life, and the largest calls that the limits allow.
import { inDays, sizesOf } from './firm.mjs';
import { productsUpTo } from './site.mjs';

/**
 * @typedef {import('./firm-calls.mjs').Site} Site
 * @typedef {import('./firm-calls.mjs').Call} Call
 * @typedef {import('./firm-calls.mjs').Case} Case
 */

const acknowledge = ['below_minimum', 'incomplete', 'unbilled'];
let count = 0;
const next = () => (count += 1);

/** @type {(site: Site, path: string, fields: object) => Promise<Call>} */
const edit = async (site, path, fields) => [
  path,
  { version: (await site.json(path)).version, ...fields },
  'PUT',
];

/** What a new entry needs besides its name. @type {Record<string, () => object>} */
const lookups = {
  ...Object.fromEntries(
    'categories materials segments sources suppliers tags templates units variation-types packing-styles'
      .split(' ')
      .map((name) => [name, () => ({})]),
  ),
  customers: () => ({ code: `N${count}` }),
  'carton-types': () => ({ pricePerM2: '1', currency: 'USD' }),
  'partial-costs': () => ({ rate: '1', currency: 'USD' }),
  'container-types': () => ({
    lengthMm: 5000,
    widthMm: 2000,
    heightMm: 2000,
    doorWidthMm: 2000,
    doorHeightMm: 2000,
    payloadKg: 9000,
    loadableCbm: 15,
  }),
};

/** @type {(site: Site, name: string) => Promise<number>} */
const addEntry = async (site, name) =>
  (await site.json(`/${name}`, { name: `Spare ${next()}`, ...lookups[name]?.() })).id;

/** @type {(site: Site) => Case[]} */
const lookupCases = (site) =>
  Object.entries(lookups).flatMap(
    ([name, fields]) =>
      /** @type {Case[]} */ ([
        [`Adding to ${name}`, () => [`/${name}`, { name: `Spare ${next()}`, ...fields() }]],
        [
          `Renaming in ${name}`,
          async () => edit(site, `/${name}/${await addEntry(site, name)}`, { name: `Spare ${next()}` }),
        ],
        [
          `Merging unused ${name}`,
          async () => [
            `/${name}/${await addEntry(site, name)}/merge`,
            { intoId: await addEntry(site, name) },
          ],
        ],
        [
          `Deleting unused ${name}`,
          async () => [`/${name}/${await addEntry(site, name)}`, undefined, 'DELETE'],
        ],
      ]),
  );

const linesUpTo = (/** @type {number} */ most) =>
  productsUpTo(Math.ceil(most / 10)).flatMap(({ variations }) =>
    variations.map(({ sku }) => ({ sku, quantity: 10 })),
  );

/** @type {(site: Site, size: number) => Case[]} */
function orderCases(site, size) {
  const lines = linesUpTo(size);
  const order = (stage = 'confirmed') => site.json('/orders', { customerId: 9, stage, lines, acknowledge });
  const list = async () => site.json(`/orders/${(await order()).id}/packing-lists`, { acknowledge });
  const invoice = async () => site.json(`/packing-lists/${(await list()).id}/invoices`, { acknowledge });
  /** @type {Case[]} */
  const cases = [
    ['Issuing a quote', async () => [`/orders/${(await order('quote')).id}/revisions`, { acknowledge }]],
    [
      'Confirming a quote',
      async () => edit(site, `/orders/${(await order('quote')).id}`, { stage: 'confirmed', acknowledge }),
    ],
    ['Deleting a quote', async () => [`/orders/${(await order('quote')).id}`, undefined, 'DELETE']],
    ['Closing an order', async () => [`/orders/${(await list()).orderId}/close`, { acknowledge }]],
    [
      'Shipping a packing list',
      async () => edit(site, `/packing-lists/${(await list()).id}`, { shippedOn: inDays(0), acknowledge }),
    ],
    ['Issuing an invoice', async () => [`/packing-lists/${(await list()).id}/invoices`, { acknowledge }]],
    ['Voiding an invoice', async () => [`/invoices/${(await invoice()).id}/void`, { reason: 'Wrong' }]],
    ['Resolving prices', () => ['/prices/resolve', { customer: 'B9', lines }]],
    ['Calculating the packing', () => ['/packing/calculate', { lines }]],
    ['Filling in packing lines', () => ['/packing/lines', { lines }]],
  ];
  return cases.map(([name, prepare]) => [`${name}, ${size} lines`, prepare]);
}

/** @type {(site: Site, share: number) => Case[]} */
function catalogueCases(site, share) {
  const last = `/products/${sizesOf(share).products}`;
  const product = () => ({
    code: `NEW${next()}`,
    name: `New ${count}`,
    variations: [{ sku: `NEW${count}-1` }],
  });
  return [
    ['Adding a product', () => ['/products', product()]],
    ['Renaming a product', () => edit(site, last, { name: `Renamed ${next()}` })],
    ['Duplicating a product', () => [`${last}/duplicate`, { code: `COPY${next()}` }]],
    [
      'Deleting a product',
      async () => [`/products/${(await site.json('/products', product())).id}`, undefined, 'DELETE'],
    ],
    ['Saving the company', () => edit(site, '/company', { name: `Firm ${next()}` })],
    [
      'Looking up 1,000 SKUs',
      () => [
        '/variation-lists/lookup',
        { customer: 'B9', references: linesUpTo(1000).map(({ sku }) => ({ sku })) },
      ],
    ],
  ];
}

/** These change much of the firm, so they come last. @type {(site: Site) => Case[]} */
function largestCases(site) {
  /** Each run merges the entry that the last one has merged into. @type {(name: string, id: number) => Case[1]} */
  const mergeOn = (name, id) => async () => {
    const from = id;
    id = await addEntry(site, name);
    return [`/${name}/${from}/merge`, { intoId: id }];
  };
  const raise = { products: {}, action: { kind: 'pricePercent', percent: '1' } };
  const settings = {
    includesPacking: false,
    cbmCharge: '0',
    chargeCurrency: 'USD',
    currency: 'USD',
    rounding: 'step',
    roundTo: '1',
  };
  let baseId = 1;
  return [
    [
      'An offer of 200,000 prices',
      () => [
        '/offers',
        {
          customerIds: Array.from({ length: 20 }, (_, index) => 11 + index),
          productIds: Array.from({ length: 1000 }, (_, index) => 1 + index),
          validUntil: inDays(30),
        },
      ],
    ],
    [
      'Upserting 1,000 customers',
      () => [
        '/customers/upsert',
        { items: Array.from({ length: 1000 }, () => ({ code: `U${next()}`, name: `Other ${count}` })) },
      ],
    ],
    ['Merging a customer who has traded', mergeOn('customers', 10)],
    ['Merging a used category', mergeOn('categories', 2)],
    ['Merging every product’s unit', mergeOn('units', 1)],
    ['Raising every price', () => ['/products/bulk', raise]],
    [
      'Undoing that',
      async () => [`/change-sets/${(await site.json('/products/bulk', raise)).changeSetId}/undo`, {}],
    ],
    [
      'Every price from cost',
      () => [
        '/prices/from-cost',
        { products: {}, settings: { ...settings, marginPercent: String(30 + (next() % 20)) } },
      ],
    ],
    ['Exporting every product', () => ['/exports/products', { products: {} }]],
    ['Another base currency', () => edit(site, `/currencies/${(baseId = 3 - baseId)}`, { isBase: true })],
  ];
}

/** @type {(site: Site, share: number) => Case[]} */
export const writeCases = (site, share) => [
  ...lookupCases(site),
  ...catalogueCases(site, share),
  ...orderCases(site, 30),
  ...orderCases(site, 5000),
  ...largestCases(site),
];
