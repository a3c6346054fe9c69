import { once } from 'node:events';
import { createServer } from 'node:http';

const PAGE = `<!doctype html><html lang="en"><title>Host</title><body style="margin: 0">
<script>
  window.messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
  for (const src of new URLSearchParams(location.search).getAll('frame')) {
    document.body.append(Object.assign(document.createElement('iframe'), { src, title: 'Picker', width: 1100, height: 800 }));
  }
</script>`;

/** The least that a host can be: a frame for each `?frame=`, and a listener that keeps all that it hears. */
export async function startBareHost() {
  const server = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://localhost:${server.address().port}`,
    /** The same page, on Varia's own site, where the frame shares the back office's storage. */
    sameSite: `http://127.0.0.1:${server.address().port}`,
    /** And under a name that browsers do not count as secure. The tests' browser resolves it to loopback. */
    plainHttp: `http://erp.test:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
