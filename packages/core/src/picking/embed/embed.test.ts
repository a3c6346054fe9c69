import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { check, heldOption } from '../../testing/samples.ts';
import { pricedLine, withFlags } from '../selection/lists.ts';
import { asHostLines, hostLineLabel, hostOrderOf, hostReferences } from './host-order.ts';
import { orderLines } from './messages.ts';
import { normalizeOrigin, targetOrigins } from './origins.ts';

const catalogue = [heldOption('A', { erpId: '17' }), heldOption('B')];
const lookUp = async (references) =>
  references.map(
    ({ id, sku, erpId }) =>
      catalogue.find((option) => option.id === id || option.sku === sku || option.erpId === erpId) ?? null,
  );

const resolveHostOrder = async (given, find, max) =>
  hostOrderOf(given, await find(hostReferences(given)), max);

test('a posted line has the published fields, and nothing of the product link', () => {
  const line = { ...catalogue[0], quantity: 12 };
  assert.deepEqual(orderLines(withFlags([line], { order: [line], pakd: [], bundle: [line] })), [
    {
      kind: 'variation',
      id: 'id-A',
      sku: 'A',
      erpId: '17',
      name: 'Oslo chair, A',
      options: { Finish: 'Oak' },
      quantity: 12,
      unit: 'pcs',
      price: '38.50',
      priceSource: 'catalogue',
      currency: 'USD',
      packing: null,
      isInOrder: true,
      isInPakd: false,
      isInBundle: true,
    },
  ]);
});

test('the host’s price and meta come back, and numbers may be given as text and ids as numbers', async () => {
  const { list } = await resolveHostOrder(
    [{ erpId: 17, sku: null, quantity: '3', price: 30, meta: { row: 1 } }],
    lookUp,
  );
  const [line] = orderLines(list);
  assert.deepEqual([line.sku, line.quantity, line.price, line.meta], ['A', 3, '30', { row: 1 }]);
});

test('a host’s price keeps its own currency, and lines past the max remain the host’s', async () => {
  const given = [
    { sku: 'A', quantity: 1, price: 900, currency: 'jpy' },
    { sku: 'B', quantity: 1 },
  ];
  const { list, unknownLines } = await resolveHostOrder(given, lookUp, 1);
  assert.deepEqual(list.map(pricedLine), [{ price: '900', currency: 'JPY', currencyDigits: 0, quantity: 1 }]);
  assert.deepEqual(unknownLines, [
    { line: given[1], reason: 'over_max', message: 'Over the limit of 1 line' },
  ]);
});

test('values as ERPs hold them are read, and a line that was set aside stays aside', async () => {
  const given = [
    { sku: 'A', erpId: false, quantity: '24.000', price: 109.1 * 3 },
    { sku: 'A', quantity: 2, price: 0 },
  ];
  const order = await resolveHostOrder(given, lookUp);
  assert.deepEqual(
    order.list.map(({ quantity, givenPrice }) => [quantity, givenPrice.price]),
    [[24, '327.3']],
  );
  const unticked = { ...order, list: [] };
  assert.deepEqual(await resolveHostOrder(asHostLines(unticked), lookUp), unticked);
});

test('lines that cannot be taken are reported untouched, each with its reason', async () => {
  const refused = [
    { sku: 'FREIGHT', quantity: 1 },
    { sku: 'A', quantity: 2 },
    { sku: 'B', quantity: 0 },
    { quantity: 1 },
    'A',
  ];
  const { list, unknownLines } = await resolveHostOrder([{ sku: 'A', quantity: 1 }, ...refused], lookUp);
  assert.equal(list.length, 1);
  assert.deepEqual(
    unknownLines.map(({ line }) => line),
    refused,
  );
  assert.deepEqual(
    unknownLines.map(({ reason }) => reason),
    ['unknown', 'repeated', 'invalid', 'invalid', 'invalid'],
  );
  assert.equal(unknownLines[2].message, 'quantity: Enter 1 or more');
  assert.deepEqual([refused[0], refused[4]].map(hostLineLabel), ['FREIGHT', 'A line without a SKU']);
});

test('no line of the host’s is ever lost, and an order turned back into lines gives the same order', async () => {
  const line = fc.oneof(
    fc.jsonValue(),
    fc.record({ sku: fc.constantFrom('A', 'B', 'C'), quantity: fc.nat(3) }),
  );
  await check(
    fc.asyncProperty(fc.array(line), async (lines) => {
      const order = await resolveHostOrder(lines, lookUp);
      assert.equal(order.list.length + order.unknownLines.length, lines.length);
      assert.deepEqual(await resolveHostOrder(asHostLines(order), lookUp), order);
    }),
  );
});

test('an origin is normalised, and anything wider or narrower than one is refused', () => {
  assert.equal(normalizeOrigin('HTTPS://ERP.Example.com:443/'), 'https://erp.example.com');
  assert.equal(normalizeOrigin('http://[::1]:8069'), 'http://[::1]:8069');
  for (const text of [
    '*',
    'null',
    'erp.example.com',
    'https://*.example.com',
    'https://a.example/app',
    'https://u@a.example',
    'ftp://a.example',
    'https://a;b',
  ]) {
    assert.equal(normalizeOrigin(text), null, text);
  }
});

test('messages go to the parent only if it is listed, or to each listed origin if it is not known', () => {
  const allowed = ['https://a.example', 'https://b.example'];
  assert.deepEqual(targetOrigins(allowed, 'https://b.example'), ['https://b.example']);
  assert.deepEqual(targetOrigins(allowed, 'https://c.example'), []);
  assert.deepEqual(targetOrigins(allowed, undefined), allowed);
  assert.deepEqual(targetOrigins(allowed, 'null'), allowed);
});
