import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from '../../testing/test-server.ts';
import { networkOf } from './network.ts';

test('an IPv4 address counts alone, however it is written, and an IPv6 address with its /64', () => {
  assert.deepEqual(
    ['192.0.2.7', '::ffff:192.0.2.7', '2001:DB8:0:1:a:b:c:d', '2001:db8:0:2::1', 'unknown'].map(networkOf),
    ['192.0.2.7', '192.0.2.7', '2001:db8:0:1::/64', '2001:db8:0:2::/64', 'unknown'],
  );
});

test('a new IPv6 address of the same network gets no new guesses', async (t) => {
  const { origin } = await startServer(t, { environment: { VARIA_TRUSTED_PROXIES: '127.0.0.1' } });
  async function guessFrom(address) {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': address };
    const body = JSON.stringify({ username: 'admin', password: 'a guess' });
    return (await fetch(`${origin}/api/login`, { method: 'POST', headers, body })).status;
  }
  for (let host = 1; host <= 10; host += 1) await guessFrom(`2001:db8:0:1::${host}`);
  assert.deepEqual([await guessFrom('2001:db8:0:1::ff'), await guessFrom('2001:db8:0:2::1')], [429, 200]);
});
