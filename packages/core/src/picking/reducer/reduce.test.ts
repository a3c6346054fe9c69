import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { orderKey } from '../../platform/storage/keys.ts';
import { createWorld, held, offered } from '../../testing/picking-world.ts';
import { isOrderRestored, selectionOf } from './state.ts';

function tick(world, sku, { name = 'order', seenAs = world.circumstances.audience.customer } = {}) {
  world.dispatch({ type: 'edited', name, edit: { type: 'tick', option: held(sku, seenAs) } });
}
function reopen(world, customer) {
  world.circumstances.audience = { customer };
  world.open();
}
const give = (world, lines) => world.dispatch({ type: 'hostLines', lines, owed: 'host' });
const posted = ({ posts }) =>
  posts.map(
    ({ reason, lines }) =>
      `${reason}: ${lines.map(({ sku, price, unavailable }) => `${sku} ${unavailable ? 'unavailable ' : ''}${price}`).join(', ')}`,
  );
const skus = ({ state }) => state.lists.order.map(({ sku }) => sku);

test('a draft is offered to its own customer, in any spelling, and to no other', () => {
  for (const own of ['anna', undefined]) {
    const world = createWorld('frame', own);
    tick(world, 'ONLY-ANNA');
    reopen(world, 'bert');
    tick(world, 'A');
    assert.equal(posted(world).at(-1), 'user: A 200.00');
    reopen(world, own?.toUpperCase());
    assert.deepEqual([skus(world), isOrderRestored(world.state)], [['ONLY-ANNA'], true]);
  }
});

test('a draft of release 1 is repriced for the current customer, and is theirs once it is sent', () => {
  const world = createWorld('frame', 'bert');
  const stored = ['A', 'ONLY-ANNA'].map((sku) => ({ ...offered(sku, 'anna'), quantity: 1, isInOrder: true }));
  stored[0].hostPrice = { price: '100', currency: 'USD' };
  world.storage.write(orderKey('mai', 'SO-1'), stored);
  world.open();
  tick(world, 'B');
  assert.deepEqual(posted(world), []);
  world.answerAll();
  assert.deepEqual(posted(world), ['user: A 200.00, ONLY-ANNA unavailable null, B 201.00']);
  reopen(world, 'anna');
  assert.deepEqual(skus(world), []);
});

test('another customer reprices the open lines and keeps the host’s price, but takes no stored draft along', () => {
  const world = createWorld('loader', 'anna');
  give(world, [
    { sku: 'A', quantity: 1, price: '7' },
    { sku: 'B', quantity: 1 },
  ]);
  world.answerAll();
  world.change({ audience: { customer: 'bert' } });
  tick(world, 'C', { seenAs: 'anna' });
  world.answerAll();
  assert.deepEqual(posted(world), ['host: A 7, B 101.00', 'user: A 7, B 201.00, C 202.00']);

  world.open();
  world.change({ audience: { customer: 'anna' } });
  assert.deepEqual(skus(world), []);
  world.change({ audience: { customer: 'bert' } });
  assert.deepEqual([skus(world), world.posts.length], [['A', 'B', 'C'], 2]);
});

test('"Send to order" waits for the check of the prices, and for its retry', () => {
  const world = createWorld('loader', 'anna');
  tick(world, 'A');
  world.open();
  world.dispatch({ type: 'sendDraft' });
  world.fail();
  assert.deepEqual([world.posts.length, selectionOf(world.state)], [1, null]);
  world.dispatch({ type: 'retry' });
  world.answerAll();
  assert.deepEqual(posted(world), ['user: A 100.00', 'user: A 100.00']);
});

test('Cancel needs no server, goes back no further than what the host has saved, and spares a host that heard nothing', () => {
  const world = createWorld('loader', 'anna');
  tick(world, 'A');
  world.dispatch({ type: 'saved' });
  tick(world, 'B');
  world.dispatch({ type: 'cancelled' });
  assert.deepEqual([posted(world).at(-1), world.questions], ['user: A 100.00', []]);

  tick(world, 'B');
  world.open();
  world.posts = [];
  tick(world, 'C');
  world.dispatch({ type: 'cancelled' });
  world.answerAll();
  assert.deepEqual([posted(world), skus(world)], [[], []]);
});

test('Clear takes only the lines that the user saw, and not those that the host gives meanwhile', () => {
  const world = createWorld('frame', 'anna');
  tick(world, 'A');
  give(
    world,
    ['A', 'B'].map((sku) => ({ sku, quantity: 1 })),
  );
  world.dispatch({ type: 'edited', name: 'order', edit: { type: 'remove', ids: ['id-A'] } });
  world.answerAll();
  assert.equal(posted(world).at(-1), 'user: B 101.00');
});

test('a line carries its id, its product and all three flags, in the lists and in storage', () => {
  const world = createWorld('alone');
  tick(world, 'A', { name: 'pakd' });
  tick(world, 'A');
  const { lists } = world.state;
  const stored = (key) => world.storage.read(key, v.array(v.looseObject({})))[0];
  for (const line of [lists.order[0], lists.pakd[0], stored('pakd'), stored(orderKey('mai', 'SO-1'))]) {
    const { id, product, isInOrder, isInPakd, isInBundle } = line;
    assert.deepEqual([id, product.code, isInOrder, isInPakd, isInBundle], ['id-A', 'OSL', true, true, false]);
  }
  assert.deepEqual(world.posts, []);
});

test('a tick that crosses the host’s lines on their way is added to them, and one that the host has seen is not', () => {
  const world = createWorld('frame', 'anna');
  tick(world, 'A');
  tick(world, 'B');
  world.dispatch({ type: 'hostLines', lines: [{ sku: 'C', quantity: 1 }], owed: 'host', seen: 1 });
  world.answerAll();
  assert.equal(posted(world).at(-1), 'user: C 102.00, B 101.00');
});

test('a line that the host hands back follows the quantity and the customer, unless its price was given', () => {
  const world = createWorld('frame', 'anna');
  give(world, [
    { sku: 'A', quantity: 400 },
    { sku: 'B', quantity: 400, price: '91.00' },
  ]);
  world.answerAll();
  const handBack = (quantity) =>
    give(
      world,
      world.posts.at(-1).lines.map((line) => ({ ...line, quantity })),
    );
  handBack(4);
  world.answerAll();
  world.change({ audience: { customer: 'bert' } });
  world.answerAll();
  assert.deepEqual(posted(world), [
    'host: A 90.00, B 91.00',
    'host: A 100.00, B 91.00',
    'host: A 200.00, B 91.00',
  ]);
  assert.deepEqual(
    world.posts.at(-1).lines.map(({ priceSource }) => priceSource),
    ['catalogue', 'given'],
  );
});

test('a draft of format 2 keeps a host’s own price, and lets one that was only handed back follow the breaks', () => {
  const world = createWorld('frame', 'anna');
  const line = (sku, price) => ({ ...held(sku, 'anna'), quantity: 4, hostPrice: { price, currency: 'USD' } });
  world.storage.write(orderKey('mai', 'SO-1', 'anna'), [line('A', '90.00'), line('B', '7.00')]);
  world.open();
  world.dispatch({ type: 'sendDraft' });
  world.answerAll();
  assert.deepEqual(posted(world), ['user: A 100.00, B 7.00']);
});
