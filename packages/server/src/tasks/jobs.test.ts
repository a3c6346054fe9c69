import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { previewCatalogue } from '@varia/core/contract/catalogues.ts';
import { applyImport, previewImport } from '@varia/core/contract/imports.ts';
import { getJob } from '@varia/core/contract/jobs.ts';
import { listProducts } from '@varia/core/contract/products.ts';
import { createApiClient } from '@varia/core/platform/api/client.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { commandIn } from '../testing/command.ts';
import { csv } from '../testing/installation.ts';
import { openOrderDesk } from '../testing/order-desk.ts';
import { assertRefused } from '../testing/refusal.ts';
import { openShop } from '../testing/shop.ts';
import { fileFrom, previewed } from '../testing/spreadsheets.ts';
import { lanes } from './lanes.ts';

const stools = (count) =>
  csv('SKU,Product name', ...Array.from({ length: count }, (_, index) => `S${index},Stool ${index}`));

test('small downloads pass large ones, the queue is bounded, and an abandoned job gives up its place', async () => {
  let finish;
  const blocked = new Promise((resolve) => (finish = resolve));
  const running = [lanes.large.inTurn(() => blocked), lanes.large.inTurn(() => blocked)];
  assert.equal(await lanes.small.inTurn(async () => 'template'), 'template');

  const caller = new AbortController();
  let started = 0;
  const waiting = Array.from({ length: limits.waitingJobs }, () =>
    lanes.large.inTurn(async () => (started += 1), caller.signal),
  );
  await assertRefused(
    lanes.large.inTurn(async () => 'one too many'),
    /^503 too_many_jobs/,
  );
  caller.abort();
  const next = lanes.large.inTurn(async () => 'next');
  finish();
  await Promise.allSettled([...running, ...waiting]);
  assert.deepEqual([await next, started], ['next', 0]);
});

test('a read whose caller has gone is stopped, and an import goes on', async (t) => {
  const shop = await openShop(t);
  const { call } = createApiClient({ origin: shop.origin, getToken: () => shop.token });
  const { id, preview } = await previewed(shop, stools(8000));
  const { mock: jobs } = t.mock.method(lanes.large, 'inProcess');
  /** Hangs up once a process has the job, and gives what becomes of it there. */
  async function abandon(endpoint, input) {
    const caller = new AbortController();
    jobs.resetCalls();
    const answer = call(endpoint, input, { signal: caller.signal });
    while (jobs.callCount() === 0) await Promise.race([sleep(1), answer]);
    caller.abort();
    await assert.rejects(answer);
    return jobs.calls[0].result;
  }
  await assertRefused(abandon(previewImport, { id }), /^409 cancelled/);
  await abandon(applyImport, { id, fileName: 'a.csv', fingerprint: preview.fingerprint });
  assert.equal((await shop.call(listProducts)).total, 8000);
});

test('thirty people who download a paper at once all get it', async (t) => {
  const desk = await openOrderDesk(t);
  const { id } = await desk.order(['2 CHAIR']);
  const papers = await Promise.all(
    Array.from({ length: 30 }, () => desk.textOf(`/orders/${id}/file?format=pdf`)),
  );
  for (const paper of papers) assert.match(paper, /CHAIR/);
});

test('a job that outgrows its memory says so, and the server goes on', async (t) => {
  const server = await (await commandIn()).serveAsAdmin(t, { VARIA_JOB_MEGABYTES: '32' });
  await assertRefused(previewed(server, stools(100_000)), /^413 out_of_memory: .*VARIA_JOB_MEGABYTES/);
  assert.equal((await (await previewed(server, stools(2))).apply()).products.created, 2);
});

test('a PDF under way is finished when the whole process group is asked to stop', async (t) => {
  const server = await (await commandIn()).serveAsAdmin(t, {}, { detached: true });
  await (await previewed(server, stools(600))).apply();
  const [jobId, productIds] = [randomUUID(), Array.from({ length: 600 }, (_, index) => index + 1)];
  const stepOf = async () => (await server.call(getJob, { id: jobId })).progress?.step;
  const pdf = fileFrom(server, '/catalogues/render', { template: 2, productIds, jobId });
  let isOver = false;
  void pdf.finally(() => (isOver = true));
  while ((await stepOf()) !== 'Setting the pages') assert.ok(!isOver, 'It ended before it was seen');
  process.kill(-Number(server.child.pid), 'SIGTERM');
  assert.equal((await pdf).toString('latin1', 0, 5), '%PDF-');
});

test('an abandoned preview leaves no process that holds the server up when it stops', async (t) => {
  const server = await (await commandIn()).serveAsAdmin(t);
  await (await previewed(server, stools(1500))).apply();
  const { call } = createApiClient({ origin: server.origin, getToken: () => server.token });
  const design = { template: 2, productIds: Array.from({ length: 1500 }, (_, index) => index + 1) };
  await server.call(previewCatalogue, { ...design, productIds: [1] });
  const caller = new AbortController();
  const asked = assert.rejects(call(previewCatalogue, design, { signal: caller.signal }));
  await sleep(300);
  caller.abort();
  await asked;
  server.child.kill('SIGTERM');
  // An idle process would hold it for a minute.
  assert.deepEqual(await once(server.child, 'exit', { signal: AbortSignal.timeout(45_000) }), [0, null]);
});
