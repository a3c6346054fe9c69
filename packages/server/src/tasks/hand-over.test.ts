import assert from 'node:assert/strict';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { limits } from '@varia/core/platform/limits.ts';
import { commandIn } from '../testing/command.ts';
import { csv } from '../testing/installation.ts';
import { newFolder } from '../testing/places.ts';
import { previewed } from '../testing/spreadsheets.ts';

test('a large download comes whole and leaves nothing in the temporary folder, or does without that folder', async (t) => {
  const temporary = newFolder();
  const server = await (await commandIn()).serveAsAdmin(t, { TMPDIR: temporary, TEMP: temporary });
  const description = 'x'.repeat(limits.descriptionLength);
  const count = Math.ceil(11_000_000 / description.length);
  const rows = Array.from({ length: count }, (_, index) => `S${index},Stool ${index},${description}`);
  await (await previewed(server, csv('SKU,Product name,Description', ...rows))).apply();
  const download = (encoding) =>
    fetch(`${server.origin}/api/exports/products`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${server.token}`,
        'content-type': 'application/json',
        'accept-encoding': encoding,
      },
      body: JSON.stringify({ format: 'csv', products: {} }),
    });

  const plain = await download('identity');
  const content = Buffer.from(await plain.arrayBuffer());
  assert.equal(content.toString().split(description).length - 1, count);
  assert.equal(Number(plain.headers.get('content-length')), content.length);
  assert.ok(content.equals(Buffer.from(await (await download('gzip')).arrayBuffer())));
  await (await download('identity')).body.cancel();
  assert.deepEqual(readdirSync(temporary), []);

  for (const spoil of [() => rmSync(temporary, { recursive: true }), () => writeFileSync(temporary, '')]) {
    spoil();
    assert.ok(content.equals(Buffer.from(await (await download('identity')).arrayBuffer())));
  }
});
