import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const folder = new URL('public/', import.meta.url);
const types = new Map([
  ['.html', 'text/html'],
  ['.css', 'text/css'],
  ['.js', 'text/javascript'],
]);

/**
 * Serves the example as `localhost`, which a browser treats as another site than Varia's `127.0.0.1`.
 *
 * @param {{ port: number, variaOrigin: string }} options
 */
export async function startHost({ port, variaOrigin }) {
  const server = createServer(async (request, response) => {
    const name = request.url?.slice(1).replace(/\?.*/, '') || 'index.html';
    if (!(await readdir(folder)).includes(name)) {
      response.writeHead(404).end('Not found');
      return;
    }
    const text = await readFile(new URL(name, folder), 'utf8');
    response.writeHead(200, {
      'content-type': `${types.get(extname(name))}; charset=utf-8`,
      'cache-control': 'no-store',
    });
    response.end(text.replaceAll('https://varia.example.com', variaOrigin));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const address = server.address();
  return {
    origin: `http://localhost:${typeof address === 'object' && address ? address.port : port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
