import assert from 'node:assert/strict';
import { test } from 'node:test';
import { currencies } from '@varia/core/contract/lookups.ts';
import { closeOrder, reopenOrder } from '@varia/core/contract/orders.ts';
import { getSales } from '@varia/core/contract/sales.ts';
import { openOrderDesk } from '../../testing/order-desk.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { fileFrom } from '../../testing/spreadsheets.ts';
import { staffWith } from '../../testing/staff.ts';
import { getCostSettings, setPricesFromCost } from '@varia/core/contract/prices.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';

const YEAR = { from: '2026-01-01', to: '2026-12-31' };
const acknowledge = ['unpriced', 'below_minimum', 'incomplete'];
const chairs = (quantity) => ({ sku: 'CHAIR', quantity, price: '50' });

async function openSales(t) {
  const desk = await openOrderDesk(t);
  await desk.change('CHAIR', { cost: '20' });
  return {
    ...desk,
    sell: (date, lines, fields) => desk.order(lines, { stage: 'confirmed', date, acknowledge, ...fields }),
    sales: (input) => desk.call(getSales, { ...YEAR, ...input }),
  };
}

test('sales are confirmed orders after discount, and stay as they were when prices, costs and rates change', async (t) => {
  const { sell, sales, order, change, call, editCustomer } = await openSales(t);
  await sell('2026-03-31', [chairs(10)], { discount: '10', charges: [{ name: 'Freight', amount: '99' }] });
  await sell('2026-04-01', [{ ...chairs(2), currency: 'EUR' }], { currency: 'EUR' });
  await sell('2025-03-01', [chairs(1)]);
  await order([chairs(100)], { date: '2026-03-02', stage: 'quote' });
  const before = await sales({ compare: true });
  assert.deepEqual(
    before.rows.slice(1, 4).map((row) => [row.name, row.amount, row.goodsCost, row.yearBefore]),
    [
      ['2026-02', '0.00', '0.00', '0.00'],
      ['2026-03', '450.00', '200.00', '50.00'],
      ['2026-04', '125.00', '40.00', '0.00'],
    ],
  );
  for (const by of ['customer', 'product', 'category'])
    assert.deepEqual(
      (await sales({ by })).rows.map(({ amount }) => amount),
      ['575.00'],
      by,
    );

  await change('CHAIR', { cost: '45', price: '99' });
  await editCustomer({ pricePercent: '20' });
  const euro = (await call(currencies.list)).items.find(({ code }) => code === 'EUR');
  await call(currencies.update, { id: euro.id, version: euro.version, rate: '2' });
  assert.deepEqual(await sales({ compare: true }), before);
  await assertRefused(sales({ from: '2027-01-01' }), /after the last day/);
});

test('what has shipped is no longer open, and a closed remainder was not sold', async (t) => {
  const { sell, sales, pack, editList, call } = await openSales(t);
  const order = await sell('2026-03-01', [chairs(10)]);
  const figures = async () => (({ amount, unshipped }) => [amount, unshipped])((await sales()).total);
  const list = await pack(order, '4 CHAIR');
  assert.deepEqual(await figures(), ['500.00', '500.00']);
  await editList(list, { shippedOn: '2026-04-01', acknowledge });
  assert.deepEqual(await figures(), ['500.00', '300.00']);
  await call(closeOrder, { id: order.id, acknowledge });
  assert.deepEqual(await figures(), ['200.00', '0.00']);
  assert.deepEqual((await sales({ unshipped: true })).rows, []);
  await call(reopenOrder, { id: order.id });
  assert.deepEqual(await figures(), ['500.00', '300.00']);
  await call(packingLists.remove, { id: list.id, acknowledge: ['shipped'] });
  assert.deepEqual(await figures(), ['500.00', '500.00']);
});

test('the figures follow an order through its edits and stages, and another base currency', async (t) => {
  const { sell, sales, edit, call } = await openSales(t);
  const amount = async (input) => (await sales(input)).total.amount;
  let order = await sell('2026-03-01', [
    chairs(10),
    { name: 'Crate', quantity: 1, price: '20', isCustom: true },
  ]);
  const byProduct = await sales({ by: 'product' });
  assert.deepEqual(
    byProduct.rows.map((row) => [row.amount, row.orders]),
    [
      ['500.00', 1],
      ['20.00', 1],
    ],
  );
  assert.deepEqual([byProduct.rows[1].name, byProduct.total.orders], ['Custom lines', 1]);
  order = await edit(order, { lines: [chairs(4)], acknowledge });
  assert.equal(await amount(), '200.00');
  order = await edit(order, { stage: 'cancelled', acknowledge });
  assert.equal(await amount(), '0.00');
  order = await edit(order, { stage: 'confirmed', date: '2025-03-01', acknowledge });
  assert.deepEqual([await amount(), await amount({ from: '2025-01-01' })], ['0.00', '200.00']);

  const euro = (await call(currencies.list)).items.find(({ code }) => code === 'EUR');
  await call(currencies.update, { id: euro.id, version: euro.version, isBase: true });
  assert.equal(await amount({ from: '2025-01-01' }), '160.00');
  const krone = await call(currencies.create, { code: 'NOK', name: 'Krone', rate: '0.08' });
  await call(currencies.update, { id: krone.id, version: krone.version, isBase: true });
  const [dollar] = (await call(currencies.list, { q: 'USD' })).items;
  await call(currencies.update, { id: dollar.id, version: dollar.version, rate: '12', perBase: null });
  order = await edit(order, { notes: 'No figure changes' });
  assert.equal(await amount({ from: '2025-01-01' }), '2000.00');
  await call(orders.remove, { id: order.id, acknowledge });
  assert.equal(await amount({ from: '2025-01-01' }), '0.00');
});

test('a sum of exactly half a cent rounds up, whatever floating point makes of it', async (t) => {
  const { sell, sales } = await openSales(t);
  const lines = ['0.14', '0.46', '0.22'].map((price) => ({
    sku: 'CHAIR',
    quantity: 1,
    price,
    currency: 'EUR',
  }));
  for (const line of lines) await sell('2026-03-01', [line], { currency: 'EUR' });
  assert.equal((await sales()).total.amount, '1.03');
});

test('an unknown cost is never zero, and costs follow the permission, also into the sheet', async (t) => {
  const desk = await openSales(t);
  const { sell, sales, change, call } = desk;
  // Margins are to count 4 USD for each cubic metre, which is 0.50 for a chair.
  const settings = { ...(await call(getCostSettings)), includesPacking: false, cbmCharge: '4' };
  await call(setPricesFromCost, { products: {}, settings });
  await sell('2026-03-01', [chairs(10)]);
  const margin = '295.00';
  await change('CHAIR', { cost: null });
  await sell('2026-04-01', [chairs(1)]);
  await change('CHAIR', { price: null, priceRows: [] });
  await sell('2026-05-01', ['1 CHAIR']);
  const { rows, total } = await sales();
  assert.deepEqual(
    rows.map((row) => [row.goodsCost, row.margin]),
    [
      ['200.00', margin],
      [null, null],
      [null, null],
    ],
  );
  assert.deepEqual([total.margin, total.knownMargin, total.uncosted, total.uncounted], [null, margin, 1, 1]);

  const path = `/sales/lines?format=csv&from=${YEAR.from}&to=${YEAR.to}`;
  assert.match(
    String(await fileFrom(desk, path)),
    /Cost of goods.*\n.*,500,500,200,5,295\r?\n.*,50,50,,,\r?\n/s,
  );
  const clerk = await staffWith(desk);
  const [hidden] = (await clerk.call(getSales, YEAR)).rows;
  assert.deepEqual(
    [hidden.amount, hidden.goodsCost, hidden.margin, hidden.knownMargin],
    ['500.00', null, null, null],
  );
  assert.doesNotMatch(String(await fileFrom(clerk, path)), /cost|margin|,200/i);
});
