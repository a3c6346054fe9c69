import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { listUsers } from '@varia/core/api/endpoints/accounts.ts';
import { assertRefused } from '../testing/refusal.ts';
import { startServer } from '../testing/test-server.ts';

const varia = fileURLToPath(new URL('../../dist/varia.js', import.meta.url));

test('varia passwd lets a locked-out admin back in, while the server runs', async (t) => {
  const { folder, logIn, call } = await startServer(t);
  const passwd = (args, input) =>
    spawnSync(process.execPath, [varia, 'passwd', ...args, '--data', folder], { input, encoding: 'utf8' });
  for (let count = 0; count < 10; count += 1) await logIn('admin', 'forgotten');
  await assertRefused(logIn('admin'), /^429/);

  const [, password] = /Password: (\S+)/.exec(passwd(['Admin']).stdout);
  assert.equal((await logIn('admin', password)).success, true);
  await assertRefused(call(listUsers), /^401/);

  assert.match(passwd(['admin', '--stdin'], 'short\n').stderr, /at least 10 characters/);
  assert.match(passwd(['nobody']).stderr, /no user "nobody"/);
  assert.equal(passwd(['admin', '--stdin'], 'one of my own\r\n').status, 0);
  assert.equal((await logIn('admin', 'one of my own')).success, true);
});
