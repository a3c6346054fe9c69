import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { uploadImage } from '@varia/core/contract/images.ts';
import { applyImport } from '@varia/core/contract/imports.ts';
import { cancelJob, getJob } from '@varia/core/contract/jobs.ts';
import { createProduct, listProducts } from '@varia/core/contract/products.ts';
import { login, logout } from '@varia/core/contract/session.ts';
import { commandIn } from '../testing/command.ts';
import { csv } from '../testing/installation.ts';
import { assertRefused } from '../testing/refusal.ts';
import { previewed } from '../testing/spreadsheets.ts';
import { photograph } from '../testing/workbook.ts';

const varia = await commandIn();
// At once, on a database that has no tables yet.
const [one, other] = await Promise.all([varia.serveAsAdmin(test), varia.serveAsAdmin(test)]);

test('what is written through one is found through the other, and no two writes take one code', async () => {
  const outcomes = await Promise.allSettled(
    [one, other, one, other].map(({ call }) => call(createProduct, { code: 'MAT', name: 'Mat' })),
  );
  assert.deepEqual(
    outcomes.map(({ reason }) => reason?.status ?? 200).toSorted((a, b) => a - b),
    [200, 400, 400, 400],
  );
  for (const { call } of [one, other]) assert.equal((await call(listProducts, { q: 'mat' })).total, 1);
  const { large } = await one.call(uploadImage, {}, { file: new File([await photograph('red')], 'mat.png') });
  assert.equal((await fetch(other.origin + large)).status, 200);
});

test('a file uploaded to one is imported by the other, and followed and cancelled through the first', async () => {
  const { id, preview } = await previewed(
    one,
    csv('SKU,Product name', ...Array.from({ length: 15_000 }, (_, index) => `S${index},Stool ${index}`)),
  );
  const jobId = randomUUID();
  const refusal = assertRefused(
    other.call(applyImport, { id, jobId, fileName: 'stools.csv', fingerprint: preview.fingerprint }),
    /^409 cancelled/,
  );
  while ((await one.call(getJob, { id: jobId })).progress === null);
  await one.call(cancelJob, { id: jobId });
  await refusal;
  assert.equal((await one.call(listProducts, { q: 'stool' })).total, 0);
});

test('a login, its revocation and the limit on failures hold for both', async () => {
  const elsewhere = other.callWith(one.token);
  assert.equal((await elsewhere(listProducts, {})).total, 1);
  await elsewhere(logout, {});
  await assertRefused(one.call(listProducts), /^401/);
  const guess = { username: 'admin', password: 'wrong' };
  for (let count = 0; count < 10; count += 1) await [one, other][count % 2].call(login, guess);
  for (const { call } of [one, other]) await assertRefused(call(login, guess), /^429/);
});
