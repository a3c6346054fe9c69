import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { startItemMaster } from './item-master.mjs';

const folder = new URL('public/', import.meta.url);
const types = new Map([
  ['.html', 'text/html'],
  ['.css', 'text/css'],
  ['.js', 'text/javascript'],
]);

/**
 * @typedef {object} Options
 * @property {number} port
 * @property {string | Promise<string>} variaOrigin A promise lets Varia start second, on a port of its choice.
 * @property {string} erpKey
 * @property {boolean} isDemo
 * @property {string} itemFile
 */

/**
 * Single sign-on: the key stays on this server, and the page gets only a short-lived token. A real ERP takes
 * the username from its own session, and checks that this user may sell to this customer.
 *
 * @param {Options} options
 * @param {string | null} customer
 */
async function pickerToken({ variaOrigin, erpKey }, customer) {
  try {
    const answer = await fetch(`${await variaOrigin}/api/embed-tokens`, {
      method: 'POST',
      headers: { authorization: `Bearer ${erpKey}`, 'content-type': 'application/json' },
      body: JSON.stringify({ username: 'erp.sales', customer }),
    });
    const { token, message } = await answer.json();
    return { status: answer.status, text: token ?? message };
  } catch {
    return { status: 502, text: 'Varia cannot be reached.' };
  }
}

/** @type {(options: Options, name: string) => Promise<string | null>} */
async function fileText({ variaOrigin, isDemo }, name) {
  if (name === 'settings.js')
    return `export const varia = ${JSON.stringify(await variaOrigin)}, isDemo = ${isDemo};`;
  return (await readdir(folder)).includes(name) ? readFile(new URL(name, folder), 'utf8') : null;
}

/**
 * Serves the example as `localhost`, which a browser treats as another site than Varia's `127.0.0.1`.
 *
 * @param {Options} options
 */
export async function startHost(options) {
  let lastNumber = 0;
  const items = startItemMaster(options.itemFile);
  const server = createServer(async ({ method, url = '', headers: sent }, response) => {
    const [path, query] = url.split('?');
    if (method === 'POST' && path === '/picker-token') {
      const { status, text } = await pickerToken(options, new URLSearchParams(query).get('customer') || null);
      response.writeHead(status, { 'content-type': 'text/plain' }).end(text);
      return;
    }
    if (method === 'POST' && path === '/order-numbers') {
      lastNumber = Math.max(lastNumber, Number(new URLSearchParams(query).get('after')) || 0) + 1;
      response.writeHead(200, { 'content-type': 'text/plain' }).end(`SO-${lastNumber}`);
      return;
    }
    if (path === '/items') {
      const key = String(sent['varia-api-key'] ?? '');
      if (method === 'POST') await items.connect({ origin: await options.variaOrigin, key });
      const found = items.find(new URLSearchParams(query).get('q') ?? '');
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(found));
      return;
    }
    const name = path?.slice(1) || 'index.html';
    const text = await fileText(options, name);
    const headers = {
      'content-type': `${types.get(extname(name))}; charset=utf-8`,
      'cache-control': 'no-store',
    };
    if (text === null) response.writeHead(404).end('Not found');
    else response.writeHead(200, headers).end(text);
  });
  await once(server.listen(options.port, '127.0.0.1'), 'listening');

  const address = server.address();
  return {
    origin: `http://localhost:${typeof address === 'object' && address ? address.port : options.port}`,
    close() {
      items.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
