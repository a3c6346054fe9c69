import assert from 'node:assert/strict';
import { test } from 'node:test';
import { register } from '@varia/core/contract/accounts.ts';
import { getDashboard, getSystemInfo } from '@varia/core/contract/administration.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { HEADER, importLines, PASSWORD } from '../../testing/installation.ts';
import { isPostgres } from '../../testing/places.ts';
import { startServer } from '../../testing/test-server.ts';

const environment = { VARIA_ERP_KEY: 'key', VARIA_EMBED_ORIGINS: 'https://erp.example.com' };
const { call, database, files } = await startServer(test, { environment });
const empty = await call(getDashboard);
await importLines(
  database,
  `${HEADER},Product Category,Status`,
  'chair,Chair,Finish,Oak,,,CH-OAK,100,Furniture > Seating > Chairs,',
  'chair,,,Ash,,,CH-ASH,,,',
  'chair,,,Elm,,,CH-ELM,,,',
  'sofa,Sofa,,,,,SOFA,900,Furniture > Seating,',
  'desk,Desk,,,,,DESK,,Furniture > Tables,draft',
  'lamp,Lamp,,,,,LAMP,5,,',
  'old,Old,,,,,OLD,,Furniture > Tables,archived',
);
await call(register, { username: 'new', password: PASSWORD });

test('an empty installation has no completeness, rather than none of it', () => {
  assert.deepEqual(
    [empty.products, empty.variations, empty.meanCompleteness, empty.byCategory],
    [0, 0, null, []],
  );
});

test('the dashboard counts current products, and charts the first level at which categories branch', async () => {
  const figures = await call(getDashboard);
  assert.deepEqual([figures.products, figures.variations, figures.pendingAccounts], [4, 6, 1]);
  assert.deepEqual(
    figures.byStatus.map(({ status, products }) => `${status} ${products}`),
    ['draft 1', 'active 3', 'archived 1'],
  );
  assert.deepEqual(
    figures.byCategory.map(({ name, products }) => `${name} ${products}`),
    ['Seating 2', 'Tables 1'],
  );
  assert.deepEqual(figures.variationsWithout, { price: 3, image: 6, packing: 6 });
});

test('each of its figures is the total of the list that it leads to', async () => {
  const { byCategory, byGap, incomplete, meanCompleteness } = await call(getDashboard);
  const totalOf = async (filter) => (await call(listProducts, filter)).total;
  for (const { id, products } of byCategory) assert.equal(products, await totalOf({ category: [id] }));
  for (const { gap, products } of byGap) assert.equal(products, await totalOf({ missing: [gap] }), gap);
  assert.equal(incomplete, await totalOf({ missing: ['anything'] }));
  const { items } = await call(listProducts);
  assert.equal(
    meanCompleteness,
    Math.floor(items.reduce((sum, { completeness }) => sum + completeness, 0) / 4),
  );
});

test('system info tells what is stored and how the server is set up', async () => {
  assert.equal((await call(getSystemInfo)).storage.files, 0);
  await files.put('images/large/a.webp', new Uint8Array(300));
  await files.put('images/small/a.webp', new Uint8Array(20));
  const info = await call(getSystemInfo);
  assert.deepEqual(info.storage, {
    kind: process.env.VARIA_TEST_S3_URL ? 'S3' : 'Folder',
    files: 2,
    bytes: 320,
  });
  assert.deepEqual([info.records.Products, info.records.Variations, info.records.Users], [5, 7, 2]);
  assert.deepEqual([info.embedOrigins, info.hasSingleSignOn], [['https://erp.example.com'], true]);
  assert.match(info.database.kind, isPostgres ? /^PostgreSQL \d+/ : /^SQLite 3\./);
  assert.ok(info.database.bytes > 100_000 && info.database.schemaVersion >= 8);
});
