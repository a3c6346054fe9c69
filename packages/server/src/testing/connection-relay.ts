import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes connections on to the test's own server at `address`, until it is cut. */
export async function relayTo(t, address) {
  const url = new URL(address);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  const relay = { isCut: false };
  const server = createServer((client) => {
    if (relay.isCut) return void client.destroy();
    const upstream = connect(target);
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    relay.isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  /** As a pulled cable: nothing passes, and nothing fails. */
  function silence() {
    for (const socket of sockets) socket.unpipe();
  }
  t.after(() => (cut(), server.close()));
  url.port = server.address().port;
  return { url: url.href, cut, silence, mend: () => (relay.isCut = false) };
}
