import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { bundles } from '@varia/core/contract/bundles.ts';
import { listImports, undoImport } from '@varia/core/contract/imports.ts';
import { cancelJob, getJob } from '@varia/core/contract/jobs.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { updateVariation } from '@varia/core/contract/products.ts';
import { csv, dump } from '../../testing/installation.ts';
import { HEADER } from '../../testing/installation.ts';
import { openPackedShop } from '../../testing/packed-shop.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { openShop } from '../../testing/shop.ts';
import { fileFrom, previewed, rowsIn } from '../../testing/spreadsheets.ts';
import { photograph, workbook } from '../../testing/workbook.ts';

async function edit(shop, wanted, fields) {
  const { id, version } = (await shop.variations()).find(({ sku }) => sku === wanted);
  await shop.call(updateVariation, { id, version, ...fields });
}

test('a preview lists each cell, what is left alone or refused and the new lookups, and writes nothing', async (t) => {
  const shop = await openPackedShop(t);
  const before = await dump(shop.database);
  const { id, preview, apply } = await previewed(
    shop,
    csv('SKU,Product name,Price,Tags', 'CHAIR,,40,Sale', 'TABLE,,411.1300,', 'MAT,Mat,5,', 'BEAM,,free,'),
  );
  assert.deepEqual(preview.updated, [
    {
      row: 2,
      entity: 'product',
      label: 'Chair',
      fields: [{ field: 'tagIds', fieldLabel: 'Tags', before: '', after: 'Sale' }],
    },
    {
      row: 2,
      entity: 'variation',
      label: 'CHAIR',
      fields: [{ field: 'price', fieldLabel: 'Price', before: '38.57', after: '40' }],
    },
  ]);
  const labels = (entries) => entries.map(({ label }) => label);
  assert.deepEqual(
    [labels(preview.created), labels(preview.unchanged), preview.refused[0].row],
    [['Mat', 'MAT'], ['Table', 'TABLE'], 5],
  );
  assert.deepEqual(preview.lookups, [{ kind: 'Tag', count: 1, names: ['Sale'] }]);
  assert.deepEqual((await rowsIn(await fileFrom(shop, `/import-files/${id}/report`, { of: 'changes' })))[2], [
    2,
    'Changes the variation',
    'CHAIR',
    'Price',
    '38.57',
    '40',
  ]);
  await assertRefused(apply(), /409 refused: Nothing was imported. Row 5, column "Price"/);
  assert.deepEqual(await dump(shop.database), before);
  assert.equal((await apply({ skipRefused: true })).refusedRows, 1);
  assert.deepEqual(
    (await shop.variations()).map(({ price }) => price),
    ['40.00', '411.13', null, '90.00', '5.00'],
  );
});

test('refused rows download with their reasons, and import once they are mended', async (t) => {
  const shop = await openShop(t);
  const { id, apply } = await previewed(shop, csv(HEADER, 'mat,Mat,Size,S,,,0012,1', 'mat,,,M,,,0013,two'));
  await apply({ skipRefused: true });
  const [header, row, ...others] = await rowsIn(
    await fileFrom(shop, `/import-files/${id}/report`, { of: 'refused' }),
  );
  assert.match(row[0], /^Row 3: Variant Price: "two" is not a number/);
  const report = await shop.load(await workbook([header, [...row.slice(0, -1), 2]]));
  assert.deepEqual(
    [others, report.errors, await shop.lines()],
    [[], [], ['0012 | Mat, S | 1.00', '0013 | Mat, M | 2.00']],
  );
});

test('a catalogue that changed since the preview is not overwritten, unless the change is elsewhere', async (t) => {
  const shop = await openPackedShop(t);
  const file = csv('SKU,Price', 'CHAIR,40', 'BEAM,90');
  for (const sku of ['CHAIR', 'BEAM']) {
    const { apply } = await previewed(shop, file);
    await edit(shop, sku, { price: '77' });
    await assertRefused(apply(), /409 stale/);
  }
  const { apply } = await previewed(shop, file);
  await edit(shop, 'TABLE', { price: '1' });
  assert.equal((await apply()).variations.updated, 2);
});

test('an import reports its progress, lets searches through, and leaves nothing when it is cancelled', async (t) => {
  const shop = await openPackedShop(t);
  const before = await dump(shop.database);
  const { apply } = await previewed(
    shop,
    csv('SKU,Product name', ...Array.from({ length: 15_000 }, (_, index) => `S${index},Stool ${index}`)),
  );
  const jobId = randomUUID();
  const refusal = assertRefused(apply({ jobId }), /409 cancelled/);
  while ((await shop.call(getJob, { id: jobId })).progress?.step !== 'Saving')
    assert.equal((await shop.call(listProducts, { q: 'stool' })).total, 0);
  await shop.call(cancelJob, { id: jobId });
  await refusal;
  assert.deepEqual(await dump(shop.database), before);
});

test('undoing takes back products, values, lookups and pictures', async (t) => {
  const shop = await openShop(t);
  await shop.load(csv('Product code,Product name,Option: Size,SKU,Price', 'A,Apron,S,A-S,1'));
  const state = async () => {
    const { product, variation, tag, category, variationType, variationValue, image, listingSet } =
      await dump(shop.database);
    const plain = ({ version: _version, updatedAt: _at, ...row }) => row;
    return {
      tag,
      category,
      variationType,
      variationValue,
      image,
      listingSet,
      records: [...product, ...variation].map(plain),
      files: await shop.files.list('images/'),
    };
  };
  const before = await state();
  const rows = [
    ['Product code', 'Product name', 'Option: Size', 'Option: Wood', 'SKU', 'Price', 'Category', 'Tags'],
    ['A', 'Smock', 'S', null, 'A-1', 2, 'Wear > Work', 'New'],
    ['A', null, 'M', null, 'A-2', 3],
    ['B', 'Bowl', null, 'Oak', 'B-1'],
  ];
  const { importId: id } = await (
    await previewed(shop, await workbook(rows, [[4, await photograph('red')]]))
  ).apply();
  assert.equal((await shop.lines()).length, 3);
  assert.deepEqual(await shop.call(undoImport, { id }), { undone: 2, left: [] });
  assert.deepEqual(await state(), before);
  assert.equal((await shop.call(listProducts, { q: 'bowl' })).total, 0);
  assert.notEqual((await shop.call(listImports)).items[0].undoneAt, null);
  await assertRefused(shop.call(undoImport, { id }), /undone already/);
});

test('undoing leaves a product that has been edited or put to use since, and keeps other edits', async (t) => {
  const shop = await openPackedShop(t);
  const { importId: id } = await (
    await previewed(shop, csv('SKU,Product name,Price', 'CHAIR,,1', 'TABLE,,2', 'MAT,Mat,3', 'RUG,Rug,4'))
  ).apply();
  await edit(shop, 'CHAIR', { price: '9' });
  await edit(shop, 'TABLE', { barcode: '4001' });
  await edit(shop, 'RUG', { cost: '2' });
  await shop.call(bundles.create, {
    name: 'Set',
    code: 'SET',
    parts: [{ id: (await shop.variations())[4].id, quantity: 1 }],
  });
  const { undone, left } = await shop.call(undoImport, { id });
  assert.deepEqual(
    [undone, left.map(({ reason }) => reason)],
    [
      1,
      [
        'Price of CHAIR has been edited since',
        'MAT is in a bundle or has an agreed price',
        'Cost of RUG has been edited since',
      ],
    ],
  );
  const { price, barcode } = (await shop.variations())[1];
  assert.deepEqual([price, barcode], ['411.13', '4001']);
  await edit(shop, 'RUG', { cost: null });
  const again = await shop.call(undoImport, { id });
  assert.deepEqual([again.undone, again.left.length], [1, 2]);
});
