import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { join } from 'node:path';
import { test } from 'node:test';
import { commandIn, fileOf, varia } from '../testing/command.ts';
import { HEADER } from '../testing/installation.ts';
import { newFolder } from '../testing/places.ts';

test('serve prints its loopback URL, and a generated password once; it stops cleanly', async (t) => {
  const { serve, run } = await commandIn();
  const first = await serve(t);
  assert.match(first.url, /^http:\/\/127\.0\.0\.1:\d+$/);
  const spare = connect(Number(new URL(first.url).port), '127.0.0.1').on('error', () => {});
  await once(spare, 'connect');
  await fetch(`${first.url}/api/health`);
  first.child.kill('SIGTERM');
  // Left to time out, the connection would be sent a 408.
  assert.equal(await text(spare), '');
  assert.deepEqual(await once(first.child, 'exit'), [0, null]);

  const second = await serve(t);
  assert.doesNotMatch(second.output, /Password/);
  const body = JSON.stringify({ username: 'admin', password: /Password: (\S+)/.exec(first.output)[1] });
  const answer = await fetch(`${second.url}/api/login`, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json' },
  });
  const { jwtToken } = await answer.json();
  const products = await fetch(`${second.url}/api/products`, {
    headers: { authorization: `Bearer ${jwtToken}` },
  });
  assert.deepEqual(await products.json(), { items: [], total: 0 });

  const taken = run('serve', '--port', new URL(second.url).port);
  assert.equal(taken.status, 1);
  assert.match(taken.stderr, /Choose another --port/);
});

test('the demo has work for today, and sales in this year and the one before', async (t) => {
  const { url, output } = await (await commandIn()).serve(t, { args: ['--demo'] });
  const body = JSON.stringify({ username: 'admin', password: /Password: (\S+)/.exec(output)[1] });
  const login = await fetch(`${url}/api/login`, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json' },
  });
  const headers = { authorization: `Bearer ${(await login.json()).jwtToken}` };
  const get = async (path) => (await fetch(`${url}/api${path}`, { headers })).json();
  assert.deepEqual(
    (await get('/today')).sections.map(({ kind }) => kind),
    [
      'sent',
      'accepted',
      'declined',
      'expiringQuote',
      'dueOrder',
      'leaving',
      'lacksInvoice',
      'undatedOrder',
      'expiringFile',
    ],
  );
  const { total } = await get('/sales?compare=true');
  for (const figure of ['amount', 'yearBefore', 'margin', 'unshipped'])
    assert.ok(Number(total[figure]) > 0, figure);
});

test('--demo adds nothing to a database that has a catalogue', async (t) => {
  const { serve, run } = await commandIn();
  run('import', fileOf(HEADER, 'mat,Mat,,,,,M,1'));
  assert.match((await serve(t, { args: ['--demo'] })).output, /--demo added nothing/);
});

test('import prints its report as JSON, and exits 0 only on success', () => {
  const data = newFolder();
  const good = varia(['import', fileOf(HEADER, 'mat,Mat,,,,,M,1'), '--data', data, '--json']);
  const created = { created: 1, updated: 0, unchanged: 0 };
  assert.deepEqual(
    [good.status, JSON.parse(good.stdout)],
    [0, { products: created, variations: created, warnings: [], errors: [] }],
  );

  const bad = varia(['import', fileOf(HEADER, 'mat,Mat,,,,,M,cheap'), '--data', data]);
  assert.equal(bad.status, 1);
  assert.match(bad.stderr, /Row 2, column "Variant Price": "cheap"[^]*Nothing was imported/);

  const missing = varia(['import', join(data, 'missing.csv'), '--data', data, '--json']);
  assert.deepEqual([missing.status, JSON.parse(missing.stdout).errors[0].code], [1, 'file_unreadable']);
});

test('a wrong command, flag or setting is named, without a stack trace', () => {
  const data = ['--data', newFolder()];
  const mistakes = [
    [['srve'], {}, /unknown command 'srve'\n\(Did you mean serve\?\)/],
    [['serve', '--prot', '1'], {}, /--prot/],
    [['serve', '--port', 'eighty'], {}, /--port.*It takes a number/],
    [['serve', '--data', fileOf('a file')], {}, /Cannot open the data folder/],
    [['serve', ...data], { VARIA_EMBED_ORIGINS: '*' }, /VARIA_EMBED_ORIGINS: "\*" is not an exact origin/],
    [['serve', ...data], { VARIA_LOG_LEVEL: 'loud' }, /VARIA_LOG_LEVEL takes/],
    [['serve', ...data], { VARIA_DATABASE_URL: 'mysql://varia' }, /VARIA_DATABASE_URL takes/],
    [
      ['serve', ...data],
      { VARIA_DATABASE_URL: `postgres://varia:secret@/varia?host=${data[1]}` },
      /^The database in VARIA_DATABASE_URL cannot be used: (?!.*secret)/,
    ],
    [['serve', ...data], { VARIA_S3_ACCESS_KEY: 'key' }, /VARIA_S3_URL is not set/],
    [['import', ...data], {}, /Name one file/],
    [['import', 'a.csv', '--currency', 'dollars'], {}, /--currency.*It takes a code/],
  ];
  for (const [args, env, message] of mistakes) {
    const { status, stderr } = varia(args, env);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});

test('import takes the screen’s choices as flags, previews, saves refused rows and undoes; export writes it all', async () => {
  const { data, run: command } = await commandIn();
  const file = fileOf('Ref,Name,A,B,Mass', 'CH-01,Chair,10,12,4500', 'CH-02,Stool,9,plenty,900');
  const run = (...flags) => command('import', ...flags);
  const flags = [
    '--supplier',
    'Lotus',
    '--currency',
    'eur',
    '--price',
    'B',
    '--price-is',
    'cost',
    '--column',
    'Mass=Net weight (g)',
  ];
  assert.match(run(file).stderr, /Which column holds the price.*--price/);
  assert.equal(run(file, ...flags, '--refused', join(data, 'refused.csv')).status, 1);
  assert.match(readFileSync(join(data, 'refused.csv'), 'utf8'), /is not a number.*,CH-02,Stool,9,plenty,900/);
  const [, id] = /--undo (\d+)/.exec(run(file, ...flags, '--skip-refused').stdout);
  assert.match(
    run(fileOf('SKU,Cost', 'LOTUS-CH-01,13'), '--dry-run').stdout,
    /Row 2, LOTUS-CH-01, Cost: "12" → "13"/,
  );
  const exported = () => (
    command('export', join(data, 'all.csv')),
    readFileSync(join(data, 'all.csv'), 'utf8')
  );
  assert.match(exported(), /\nLOTUS-CH-01,Chair,LOTUS-CH-01,,USD,12,EUR,,,CH-01,,active,,,,,4\.5,/);
  assert.match(run('--undo', id).stdout, /Undone for 1 product/);
  assert.doesNotMatch(exported(), /LOTUS/);
  assert.match(varia(['export', 'all.xls', '--data', data]).stderr, /ends in \.xlsx or \.csv/);
  assert.match(varia(['export', 'all.csv', '--data', join(data, 'typo')]).stderr, /There is no database/);
});
