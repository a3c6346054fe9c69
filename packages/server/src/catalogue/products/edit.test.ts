import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getProductHistory, restoreProduct, undoChangeSet } from '@varia/core/contract/history.ts';
import {
  currencies,
  mergeVariationValue,
  suppliers,
  tags,
  templates,
  variationTypes,
} from '@varia/core/contract/lookups.ts';
import {
  createProduct,
  deleteProduct,
  duplicateProduct,
  editProducts,
  getPresentation,
  getProduct,
  listProducts,
  updateProduct,
  updateVariation,
} from '@varia/core/contract/products.ts';
import { dump } from '../../testing/installation.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';
import { startServer } from '../../testing/test-server.ts';

async function withChair(t) {
  const server = await startServer(t);
  const { call } = server;
  const type = await call(variationTypes.create, {
    name: 'Finish',
    values: ['Oak', 'Ash', 'Elm'].map((name) => ({ name })),
  });
  const [oak, ash, elm] = type.values.map(({ id }) => [id]);
  const chair = await call(createProduct, {
    code: 'CH',
    name: 'Chair',
    typeIds: [type.id],
    variations: [
      { sku: 'CH-OAK', valueIds: oak, price: '10.05', cost: '6.17', erpId: '1', barcode: '0012' },
      { sku: 'CH-ASH', valueIds: ash, price: 20, erpId: '2' },
    ],
  });
  const change = async (fields) =>
    call(updateProduct, { id: chair.id, version: (await call(getProduct, chair)).version, ...fields });
  const prices = async () => (await call(getProduct, chair)).variations.map(({ price }) => price);
  return { ...server, chair, change, prices, oak, elm, ids: chair.variations.map(({ id }) => id) };
}

test('a save that is wrong anywhere names each cell, and writes nothing', async (t) => {
  const { call, database, change, oak, elm, ids } = await withChair(t);
  await call(createProduct, { code: 'ST', name: 'Stool' });
  const before = await dump(database);
  const variations = [
    { id: ids[1], sku: 'st', barcode: '0012', currency: 'XXX' },
    { sku: 'N1', valueIds: oak },
    { sku: 'N2', valueIds: [...oak, ...elm], erpId: '1' },
  ];
  assert.deepEqual((await refusalOf(change({ name: 'New', code: 'st', tagIds: [99], variations }))).fields, {
    code: '“Stool” has this code already',
    tagIds: 'This has been deleted. Choose another',
    'variations.0.sku': 'ST of “Stool” has this SKU already',
    'variations.0.barcode': 'CH-OAK of “Chair” has this barcode already',
    'variations.0.currency': 'There is no currency XXX. Add it first',
    'variations.1.valueIds': 'CH-OAK has the same values',
    'variations.2.erpId': 'CH-OAK of “Chair” has this ERP id already',
    'variations.2.valueIds':
      'It needs one value of each of the product’s variation types, in their order. Give it those, or archive it',
  });
  await assertRefused(change({ typeIds: [] }), /CH-OAK: It needs one value/);
  assert.deepEqual(await dump(database), before);
});

test('two variations can swap SKUs and ERP ids, and saving the same again is no change', async (t) => {
  const { change, ids } = await withChair(t);
  const swap = {
    variations: [
      { id: ids[0], sku: 'CH-ASH', erpId: '2', price: '10.050' },
      { id: ids[1], sku: 'CH-OAK', erpId: '1' },
    ],
  };
  assert.deepEqual(
    (await change(swap)).variations.map(({ sku, erpId, barcode }) => [sku, erpId, barcode]),
    [
      ['CH-ASH', '2', '0012'],
      ['CH-OAK', '1', null],
    ],
  );
  assert.equal((await change(swap)).version, 2);
});

test('a change to a variation makes the product’s older version stale, and the refusal says what changed', async (t) => {
  const { call, chair, ids } = await withChair(t);
  await call(updateVariation, { id: ids[1], version: 1, price: 25 });
  await assertRefused(call(updateVariation, { id: ids[1], version: 1, price: 30 }), /^409 stale/);
  assert.deepEqual(
    (await refusalOf(call(updateProduct, { id: chair.id, version: 1, name: 'Mine' }))).fields,
    { 'CH-ASH › Price': 'changed by admin from “20” to “25”' },
  );
});

test('a copy is a draft with its own SKUs, and a deleted product leaves nothing to find', async (t) => {
  const { call, chair } = await withChair(t);
  const copy = await call(duplicateProduct, { id: chair.id, code: 'CH2' });
  assert.deepEqual(
    [copy.status, ...copy.variations.map(({ sku, barcode, erpId, price }) => [sku, barcode, erpId, price])],
    ['draft', ['CH2-OAK', null, null, '10.05'], ['CH2-ASH', null, null, '20.00']],
  );
  await call(deleteProduct, chair);
  assert.deepEqual(
    (await call(listProducts, { q: 'chair' })).items.map(({ code }) => code),
    ['CH2'],
  );
});

test('the presentation holds no cost, supplier or archived variation', async (t) => {
  const { call, chair, change, ids } = await withChair(t);
  await change({
    supplierId: (await call(suppliers.create, { name: 'Secret Works' })).id,
    variations: [
      { id: ids[0], supplierItemNumber: 'Secret 1' },
      { id: ids[1], status: 'archived' },
    ],
  });
  const text = JSON.stringify(await call(getPresentation, chair));
  assert.match(text, /CH-OAK/);
  assert.doesNotMatch(text, /secret|supplier|cost|6\.17|ash/i);
});

test('the history is in words, and an earlier state comes back as far as it can', async (t) => {
  const { call, chair, change, prices, elm, ids } = await withChair(t);
  const tag = await call(tags.create, { name: 'Sale' });
  await change({ tagIds: [tag.id], variations: [{ id: ids[0], price: 11 }] });
  const { version } = await change({
    name: 'Seat',
    tagIds: [],
    variations: [
      { id: ids[0], price: 12 },
      { sku: 'CH-ELM', valueIds: elm },
    ],
  });
  const { items } = await call(getProductHistory, chair);
  assert.deepEqual([items.length, items[1].actor], [3, 'admin']);
  assert.deepEqual(
    items[1].changes.flatMap(({ fields }) => fields),
    [
      { field: 'tagIds', fieldLabel: 'Tags', before: '', after: 'Sale' },
      { field: 'price', fieldLabel: 'Price', before: '10.05', after: '11' },
    ],
  );

  await call(tags.remove, tag);
  const { product, notes } = await call(restoreProduct, { id: chair.id, version, changeSetId: items[1].id });
  assert.deepEqual(
    [product.name, product.tagIds, product.variations[2].status, await prices()],
    ['Chair', [], 'archived', ['11.00', '20.00', null]],
  );
  assert.match(notes.join(), /^Tags: /);
  const again = await call(restoreProduct, {
    id: chair.id,
    version: product.version,
    changeSetId: items[0].id,
  });
  assert.deepEqual([again.product.name, again.product.variations[2].status], ['Seat', 'active']);
});

test('prices change by percent or amount, rounded half up, never to nothing, and not in a dry run', async (t) => {
  const { call, chair, change, prices, ids } = await withChair(t);
  const act = (action, dryRun) => call(editProducts, { products: [chair.id], action, dryRun });
  assert.deepEqual((await act({ kind: 'pricePercent', percent: -50 }, true)).examples, [
    'CH-OAK: 10.05 → 5.03 USD',
    'CH-ASH: 20.00 → 10.00 USD',
  ]);
  await assertRefused(
    act({ kind: 'priceAmount', amount: '-10.05', currency: 'USD' }),
    /CH-OAK would be zero/,
  );
  await call(currencies.create, { code: 'EUR', name: 'Euro' });
  await change({ variations: [{ id: ids[1], currency: 'EUR' }] });
  assert.equal((await act({ kind: 'priceAmount', amount: '1.5', currency: 'USD' })).skipped, 1);
  assert.deepEqual(await prices(), ['11.55', '20.00']);
});

test('a bulk action takes all matches, and its undo leaves and reports what was edited since', async (t) => {
  const { call, change, prices, ids } = await withChair(t);
  await call(createProduct, { code: 'ST', name: 'Stool' });
  const { id } = await call(tags.create, { name: 'Sale' });
  const tagged = await call(editProducts, {
    products: { q: 'chair' },
    action: { kind: 'tags', mode: 'add', ids: [id] },
  });
  const raised = await call(editProducts, {
    products: { tag: [id] },
    action: { kind: 'pricePercent', percent: 100 },
  });
  assert.deepEqual([tagged.products, raised.variations], [1, 2]);
  await assertRefused(
    call(editProducts, { products: { tags: [id] }, action: { kind: 'status', status: 'archived' } }),
    /^400/,
  );

  await change({
    name: 'Seat',
    variations: [
      { id: ids[0], barcode: '9' },
      { id: ids[1], price: 33 },
    ],
  });
  assert.deepEqual(await call(undoChangeSet, { id: raised.changeSetId }), {
    undone: 1,
    left: [{ productId: 1, label: 'CH-ASH', reason: 'Price has been edited since' }],
  });
  assert.deepEqual(await prices(), ['10.05', '33.00']);
  await call(undoChangeSet, { id: tagged.changeSetId });
  assert.deepEqual(
    [(await call(listProducts, { tag: [id] })).total, (await call(listProducts, { q: 'seat' })).total],
    [0, 1],
  );
  await assertRefused(call(undoChangeSet, { id: tagged.changeSetId }), /undone already/);
});

test('an undo leaves a price whose currency has changed', async (t) => {
  const { call, chair, change, prices, ids } = await withChair(t);
  await call(currencies.create, { code: 'EUR', name: 'Euro' });
  const { changeSetId } = await call(editProducts, {
    products: {},
    except: [chair.id + 1],
    action: { kind: 'pricePercent', percent: 100 },
  });
  await change({ variations: [{ id: ids[1], currency: 'EUR' }] });
  assert.equal(
    (await call(undoChangeSet, { id: changeSetId })).left[0].reason,
    'Currency has been edited since',
  );
  assert.deepEqual(await prices(), ['10.05', '40.00']);
});

test('a restore follows merged values and renamed choices, and never gives a figure another unit', async (t) => {
  const { call, chair, change, oak, elm } = await withChair(t);
  const attributes = (unit, name) => [
    { id: 'seat', name: 'Seat', kind: 'number', unit },
    { id: 'look', name: 'Look', kind: 'choice', choices: [{ id: 'a', name }] },
  ];
  const template = await call(templates.create, { name: 'T', attributes: attributes('cm', 'Mat') });
  await change({ templateId: template.id, attributes: { seat: 40, look: 'Mat' } });
  const changeSetId = (await call(getProductHistory, chair)).items[0].id;
  await call(templates.update, { ...template, attributes: attributes('mm', 'Matt'), dropValues: true });
  await call(mergeVariationValue, { id: oak[0], intoId: elm[0] });
  const { version } = await change({ name: 'Seat', attributes: { seat: 400, look: 'Matt' } });

  const { product, notes } = await call(restoreProduct, { id: chair.id, version, changeSetId });
  assert.deepEqual(
    [product.variations[0].name, product.attributes],
    ['Chair, Elm', { seat: 400, look: 'Matt' }],
  );
  assert.match(notes.join(), /^Seat: .*“40 cm”/);
});
