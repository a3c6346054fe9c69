// The cases that an earlier release is timed on too.
import { acknowledge, edit, linesUpTo, next, spareCode } from './case.mjs';
import { inDays, sizesOf } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** Every call of the contract that only reads, and that answers for the first record of its kind. */
export async function plainReads(/** @type {Site} */ site) {
  const { paths } = await site.json('/openapi.json');
  const [{ id: variationId }] = (await site.json('/variations?pageSize=1')).items;
  const answered = [];
  for (const [pattern, { get }] of Object.entries(paths)) {
    const path = pattern
      .replace(/^\/api/, '')
      .replace('{id}', pattern.includes('/variations/') ? variationId : '1');
    if (get && !path.includes('{') && (await site.send(path).catch(() => null)))
      answered.push(/** @type {Case} */ ([pattern.replace(/^\/api/, ''), () => [path]]));
  }
  return answered;
}

/** @type {(site: Site, share: number) => Case[]} */
export function comparedCases(site, share) {
  const month = `from=${inDays(-400)}&to=${inDays(-370)}`;
  // The log has the day on which the firm was made.
  const lastYear = `from=${inDays(-365)}&to=${inDays(0)}`;
  const lists = {
    '/orders': [
      'sort=name&direction=desc',
      'stage=quote',
      'progress=open',
      'customerId=7',
      month,
      'q=PO+101234',
      'q=BN-000007-01',
      'q=buyer',
    ],
    '/packing-lists': ['sort=name&direction=desc', 'q=PL-01234', 'q=buyer', 'q=BN-000007-01'],
    '/log': ['q=OR-01234', 'q=buyer', 'kind=signIns', 'kind=changes', lastYear],
    '/variations': ['q=blue+large', 'q=oak+chair'],
    '/variations/suggestions': ['q=blue+large', 'q=oak+chair'],
    '/sales': [
      'by=month&compare=true',
      'by=product&compare=true',
      'by=order&unshipped=true',
      'by=month&compare=true&customerId=7',
      'by=month&compare=true&productId=7',
    ],
    '/products': ['sort=price', 'costing=true&sort=completeness'],
    '/find': ['q=PO+101234', 'q=buyer'],
  };
  const addCurrency = () =>
    site.json('/currencies', { code: spareCode(), name: `Spare ${next()}`, rate: '1' });
  const addLanguage = () =>
    site.json('/languages', { code: spareCode().toLowerCase(), name: `Spare ${next()}` });
  const mostLines = linesUpTo(5000);
  const lines = mostLines.slice(0, 30);
  const addOrder = (/** @type {object[]} */ own) =>
    site.json('/orders', { customerId: 7, lines: own, acknowledge });
  let invoiceId = 0;
  async function addInvoice() {
    const list = await site.json(`/orders/${(await addOrder(lines.slice(0, 5))).id}/packing-lists`, {
      acknowledge,
    });
    return (await site.json(`/packing-lists/${list.id}/invoices`, { acknowledge })).id;
  }
  return [
    ...Object.entries(lists).flatMap(([path, queries]) =>
      queries.map(
        (query) =>
          /** @type {Case} */ ([
            `${path}?${query.replace(month, 'a month').replace(lastYear, 'a year')}`,
            () => [`${path}?${query}`],
          ]),
      ),
    ),
    [
      'Deleting an unused currency',
      async () => [`/currencies/${(await addCurrency()).id}`, undefined, 'DELETE'],
    ],
    [
      'Merging an unused currency',
      async () => [`/currencies/${(await addCurrency()).id}/merge`, { intoId: 1 }],
    ],
    [
      'Deleting an unused language',
      async () => [`/languages/${(await addLanguage()).id}`, undefined, 'DELETE'],
    ],
    [
      'Merging an unused language',
      async () => [`/languages/${(await addLanguage()).id}/merge`, { intoId: (await addLanguage()).id }],
    ],
    ['Saving an exchange rate', () => edit(site, '/currencies/2', { rate: `1.${next()}` })],
    [
      'Lowering a unit’s decimals',
      async () => (
        await site.send(...(await edit(site, '/units/1', { decimals: 2 }))),
        edit(site, '/units/1', { decimals: 0 })
      ),
    ],
    ['Saving a customer', () => edit(site, '/customers/7', { port: `Port ${next()}` })],
    [
      'Upserting a customer',
      () => ['/customers/upsert', { items: [{ code: 'B7', port: `Port ${next()}` }] }],
    ],
    [
      'Renaming a SKU',
      // It gets its own SKU back, which later cases name.
      async () => {
        const [{ id, sku }] = (await site.json(`/products/${sizesOf(share).products}`)).variations;
        await site.send('/variations/upsert', { items: [{ id, sku: `NEW-${next()}` }] });
        return ['/variations/upsert', { items: [{ id, sku }] }];
      },
    ],
    ['A new order', () => ['/orders', { customerId: 7, lines, acknowledge }]],
    [
      'Its lines’ last prices',
      async () => [
        '/customers/7/line-facts',
        { itemIds: (await site.json('/orders/7')).lines.map((/** @type {{ id: string }} */ { id }) => id) },
      ],
    ],
    [
      'A new packing list',
      async () => [`/orders/${(await addOrder(lines)).id}/packing-lists`, { acknowledge }],
    ],
    ['A one-page invoice', async () => [`/invoices/${(invoiceId ||= await addInvoice())}/file?format=pdf`]],
    ['A new order of 5,000 lines', () => ['/orders', { customerId: 7, lines: mostLines, acknowledge }]],
    [
      'Its packing list',
      async () => [`/orders/${(await addOrder(mostLines)).id}/packing-lists`, { acknowledge }],
    ],
    [
      'Saving 5,000 agreed prices',
      () =>
        edit(site, '/customers/8', {
          agreedPrices: mostLines.map(({ sku }) => ({ sku, currency: 'USD', price: String(next()) })),
        }),
    ],
    [
      'Upserting 1,000 variations',
      () => [
        '/variations/upsert',
        { items: mostLines.slice(0, 1000).map(({ sku }) => ({ sku, price: String(next()) })) },
      ],
    ],
    ['Renaming a category', () => edit(site, '/categories/1', { name: `Kind ${next()}` })],
    ['The export of customers', () => ['/exports/lookup?path=/customers']],
  ];
}
