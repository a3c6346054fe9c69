import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { getProductHistory, restoreProduct, undoChangeSet } from '@varia/core/contract/history.ts';
import { listImports, undoImport } from '@varia/core/contract/imports.ts';
import {
  categories,
  currencies,
  customers,
  materials,
  mergeVariationValue,
  units,
  variationTypes,
} from '@varia/core/contract/lookups.ts';
import {
  deleteProduct,
  editProducts,
  getProduct,
  listProducts,
  listVariations,
  updateVariation,
} from '@varia/core/contract/products.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { readFeed, upsertVariations } from '@varia/core/contract/sync.ts';
import * as fc from 'fast-check';
import { csv, importContent } from '../../testing/installation.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { openShop } from '../../testing/shop.ts';
import { startServer } from '../../testing/test-server.ts';
import { restoreBackup } from '../backup/restore-backup.ts';

/** A consumer that knows nothing but the feed. */
function newMirror() {
  const records = new Map();
  const made = new Map();
  let after;
  return {
    records,
    async read(call, limit) {
      const page = await call(readFeed, { after, limit });
      for (const { kind, id, data } of page.events)
        if (kind === 'variation' && data && !records.has(`product ${data.productId}`))
          assert.fail(`${data.sku} came before its product`);
        else if (kind === 'order' && data) {
          const { createdAt, ...order } = data;
          assert.equal(createdAt, made.get(id) ?? new Date(createdAt).toISOString());
          made.set(id, createdAt);
          records.set(`order ${id}`, order);
        } else if (data) records.set(`${kind} ${id}`, data);
        else records.delete(`${kind} ${id}`);
      after = page.next;
      return page;
    },
    async catchUp(call, limit = 1000) {
      while ((await this.read(call, limit)).more);
    },
  };
}

const everyStatus = async (call, list, statuses) =>
  (await Promise.all(statuses.map((status) => call(list, { status, pageSize: 200 })))).flatMap(
    ({ items }) => items,
  );

/** What Varia holds, by its other calls. */
async function heldBy(call) {
  const products = await everyStatus(call, listProducts, ['draft', 'active', 'archived']);
  const all = (list) => everyStatus(call, list, ['active', 'archived']);
  const whole = async (product) => {
    const { description, unit, hsCode, countryOfOrigin, minimumOrderQuantity } = await call(getProduct, {
      id: product.id,
    });
    return { ...product, description, unit, hsCode, countryOfOrigin, minimumOrderQuantity };
  };
  const kinds = {
    product: await Promise.all(products.map(whole)),
    variation: await all(listVariations),
    customer: (
      await Promise.all((await all(customers.list)).map(({ id }) => call(customers.get, { id })))
    ).map(({ productCount: _count, ...customer }) => customer),
    order: await Promise.all(
      (await all(orders.list))
        .filter(({ stage }) => stage !== 'quote')
        .map(({ id }) => call(orders.get, { id })),
    ),
  };
  return new Map(
    Object.entries(kinds).flatMap(([kind, records]) =>
      records.map((record) => [`${kind} ${record.id}`, record]),
    ),
  );
}

/** Each does something to whatever its number picks. Many are refused, as users' attempts are. */
function actionsOn(server, number) {
  const { call } = server;
  const one = (items, shift = 0) => items[(number + shift) % items.length] ?? { id: 999_999, version: 1 };
  const of = async (list, shift) => one((await call(list, { pageSize: 200 })).items, shift);
  const edit = async (resource, fields) => {
    const { id, version } = await of(resource.list);
    return call(resource.update, { id, version, ...fields });
  };
  const merge = async (resource) =>
    call(resource.merge, { id: (await of(resource.list)).id, intoId: (await of(resource.list, 1)).id });
  const editVariation = async (fields) => {
    const { id, version } = await of(listVariations);
    return call(updateVariation, { id: String(id), version, ...fields });
  };
  const bulk = async (action) =>
    call(editProducts, { products: [(await of(listProducts)).id, (await of(listProducts, 1)).id], action });
  const code = `P${number % 7}`;
  return {
    import: () =>
      importContent(
        server,
        csv(
          'Product code,Product name,SKU,Option1 Name,Option1 Value,Price,Categories,Materials,Unit,Status',
          ...[0, 1].map(
            (shift) =>
              `${code},Name ${number},${code}-${(number + shift) % 3},Colour,Shade ${(number + shift) % 3},${number},Room ${number % 4},Wood ${number % 3},box${number % 2},active`,
          ),
        ),
      ),
    upsert: async () =>
      call(upsertVariations, { items: [{ sku: (await of(listVariations)).sku, erpId: `E${number}` }] }),
    undoImport: async () => call(undoImport, { id: (await call(listImports)).items[0].id }),
    price: () => editVariation({ price: String(number) }),
    sku: () => editVariation({ sku: `S${number}` }),
    archive: () => editVariation({ status: 'archived' }),
    status: () => bulk({ kind: 'status', status: one(['draft', 'active', 'archived']) }),
    bulkUndone: async () =>
      call(undoChangeSet, { id: (await bulk({ kind: 'pricePercent', percent: '5' })).changeSetId }),
    delete: async () => call(deleteProduct, { id: (await of(listProducts)).id }),
    async restore() {
      const { id, version } = await of(listProducts);
      return call(restoreProduct, {
        id,
        version,
        changeSetId: (await call(getProductHistory, { id })).items.at(-1).id,
      });
    },
    ...Object.fromEntries(
      Object.entries({ categories, materials, units, customers }).flatMap(([name, resource]) => [
        [`rename ${name}`, () => edit(resource, { name: `Entry ${number}` })],
        [`merge ${name}`, () => merge(resource)],
      ]),
    ),
    renameType: () => edit(variationTypes, { name: `Type ${number}` }),
    renameValue: async () =>
      edit(variationTypes, {
        values: (await of(variationTypes.list)).values?.map((value) => ({
          ...value,
          name: `${value.id} ${number}`,
        })),
      }),
    async mergeValues() {
      const { values = [] } = await of(variationTypes.list);
      return call(mergeVariationValue, { id: one(values).id, intoId: one(values, 1).id });
    },
    digits: () => edit(currencies, { digits: 2 + (number % 2) }),
    customer: async () =>
      call(customers.create, {
        name: `Buyer ${number}`,
        code: `B${number}`,
        currency: 'USD',
        agreedPrices: [{ sku: (await of(listVariations)).sku, currency: 'USD', price: '3' }],
      }),
    order: async () =>
      call(orders.create, {
        customerId: (await of(customers.list)).id,
        stage: one(['quote', 'confirmed']),
        lines: [{ sku: (await of(listVariations)).sku, quantity: 2 }],
      }),
    stage: () => edit(orders, { stage: one(['quote', 'confirmed', 'cancelled']) }),
    deleteOrder: async () => call(orders.remove, { id: (await of(orders.list)).id }),
  };
}

const act = (server, name, number) => actionsOn(server, number)[name]();

test('a consumer that follows the feed ends with what Varia holds, whatever two servers write meanwhile', async (t) => {
  const shop = await openPricedShop(t);
  const servers = [shop, await startServer(t, { folder: shop.folder })];
  const names = Object.keys(actionsOn(shop, 0));
  const steps = fc.sample(
    fc.noBias(
      fc.tuple(fc.constantFrom(...names, 'import', 'import', 'order'), fc.integer({ min: 1, max: 999 })),
    ),
    { seed: Number(process.env.SEED ?? 21), numRuns: 300 },
  );
  const [steady, slow] = [newMirror(), newMirror()];
  const done = new Set();

  while (steps.length > 0) {
    const writing = steps.splice(0, 2).map(([name, number], index) =>
      act(servers[index], name, number).then(
        () => done.add(name),
        (error) => assert.ok(error.status < 500, error),
      ),
    );
    await Promise.all([...writing, steady.read(servers[1].call, 3), slow.read(shop.call, 1)]);
    if (steps.length % 6 !== 0) continue;
    await steady.catchUp(shop.call);
    assert.deepEqual(steady.records, await heldBy(shop.call));
  }
  assert.deepEqual(
    names.filter((name) => !done.has(name)),
    [],
  );
  for (const mirror of [slow, newMirror()]) {
    await mirror.catchUp(servers[1].call, 7);
    assert.deepEqual(mirror.records, steady.records);
  }
  assert.deepEqual((await steady.read(shop.call)).events, []);
});

test('a cursor from before a restore is refused by name, and the feed then starts with all that the backup had', async (t) => {
  const shop = await openShop(t);
  const mirror = newMirror();
  await mirror.catchUp(shop.call);
  await restoreBackup(shop, fileURLToPath(new URL('../backup/fixtures/schema-10.backup', import.meta.url)), {
    replace: true,
  });
  const { call } = await startServer(t, { folder: shop.folder });
  await assertRefused(mirror.read(call), /^410 cursor_from_before_restore/);
  await assertRefused(call(readFeed, { after: 'nonsense' }), /^400.*no cursor/);

  const afresh = newMirror();
  await afresh.catchUp(call);
  assert.deepEqual(afresh.records, await heldBy(call));
  assert.deepEqual(
    new Set([...afresh.records.keys()].map((key) => key.split(' ')[0])),
    new Set(['product', 'variation', 'customer', 'order']),
  );
});

test('a renamed SKU sends again only the customers who have it', async (t) => {
  const { call, change } = await openPricedShop(t);
  await call(customers.create, { code: 'B', name: 'Beta', itemNumbers: [{ sku: 'BEAM', number: '7' }] });
  const mirror = newMirror();
  await mirror.catchUp(call);
  async function customersAfterRenaming(sku) {
    await change(sku, { sku: `${sku}-2` });
    return (await mirror.read(call)).events.flatMap(({ kind, data }) =>
      kind === 'customer' ? data.name : [],
    );
  }
  assert.deepEqual(await customersAfterRenaming('CHAIR'), []);
  assert.deepEqual(await customersAfterRenaming('TABLE'), ['Acme']);
  assert.deepEqual(await customersAfterRenaming('BEAM'), ['Beta']);
});

test('a change to more records than one batch holds sends each of them again, and so does its undoing', async (t) => {
  const { call, load } = await openShop(t);
  const rows = Array.from({ length: 501 }, (_, index) => `P${index},Product ${index},S${index},10`);
  const mirror = newMirror();
  async function sentAfter(write) {
    await mirror.catchUp(call);
    mirror.records.clear();
    await write();
    await mirror.catchUp(call);
    return mirror.records.size;
  }
  let changeSetId;
  const bulk = async (action) => ({ changeSetId } = await call(editProducts, { products: {}, action }));
  const sheet = csv('Product code,Product name,SKU,Price', ...rows);
  assert.equal(await sentAfter(() => load(sheet)), 1002);
  assert.equal(await sentAfter(() => bulk({ kind: 'pricePercent', percent: '10' })), 1002);
  assert.equal(await sentAfter(() => call(undoChangeSet, { id: changeSetId })), 1002);
  assert.equal(await sentAfter(() => bulk({ kind: 'status', status: 'archived' })), 1002);
});

test('products can be asked for by their last change', async (t) => {
  const shop = await openPricedShop(t);
  const since = async (updatedSince) => (await shop.call(listProducts, { updatedSince })).total;
  assert.deepEqual([await since('2999-01-01'), await since('2000-01-01')], [0, 5]);
});
