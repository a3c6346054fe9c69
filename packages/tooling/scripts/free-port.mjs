import { once } from 'node:events';
import { createServer } from 'node:net';

/** The preferred port if nothing on loopback has it, else any free one. */
export async function freePort(preferred = 0) {
  const probe = createServer().listen(preferred, '127.0.0.1');
  await once(probe, 'listening').catch(() => once(probe.listen(0, '127.0.0.1'), 'listening'));
  const address = probe.address();
  await once(probe.close(), 'close');
  return typeof address === 'object' && address ? address.port : preferred;
}
