import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listUsers } from '@varia/core/contract/accounts.ts';
import { varia } from '../testing/command.ts';
import { environmentOf } from '../testing/places.ts';
import { assertRefused } from '../testing/refusal.ts';
import { startServer } from '../testing/test-server.ts';

test('varia passwd lets a locked-out admin back in, while the server runs', async (t) => {
  const { folder, logIn, call } = await startServer(t);
  const environment = await environmentOf(folder);
  const passwd = (args, input) => varia(['passwd', ...args, '--data', folder], environment, input);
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
