import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createApiKey, updateApiKey } from '@varia/core/contract/api-keys.ts';
import { readTable, sync } from '../../../../../examples/erp-host/sync.mjs';
import { csv, dump } from '../../testing/installation.ts';
import { newFolder } from '../../testing/places.ts';
import { openShop } from '../../testing/shop.ts';
import { restoreBackup } from '../backup/restore-backup.ts';
import { writeBackup } from '../backup/write-backup.ts';
import { createServer } from 'node:net';
import { deleteProduct } from '@varia/core/contract/products.ts';

const script = fileURLToPath(new URL('../../../../../examples/erp-host/sync.mjs', import.meta.url));

test('the worked sync survives being killed, numbers each item once, and starts again after a restore', async (t) => {
  const shop = await openShop(t);
  const { id, key } = await shop.call(createApiKey, {
    name: 'ERP',
    access: 'write',
    permissions: { editsCatalogue: true },
  });
  const folder = newFolder();
  const link = { origin: shop.origin, key, file: join(folder, 'items.json') };
  const rows = Array.from({ length: 1100 }, (_, index) => `S${index},Stool ${index},active,`);
  await shop.load(
    csv('SKU,Product name,Status,ERP id', ...rows, 'OLD,Old,active,ITEM-00007', 'IDEA,Idea,draft,'),
  );

  for (let run = 0; run < 4; run += 1) {
    const child = spawn(process.execPath, [script, link.origin, link.file], { env: { VARIA_API_KEY: key } });
    const watcher = watch(folder, (_, name) => name === 'items.json' && child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
  }
  assert.equal(await sync(link), 1101);
  const pairs = (items) => new Map([...items].map(({ sku, code, erpId }) => [sku, code ?? erpId]));
  const numbered = (await dump(shop.database)).variation.filter(({ erpId }) => erpId !== null);
  assert.deepEqual(pairs(readTable(link.file).items.values()), pairs(numbered));
  assert.equal(pairs(numbered).get('OLD'), 'ITEM-00007');

  const backup = join(newFolder(), 'varia.backup');
  await writeBackup(shop, backup);
  await shop.load(csv('SKU,Product name,Status', 'LATE,Late,active', 'S1,Stool 1,draft'));
  const disabled = async () => (
    await sync(link),
    [...readTable(link.file).items.values()].filter(({ isActive }) => !isActive).map(({ sku }) => sku)
  );
  assert.deepEqual(await disabled(), ['S1']);
  assert.deepEqual((await restoreBackup(shop, backup, { replace: true })).pausedKeys, ['ERP']);
  await assert.rejects(sync(link), /paused/);
  await shop.callWith((await shop.logIn('admin')).jwtToken)(updateApiKey, { id, isPaused: false });
  assert.deepEqual(await disabled(), ['LATE']);

  // Staff give a draft the next number, and move another's to a new product.
  await shop.load(
    csv(
      'SKU,Product name,Status,ERP id',
      'IDEA,Idea,draft,ITEM-01109',
      'OLD,Old,active,-',
      'NEW,New,active,',
      'THIEF,Thief,active,ITEM-00007',
    ),
  );
  await sync(link);
  const ids = pairs((await dump(shop.database)).variation);
  assert.deepEqual(
    ['OLD', 'NEW', 'THIEF'].map((sku) => ids.get(sku)),
    ['ITEM-00007', 'ITEM-01110', 'ITEM-01111'],
  );
});

test('a product that is deleted and comes back is one item, and a Varia that is down is named', async (t) => {
  const shop = await openShop(t);
  const { key } = await shop.call(createApiKey, {
    name: 'ERP',
    access: 'write',
    permissions: { editsCatalogue: true },
  });
  const link = { origin: shop.origin, key, file: join(newFolder(), 'items.json') };
  const file = csv('SKU,Product name,ERP id', 'A,Stool,ITEM-00001');
  await shop.load(file);
  await sync(link);
  await shop.call(deleteProduct, { id: (await shop.variations())[0].productId });
  await sync(link);
  await shop.load(file);
  await sync(link);
  assert.deepEqual(
    [...readTable(link.file).items.values()].map(({ code, isActive }) => [code, isActive]),
    [['ITEM-00001', true]],
  );

  const stopped = createServer();
  await once(stopped.listen(0, '127.0.0.1'), 'listening');
  stopped.on('connection', (socket) => socket.destroy());
  t.after(() => stopped.close());
  await assert.rejects(
    sync({ ...link, origin: `http://127.0.0.1:${stopped.address().port}` }),
    /Varia cannot be reached at/,
  );
});
