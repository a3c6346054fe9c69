// A firm after five years, made through the API as its staff would have made it.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { variaCommand } from '../../../tooling/scripts/project.mjs';
import { newFolder, productsUpTo, runCommand, serve } from '../site.mjs';
import { acknowledge } from './case.mjs';

/** BENCH_BESIDE may name an earlier release's `varia.js`. It then makes the firm, since only its backup opens in both. */
export const earlierCommand = process.env.BENCH_BESIDE;
const command = earlierCommand ?? variaCommand;

const WHOLE = { products: 10_000, customers: 500, orders: 20_000 };
const AGREED_PRICES = 2000;
const LINES = 30;
const DAYS = 5 * 365;

/** A tenth has a tenth of the products, customers and orders. Each of them is as large as in the whole. */
export const sizesOf = (/** @type {number} */ share) => ({
  products: WHOLE.products * share,
  customers: WHOLE.customers * share,
  orders: WHOLE.orders * share,
});

export const inDays = (/** @type {number} */ days) =>
  new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv');

function importCatalogue(/** @type {string} */ data, /** @type {number} */ count) {
  const products = productsUpTo(count);
  const rows = products.flatMap(({ code, name, material, kind, variations }) =>
    variations.map(({ sku, colour, size, price }) =>
      [
        code,
        name,
        kind,
        material,
        colour,
        size,
        sku,
        price,
        (Number(price) * 0.6).toFixed(2),
        'pcs,940360,VN,4.5,2,60x50x40,1',
      ].join(),
    ),
  );
  const file = join(newFolder(), 'catalogue.csv');
  const header =
    'Product code,Product name,Category,Materials,Option: Colour,Option: Size,SKU,Price,Cost,Unit,HS code,Country of origin,Net weight (kg),Pieces per carton,Carton size (cm),Carton tare (kg)';
  writeFileSync(file, [header, ...rows].join('\n'));
  runCommand(command, 'import', file, '--data', data);
  return products.flatMap(({ variations }) => variations.map(({ sku }) => sku));
}

/** Three orders in four have a packing list, and all but the last two months' have shipped. Most of the others were only quoted. */
async function trade(/** @type {string} */ data, /** @type {number} */ share) {
  const sizes = sizesOf(share);
  const skus = importCatalogue(data, sizes.products);
  const skuAt = (/** @type {number} */ customer, /** @type {number} */ place) =>
    skus[(customer * 197 + place * 3) % skus.length];
  const site = await serve(data, { command });
  await site.json('/currencies', { code: 'EUR', name: 'Euro', rate: '1.1' });
  for (let id = 1; id <= sizes.customers; id += 1) {
    const agreedPrices = Array.from({ length: AGREED_PRICES }, (_, place) => ({
      sku: skuAt(id, place),
      currency: 'USD',
      price: String(500 + (place % 90)),
    }));
    await site.send('/customers', {
      name: `Buyer ${id}`,
      code: `B${id}`,
      currency: 'USD',
      address: `${id} Quay Street`,
      agreedPrices,
    });
  }
  for (let n = 0; n < sizes.orders; n += 1) {
    const customerId = 1 + (n % sizes.customers);
    const day = Math.round(DAYS * ((n + 1) / sizes.orders - 1));
    const isPacked = (n + Math.floor(n / sizes.customers)) % 4 !== 3;
    const { id } = await site.json('/orders', {
      customerId,
      stage: isPacked || day > -60 ? 'confirmed' : 'quote',
      date: inDays(day),
      shipBy: inDays(day + 60),
      reference: `PO ${100_000 + n}`,
      lines: Array.from({ length: LINES }, (_, place) => ({
        sku: skuAt(customerId, (n + place * 61) % AGREED_PRICES),
        quantity: 10,
      })),
      acknowledge,
    });
    if (!isPacked) continue;
    const list = await site.json(`/orders/${id}/packing-lists`, { acknowledge });
    const etd = inDays(day + 60);
    await site.send(
      `/packing-lists/${list.id}`,
      { version: list.version, date: inDays(day), etd, shippedOn: day < -60 ? etd : null, acknowledge },
      'PUT',
    );
  }
  await site.close();
}

/** Gives its backup. Making the whole takes a quarter of an hour, so with BENCH_FIRMS, a folder, it is kept there for the next run. */
export async function firmOf(/** @type {number} */ share) {
  const backup = join(process.env.BENCH_FIRMS ?? newFolder(), `firm-${share}.tar.gz`);
  if (existsSync(backup)) return backup;
  const data = newFolder();
  await trade(data, share);
  runCommand(command, 'backup', backup, '--data', data);
  return backup;
}
