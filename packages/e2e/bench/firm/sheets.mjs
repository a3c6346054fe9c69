// Spreadsheets in and out, each as long as the firm or its limit allows.
import { fileForm } from '../site.mjs';
import { idsUpTo, linesUpTo, next, once } from './case.mjs';
import { sizesOf } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** @type {(site: Site, share: number) => Case[]} */
export function sheetCases(site, share) {
  /** @type {(header: string, rows: string[]) => Promise<string>} */
  const upload = async (header, rows) =>
    `/import-files/${(await site.json('/import-files', fileForm('sheet.csv', Buffer.from([header, ...rows].join('\n'))))).id}`;
  /** @type {(column: string, length: number) => Promise<string>} */
  function bySku(column, length) {
    const value = 10 * next();
    return upload(
      `SKU,${column}`,
      linesUpTo(length).map(({ sku }) => `${sku},${value % 9000}`),
    );
  }
  const prices = () => bySku('Price', sizesOf(share).products * 10);
  const keptPrices = once(prices);
  const order = once(() => bySku('Quantity', 5000));
  const agreed = once(() => bySku('Price', 5000));
  function customers() {
    const port = `Port ${next()}`;
    return upload(
      'Code,Name,Port',
      idsUpTo(20_000).map((id) => `S${id},Shop ${id},${port}`),
    );
  }
  /** @type {(path: string, preview: string) => Promise<import('./case.mjs').Call>} */
  const previewed = async (path, preview) => [
    path,
    { fileName: 'sheet.csv', fingerprint: (await site.json(preview, {})).fingerprint },
  ];
  async function importPrices() {
    const file = await prices();
    return previewed(`${file}/apply`, `${file}/preview`);
  }
  async function importCustomers() {
    const file = await customers();
    return previewed(`${file}/customers`, `${file}/customers/preview`);
  }
  const addCustomers = once(async () => site.send(...(await importCustomers())));
  return [
    [
      'Uploading a sheet of 99 MB',
      () => ['/import-files', fileForm('sheet.csv', Buffer.alloc(99_000_000, 'a,b\n'))],
    ],
    ['Previewing a buyer’s order', async () => [`${await order()}/quote/preview`, { customerId: 9 }]],
    ['Making its quote', async () => [`${await order()}/quote`, { customerId: 9 }]],
    ['Previewing agreed prices', async () => [`${await agreed()}/agreed-prices/preview`, {}]],
    ['Reading agreed prices', async () => [`${await agreed()}/agreed-prices`, {}]],
    ['5,000 labels', () => ['/exports/labels', { products: idsUpTo(500) }]],
    [
      'A price list of 10,000 rows',
      () => ['/exports/price-list', { products: idsUpTo(1000), customerId: 9 }],
    ],
    ['Exporting every product', () => ['/exports/products', { products: {} }]],
    ['Previewing every price', async () => [`${await keptPrices()}/preview`, {}]],
    ['Its report', async () => [`${await keptPrices()}/report`, { of: 'changes' }]],
    ['Importing every price', importPrices],
    [
      'Undoing that import',
      async () => [`/imports/${(await site.json(...(await importPrices()))).importId}/undo`, {}],
    ],
    [
      'Previewing changes to 20,000 customers',
      async () => (await addCustomers(), [`${await customers()}/customers/preview`, {}]),
    ],
    ['Importing them', async () => (await addCustomers(), importCustomers())],
  ];
}
