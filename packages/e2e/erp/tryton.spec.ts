import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { root, variaCommand } from '../../tooling/scripts/project.mjs';
import { variaAddress } from '../../tooling/scripts/varia-process.mjs';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import { button, pick, searchField, toggle } from '../journeys/set-up/steps.ts';
import { startTryton } from './tryton.ts';

const ERP_KEY = 'a-key-that-only-the-servers-have';
const CHAIR = 'OSL-CH-OAK-STD';
const folder = mkdtempSync(join(tmpdir(), 'varia-erp-'));
let varia, startVaria, tryton, erp, token, apiKey;

async function api(path, body, method = body ? 'POST' : 'GET') {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${varia.url}/api${path}`, {
    method,
    headers,
    ...(body && { body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Gives what it printed. With `killAfterMs` it is killed wherever it then is. */
async function sync(killAfterMs) {
  const child = spawn(
    process.execPath,
    [join(root, 'examples/tryton/sync.mjs'), varia.url, `${tryton.origin}/erp/`, join(folder, 'state.json')],
    {
      env: { VARIA_API_KEY: apiKey, TRYTON_LOGIN: 'sync', TRYTON_PASSWORD: PASSWORD },
      timeout: killAfterMs,
      killSignal: 'SIGKILL',
    },
  );
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await once(child, 'close');
  return output.trim();
}
const IN_STEP = 'Tryton is in step with Varia.';

const read = (model, domain, fields) => erp(`${model}.search_read`, domain, 0, null, [['id', 'ASC']], fields);
const salesOf = (domain) =>
  read('sale.sale', domain, [
    'description',
    'state',
    'untaxed_amount',
    'tax_amount',
    'currency.code',
    'party.code',
  ]);
async function linesOf(id) {
  const lines = await read(
    'sale.line',
    [['sale', '=', id]],
    ['quantity', 'unit.symbol', 'product.code', 'description', 'unit_price'],
  );
  return lines.map(
    (line) =>
      `${line.quantity} ${line['unit.'].symbol} ${line.description || line['product.'].code} at ${line.unit_price}`,
  );
}
const totalOf = ({ summary }) => Number(summary.amounts[0].amount);

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  // Each must know the other's address, so Varia starts a second time once Tryton has one.
  const address = variaAddress(0);
  const environment = { VARIA_ADMIN_PASSWORD: PASSWORD, VARIA_ERP_KEY: ERP_KEY };
  varia = await address.start(['--data', join(folder, 'varia'), '--demo'], environment);
  tryton = await startTryton(join(folder, 'tryton'), { url: varia.url, erpKey: ERP_KEY });
  await varia.close();
  startVaria = async () => {
    varia = await address.start(['--data', join(folder, 'varia')], {
      ...environment,
      VARIA_EMBED_ORIGINS: tryton.origin,
    });
    token = (await api('/login', { username: 'admin', password: PASSWORD })).jwtToken;
  };
  await startVaria();
  apiKey = (
    await api('/api-keys', {
      name: 'Tryton',
      access: 'write',
      permissions: { editsCatalogue: true, editsPrices: true },
    })
  ).key;
  // The demo's customers have the ids of another ERP.
  await api('/customers/upsert', {
    items: (await api('/customers')).items.map(({ code }) => ({ code, erpId: null })),
  });
  erp = await tryton.logIn('sync');
});

test.afterAll(async () => {
  await Promise.all([tryton?.close(), varia?.close()]);
  rmSync(folder, { recursive: true });
});

test('the sync is killed again and again, and ends with each product, customer and order once', async () => {
  for (const ms of [300, 700, 1500, 2500, 4000, 6000, 9000, 12_000, 15_000]) await sync(ms);
  expect(await sync()).toBe(IN_STEP);

  const products = await read('product.product', [['type', '=', 'goods']], ['code']);
  const variations = [];
  for (let page = { more: true, next: '' }; page.more;) {
    page = await api(`/feed?limit=1000${page.next && `&after=${page.next}`}`);
    variations.push(...page.events.filter(({ kind, data }) => kind === 'variation' && data.isOffered));
  }
  expect(variations.length).toBeGreaterThan(100);
  expect(new Set(variations.map(({ data }) => `${data.sku} ${data.erpId}`))).toEqual(
    new Set(products.map(({ id, code }) => `${code} product.product,${id}`)),
  );

  const customers = (await api('/customers')).items;
  const parties = await read('party.party', [['code', 'in', customers.map(({ code }) => code)]], ['code']);
  expect(new Set(customers.map(({ code, erpId }) => `${code} ${erpId}`))).toEqual(
    new Set(parties.map(({ id, code }) => `${code} party.party,${id}`)),
  );
  expect(customers.map(({ name }) => name)).toEqual([
    'Birch Interiors',
    'Harbour Street Hotel',
    'Linden Row Interiors',
    'Nordlicht Wohnen',
  ]);

  const orders = (await api('/orders?stage=confirmed&pageSize=200')).items;
  expect(orders.length).toBeGreaterThan(20);
  expect(
    (await salesOf([]))
      .map((sale) => `${sale.description} ${sale.untaxed_amount} ${sale['currency.'].code}`)
      .toSorted(),
  ).toEqual(orders.map((order) => `${order.name} ${totalOf(order)} ${order.currency}`).toSorted());
});

test('an order with a bundle, a custom line, a discount and a charge is booked, amended and cancelled', async () => {
  const [{ id: customerId }] = (await api('/customers?q=BIRCH')).items;
  const acknowledge = ['below_minimum'];
  let order = await api('/orders', {
    customerId,
    currency: 'USD',
    discount: '3',
    charges: [{ name: 'Freight', amount: '380' }],
    lines: [
      { sku: 'SET-DINING', quantity: 2, price: '1000' },
      { isCustom: true, name: 'Engraved plate', quantity: 1, price: '0.125' },
      { sku: CHAIR, quantity: 24, price: '100' },
    ],
    acknowledge,
  });
  const change = async (fields) =>
    (order = await api(`/orders/${order.id}`, { version: order.version, ...fields, acknowledge }, 'PUT'));
  async function booked() {
    expect(await sync()).toBe(IN_STEP);
    const sales = await salesOf([['description', '=', order.name]]);
    expect(sales).toHaveLength(1);
    return sales[0];
  }
  const sale = await booked();
  expect([sale.untaxed_amount, sale['party.'].code]).toEqual([totalOf(order), 'BIRCH']);
  expect(sale.tax_amount).toBeCloseTo(totalOf(order) / 10, 1);
  expect(await linesOf(sale.id)).toEqual([
    '2 u SET-DINING Dining set for six at 1000',
    '2 u Part of SET-DINING at 0',
    '12 u Part of SET-DINING at 0',
    expect.stringMatching(/^1 u .*Engraved plate at 0.125$/),
    `24 u ${CHAIR} at 100`,
    '1 u Freight at 380',
    '1 u Discount at -132',
    '1 u Rounding at 0.01',
  ]);

  await change({ discount: null, lines: [{ lineId: order.lines[2].lineId, quantity: 36 }] });
  await api(`/orders/${order.id}/revisions`, { acknowledge });
  expect(await booked()).toMatchObject({ id: sale.id, state: 'quotation', untaxed_amount: 3980 });
  order = await api(`/orders/${order.id}`);
  await change({ stage: 'cancelled' });
  expect(await booked()).toMatchObject({ id: sale.id, state: 'cancelled' });
});

test('swapped SKUs and a renamed party follow, and a sale that Tryton processes is left to a person', async () => {
  const [vase, bowl] = (await api('/variations?q=amphora')).items;
  const rename = ({ id }, sku) => api('/variations/upsert', { items: [{ id, sku }] });
  await rename(vase, 'SPARE');
  await rename(bowl, vase.sku);
  await rename(vase, bowl.sku);
  const [birch] = await read('party.party', [['code', '=', 'BIRCH']], ['id']);
  await erp('party.party.write', [birch.id], { name: 'Birch & Sons' });
  const [{ id, name }] = (await api('/orders?stage=confirmed&progress=open')).items;
  const [sale] = await salesOf([['description', '=', name]]);
  await erp('sale.sale.confirm', [sale.id]);
  const { version } = await api(`/orders/${id}`);
  await api(`/orders/${id}`, { version, reference: 'PO 1' }, 'PUT');

  expect(await sync()).toMatch(
    new RegExp(`^${name} has changed in Varia. Sale \\d+ is (confirmed|processing), so change it by hand.$`),
  );
  expect(await read('ir.note', [], ['message'])).toHaveLength(1);
  expect(await sync()).toBe(IN_STEP);
  expect(await read('product.product', [['varia_id', '=', vase.id]], ['code'])).toMatchObject([
    { code: bowl.sku },
  ]);
  expect((await api('/customers?q=BIRCH')).items[0].name).toBe('Birch & Sons');
});

test('a cancelled sale, a changed unit, a supplier’s code and a replaced party are not booked wrongly', async () => {
  const [{ id: customerId }] = (await api('/customers?q=NORDLICHT')).items;
  const place = (fields) =>
    api('/orders', {
      customerId,
      lines: [{ sku: CHAIR, quantity: 24 }],
      acknowledge: ['below_minimum'],
      ...fields,
    });
  const amend = async ({ id }, reference) =>
    api(`/orders/${id}`, { version: (await api(`/orders/${id}`)).version, reference }, 'PUT');
  const saleOf = async ({ name }) => (await salesOf([['description', '=', name]]))[0];
  const [cancelled, kept] = [await place(), await place()];
  expect(await sync()).toBe(IN_STEP);
  await erp('sale.sale.cancel', [(await saleOf(cancelled)).id]);
  await amend(cancelled, 'PO 2');
  expect(await sync()).toMatch(/is cancelled, so change it by hand/);
  expect((await saleOf(cancelled)).state).toBe('cancelled');

  await erp('sale.sale.draft', [(await saleOf(kept)).id]);
  await expect(erp('sale.sale.varia_options', (await saleOf(kept)).id)).rejects.toThrow(/Change that order/);

  const [old] = await read('party.party', [['name', '=', 'Nordlicht Wohnen']], ['id']);
  const [heir] = await erp('party.party.create', [
    { name: 'Nordlicht Wohnen', code: 'NW', addresses: [['create', [{ street: 'Kai 1' }]]] },
  ]);
  await erp('party.party.write', [old.id], { replaced_by: heir, active: false });
  await amend(kept, 'PO 3');
  expect(await sync()).toBe(IN_STEP);
  expect(await api(`/customers/${customerId}`)).toMatchObject({
    code: 'NW',
    erpId: `party.party,${heir}`,
    status: 'active',
  });
  expect((await saleOf(kept))['party.'].code).toBe('NW');

  const [{ code }] = await read('party.party', [['name', '=', 'A supplier']], ['code']);
  const stranger = await api('/customers', { name: 'New Buyer', code, address: '2 Quay' });
  await place({ customerId: stranger.id });
  expect(await sync()).toMatch(/In Tryton A supplier has the code/);
  await api(`/customers/${stranger.id}`, { version: stranger.version, code: 'NEW' }, 'PUT');
  expect(await sync()).toBe(IN_STEP);

  const [kilogram] = await read('product.uom', [['symbol', '=', 'kg']], ['id']);
  await erp('product.template.create', [
    { name: 'Wax', default_uom: kilogram.id, products: [['create', [{ suffix_code: 'WAX' }]]] },
  ]);
  await api('/variations/upsert', { items: [{ sku: 'WAX', name: 'Wax' }] });
  expect(await sync()).toMatch(/WAX is in pcs in Varia, and in Kilogram in Tryton/);
});

test('Add from Varia opens with the sale’s lines, and gives them Varia’s prices and Tryton’s taxes', async ({
  page,
}) => {
  const first = async (model, code) => (await read(model, [['code', '=', code]], ['id']))[0].id;
  const [id] = await erp('sale.sale.create', [
    { party: await first('party.party', 'LINDEN'), currency: await first('currency.currency', 'GBP') },
  ]);
  const [{ id: unit }] = await read('product.uom', [['symbol', '=', 'u']], ['id']);
  const line = async (code, count, price) => ({
    sale: id,
    product: await first('product.product', code),
    unit,
    quantity: count,
    unit_price: price,
  });
  await erp('sale.line.create', [
    await line('FIT', 1, 50),
    await line(CHAIR, 4, 70),
    await line('OSL-CH-OAK-L', 2, 90),
  ]);
  const priceRows = [{ currency: 'USD', minQuantity: 200, price: '100' }];
  await api('/variations/upsert', { items: [{ sku: 'OSL-CH-WAL-STD', priceRows }] });
  await expect((await tryton.logIn('guest'))('sale.sale.varia_token', id)).rejects.toThrow(/not allowed/);

  const received = [];
  page.on('response', (response) => received.push(response.text().catch(() => '')));
  await page.goto(`${tryton.origin}/#erp/model/sale.sale/${id}`);
  await page.locator('#login').fill('seller');
  await page.locator('#login').press('Enter');
  await page.locator('input[type=password]').fill(PASSWORD);
  await page.locator('input[type=password]').press('Enter');
  const picker = page.frameLocator('dialog iframe');
  const inTray = (sku) => picker.getByLabel(`Line quantity, ${sku}`);
  async function addFromVaria() {
    await expect(page.getByText('[FIT] Assembly').first()).toBeVisible();
    await page.locator('button#action').click();
    await page.getByText('Add from Varia').click();
  }
  await addFromVaria();
  await expect(inTray(CHAIR)).toHaveValue('4');
  await pick(picker, 'OSL-CH-OAK-L');
  await pick(picker, 'OSL-CH-WAL-STD');
  await inTray('OSL-CH-WAL-STD').fill('24');
  await searchField(picker).fill('');
  await picker.getByRole('button', { name: /^Bundles/ }).click();
  await toggle(picker, 'SET-DINING').click();
  await picker.getByRole('button', { name: /^Bundles/ }).click();
  await searchField(picker).fill('oslo');
  await expect(toggle(picker, CHAIR)).toBeVisible();
  await page.screenshot({ path: join(root, '.test-results/tryton.png') });

  // The first answer is lost after Tryton has saved the lines.
  await page.route('**/erp/', async (route) => {
    if (!route.request().postData().includes('varia_take')) return route.fallback();
    await route.fetch();
    await route.abort();
    return page.unrouteAll();
  });
  await button(picker, 'Confirm').click();
  await expect(page.locator('dialog').getByText('Tryton cannot be reached.')).toBeVisible();
  await button(picker, 'Confirm').click();
  await expect(page.locator('dialog')).toBeHidden();
  await expect(page.getByText('[OSL-CH-WAL-STD]').first()).toBeVisible();

  async function priceOf(sku, count) {
    const { lines } = await api('/prices/resolve', { customer: 'LINDEN', lines: [{ sku, quantity: count }] });
    return Number(lines[0].price);
  }
  const [walnut, set] = [await priceOf('OSL-CH-WAL-STD', 24), await priceOf('SET-DINING', 1)];
  expect(await linesOf(id)).toEqual([
    '1 u FIT at 50',
    `4 u ${CHAIR} at 70`,
    `24 u OSL-CH-WAL-STD at ${walnut}`,
    `1 u SET-DINING Dining set for six at ${set}`,
    '1 u Part of SET-DINING at 0',
    '6 u Part of SET-DINING at 0',
  ]);
  const [sale] = await salesOf([['id', '=', id]]);
  expect(sale.untaxed_amount).toBeCloseTo(50 + 280 + 24 * walnut + set, 2);
  expect(sale.tax_amount).toBeCloseTo((24 * walnut + set) / 10, 1);

  await addFromVaria();
  await inTray('OSL-CH-WAL-STD').fill('500');
  await inTray('SET-DINING').fill('2');
  await button(picker, 'Confirm').click();
  await expect(page.locator('dialog')).toBeHidden();
  const atBreak = await priceOf('OSL-CH-WAL-STD', 500);
  expect(atBreak).toBeLessThan(walnut);
  expect((await linesOf(id)).slice(2)).toEqual([
    `500 u OSL-CH-WAL-STD at ${atBreak}`,
    `2 u SET-DINING Dining set for six at ${set}`,
    '2 u Part of SET-DINING at 0',
    '12 u Part of SET-DINING at 0',
  ]);

  // Another user changes a line while the picker is open.
  await addFromVaria();
  await expect(inTray(CHAIR)).toHaveValue('4');
  const [chair] = await read(
    'sale.line',
    [
      ['sale', '=', id],
      ['product.code', '=', CHAIR],
    ],
    ['id'],
  );
  await erp('sale.line.write', [chair.id], { quantity: 99 });
  await button(picker, 'Confirm').click();
  await expect(page.locator('dialog').getByText(/sync has changed this sale's lines/)).toBeVisible();
  expect(await linesOf(id)).toContain(`99 u ${CHAIR} at 70`);
  const asAnother = await erp(
    'sale.line.on_change',
    {
      sale: id,
      type: 'line',
      quantity: 1,
      unit,
      varia_id: 'x',
      unit_price: null,
      product: await first('product.product', CHAIR),
    },
    ['product'],
  );
  expect(asAnother).toMatchObject([{ varia_id: null }]);
  expect((await api('/users?q=tryton')).items.map(({ username }) => username)).toEqual(['tryton.seller']);
  expect((await Promise.all(received)).filter((text) => text.includes(ERP_KEY))).toEqual([]);
});

test('after Varia is restored, a new order with a lost one’s id leaves that one’s sale alone', async () => {
  const command = (...args) =>
    execFileSync(process.execPath, [variaCommand, ...args, '--data', join(folder, 'varia')]);
  const [customer] = (await api('/customers?q=LINDEN')).items;
  const confirm = (reference, quantity) =>
    api('/orders', {
      customerId: customer.id,
      stage: 'confirmed',
      reference,
      lines: [{ sku: CHAIR, quantity }],
      acknowledge: ['below_minimum'],
    });
  command('backup', join(folder, 'backup'));
  const lost = await confirm('Lost', 100);
  await sync();
  const [before] = await salesOf([['reference', '=', 'Lost']]);

  await varia.close();
  command('restore', join(folder, 'backup'), '--replace');
  await startVaria();
  const next = await confirm('Next', 200);
  expect(next.id).toBe(lost.id);
  const key = (await api('/api-keys')).items.find(({ name }) => name === 'Tryton');
  await api(`/api-keys/${key.id}`, { isPaused: false }, 'PUT');
  await sync();

  expect(await salesOf([['reference', '=', 'Lost']])).toEqual([before]);
  expect(await salesOf([['reference', '=', 'Next']])).toMatchObject([{ untaxed_amount: totalOf(next) }]);
  expect(await read('ir.note', [['message', 'like', '%restored%']], ['resource'])).toMatchObject([
    { resource: `sale.sale,${before.id}` },
  ]);
});
