import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { imageAddresses } from '../../platform/files/image-addresses.ts';
import { author } from '../../testing/installation.ts';
import { startServer } from '../../testing/test-server.ts';
import { prepareImage, saveImages } from './store.ts';

const server = await startServer(test);
const plain = (width, height, background = '#c04020') =>
  sharp({ create: { width, height, channels: 3, background } });

async function add(name, content) {
  const image = await prepareImage(server, name, content);
  const ids = await server.database.write((queries) => saveImages(queries, author, [image]));
  return { id: ids.get(image), ...imageAddresses(image.fileName) };
}

async function download(address) {
  const response = await fetch(server.origin + address);
  assert.equal(response.headers.get('content-type'), 'image/webp');
  return sharp(await response.bytes());
}

test('a photograph is turned upright, stripped of its place, and served in two sizes without a token', async () => {
  const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '59/1 54/1 0/1' } };
  const image = await add(
    'C:\\photos\\Ghế #1 50%.jpg',
    await plain(3000, 1500).withExif(exif).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  );
  assert.match(decodeURIComponent(image.large), /^\/images\/large\/[0-9a-f-]{36}_Ghế #1 50%\.webp$/);
  const large = await (await download(image.large)).metadata();
  const thumbnail = await (await download(image.thumbnail)).metadata();
  assert.deepEqual([large.width, large.height, large.exif], [1024, 2048, undefined]);
  assert.deepEqual([thumbnail.width, thumbnail.height], [160, 320]);
});

test('CMYK becomes sRGB of the same colour', async () => {
  const image = await add(
    'print.jpg',
    await plain(40, 40, '#3a7d44').withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer(),
  );
  const pixel = await (await download(image.large)).raw().toBuffer();
  for (const [channel, expected] of [0x3a, 0x7d, 0x44].entries())
    assert.ok(Math.abs(pixel[channel] - expected) < 20);
});

test('the same content is stored once, whatever its name says', async () => {
  const content = await plain(20, 20).png().toBuffer();
  assert.deepEqual(await add('b.txt', content), await add('a.jpg', content));
});

test('an address without the right id finds nothing', async () => {
  const { large } = await add('secret.png', await plain(21, 21).png().toBuffer());
  assert.equal((await fetch(server.origin + large.replace(/[0-9a-f]{8}/, '00000000'))).status, 404);
});

test('each kind of bad file gets its own message', async () => {
  const jpeg = await sharp({ create: { width: 400, height: 400, channels: 3, noise: { type: 'gaussian' } } })
    .jpeg()
    .toBuffer();
  const files = [
    [Buffer.alloc(0), /is damaged, or not a picture/],
    [Buffer.from('just text'), /is damaged, or not a picture/],
    [jpeg.subarray(0, jpeg.length / 2), /is damaged/],
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), /is an SVG drawing/],
    [Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /HEIC.*Export it as JPEG/],
    [Buffer.alloc(25_000_001), /larger than 25 MB/],
    [await plain(8000, 6400).png({ compressionLevel: 1 }).toBuffer(), /more than 50 megapixels/],
  ];
  for (const [content, message] of files)
    await assert.rejects(add('photo.jpg', content), { status: 422, message });
});
