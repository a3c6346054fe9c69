import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  attachImages,
  deleteImage,
  listImages,
  matchImageNames,
  uploadImage,
} from '@varia/core/contract/images.ts';
import { getProduct } from '@varia/core/contract/products.ts';
import sharp from 'sharp';
import { HEADER, importLines } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { startServer } from '../../testing/test-server.ts';

const { call, database, origin } = await startServer(test);
await importLines(
  database,
  HEADER,
  'OSL-CH,Oslo chair,Size,S,,,OSL-CH-S,1',
  'OSL-CH,,,L,,,OSL-CH-S/L,1',
  '2,Two,,,,,2,1',
  'GD,Ghế đẩu,,,,,GD-1,1',
  'GD2,Ghế đẩu 2,,,,,GD2-1,1',
  'TW1,Twin,,,,,TW1-1,1',
  'TW2,Twin,,,,,TW2-1,1',
  'stool,Perch,,,,,PE-1,1',
  'BS,Bergen stool,,,,,BS-1,1',
  'BSO,Bergen stool (Oak),,,,,BSO-1,1',
  'TS,"Men\'s T-Shirt, Blue",,,,,TS-1,1',
);
const picture = (background) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png()
    .toBuffer();
const upload = (name, content) => call(uploadImage, {}, { file: new File([content], name) });

test('a name finds the longest SKU or code in it, or else the one product so named, however it is separated', async () => {
  const expected = {
    'osl-ch-s.jpg': 'OSL-CH-S',
    'OSL_CH_S front (2).JPG': 'OSL-CH-S',
    'IMG_001 OSL-CH-S.png': 'OSL-CH-S',
    'OSL-CH-2.jpg': 'Oslo chair',
    'OSL-CHAIR.jpg': null,
    '2.jpg': 'Two',
    'IMG (2).jpg': null,
    'oslo_chair side.jpg': 'Oslo chair',
    'Oslo chair GD-1.jpg': 'GD-1',
    'ghe-dau.jpg': 'Ghế đẩu',
    'Ghế đẩu 2.jpg': 'Ghế đẩu 2',
    'Ghế đẩu 3.jpg': 'Ghế đẩu',
    'Ghế đẩu (2).jpg': 'Ghế đẩu',
    'Bergen Stool.jpg': 'Bergen stool',
    'Bergen stool (Oak)_2.jpg': 'Bergen stool (Oak)',
    'red stool.jpg': 'Perch',
    'mens-tshirt-blue-back.jpg': "Men's T-Shirt, Blue",
    'Twin.jpg': null,
    '.jpg': null,
  };
  const { matches } = await call(matchImageNames, { names: Object.keys(expected) });
  assert.deepEqual(
    matches.map((match) => match && (match.variation?.sku ?? match.productName)),
    Object.values(expected),
  );
});

test('an upload is stored once, attached, found by what uses it, and deleted only when unused', async () => {
  const image = await upload('Ghế đỏ.png', await picture('red'));
  assert.deepEqual(await upload('again.png', await picture('red')), {
    ...image,
    name: 'Ghế đỏ',
    isNew: false,
  });
  const spare = await upload('spare.png', await picture('blue'));
  const [{ productId, variation }] = (await call(matchImageNames, { names: ['OSL-CH-S'] })).matches;
  await call(attachImages, { attachments: [{ imageId: image.id, productId, variationId: variation.id }] });
  const product = await call(getProduct, { id: productId });
  assert.deepEqual(
    [product.imageIds, product.variations.map(({ imageId }) => imageId)],
    [[image.id], [image.id, null]],
  );

  for (const input of [{ q: 'ghe do' }, { q: 'oslo' }, { use: 'used' }])
    assert.deepEqual(
      (await call(listImages, input)).items.map(({ uses }) => uses),
      [[{ productId, name: 'Oslo chair', skus: ['OSL-CH-S'] }]],
    );
  await assertRefused(call(deleteImage, image), /in_use: .*Oslo chair/);
  await call(deleteImage, spare);
  assert.equal((await fetch(origin + spare.large)).status, 404);
});

test('a file that is too large, or no file, gets its own message', async () => {
  await assertRefused(upload('huge.jpg', Buffer.alloc(25_000_001)), /^413 .*huge.jpg is larger than 25 MB/);
  await assertRefused(call(uploadImage), /^400 .*multipart/);
});
