import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { getProduct, listProducts } from '../../contract/products.ts';
import { login } from '../../contract/session.ts';
import { createApiClient } from './client.ts';
import { fromQueryString } from './query-string.ts';

const server = createServer(async (request, response) => {
  const { method, url, headers } = request;
  if (url === '/api/proxy') response.writeHead(502).end('<h1>Bad gateway</h1>');
  else if (url === '/api/refused')
    response.writeHead(401).end('{"code":"unauthorized","message":"Log in again."}');
  else if (url === '/api/portal') response.end('<h1>Welcome to our network</h1>');
  else if (url === '/api/dropped') request.destroy();
  else
    response.end(
      JSON.stringify({
        method,
        url,
        token: headers.authorization,
        type: headers['content-type'],
        body: await text(request),
      }),
    );
});
await once(server.listen(0, '127.0.0.1'), 'listening');
after(() => server.close());

const refusedTokens = [];
const api = createApiClient({
  origin: `http://127.0.0.1:${server.address().port}`,
  getToken: () => 'jwt',
  onUnauthorized(token) {
    refusedTokens.push(token);
    return false;
  },
});
const token = 'Bearer jwt';
const type = 'application/json';

test('the helpers call /api with the bearer token', async () => {
  assert.deepEqual(await api.get('/a'), { method: 'GET', url: '/api/a', token, body: '' });
  assert.deepEqual(await api.delete('/a'), { method: 'DELETE', url: '/api/a', token, body: '' });
  assert.deepEqual(await api.post('/a', { b: 1 }), {
    method: 'POST',
    url: '/api/a',
    token,
    type,
    body: '{"b":1}',
  });
  assert.deepEqual(await api.put('/a', { b: 1 }), {
    method: 'PUT',
    url: '/api/a',
    token,
    type,
    body: '{"b":1}',
  });
});

test('they send credentials, except for those without a token', async (t) => {
  const sent = t.mock.method(globalThis, 'fetch');
  await api.get('/a');
  assert.equal((await api.getWithoutToken('/a')).token, undefined);
  assert.deepEqual(await api.postWithoutToken('/a', 1), { method: 'POST', url: '/api/a', type, body: '1' });
  assert.equal((await api.call(login, { username: 'a', password: 'b' })).token, undefined);
  assert.deepEqual(
    sent.mock.calls.map((call) => call.arguments[1].credentials),
    ['include', 'omit', 'omit', 'omit'],
  );
});

test('a blob comes back from a GET, and from a POST of JSON or of a multipart form', async () => {
  const form = new FormData();
  form.set('file', new Blob(['rows']), 'a.csv');
  const read = async (blob) => JSON.parse(await (await blob).text());
  assert.equal((await read(api.getBlob('/a'))).token, token);
  assert.equal((await read(api.postForBlob('/a', { b: 1 }))).body, '{"b":1}');
  const multipart = await read(api.postForBlob('/a', form));
  assert.match(multipart.type, /^multipart\/form-data; boundary=/);
  assert.match(multipart.body, /filename="a.csv"[^]*rows/);
});

test('an endpoint’s input fills its path and its query, which read back as they were', async () => {
  assert.equal((await api.call(getProduct, { id: 7 })).url, '/api/products/7');
  const input = { q: '1,2 & 50%', page: 2, value: [3, 4], facets: true };
  const { url } = await api.call(listProducts, { ...input, category: [], status: undefined });
  assert.deepEqual(fromQueryString(listProducts.input, new URLSearchParams(url.split('?')[1])), input);
});

test('every failure is an ApiError with a message to show', async () => {
  await assert.rejects(api.get('/refused'), { name: 'ApiError', status: 401, message: 'Log in again.' });
  assert.deepEqual(refusedTokens, ['jwt']);
  await assert.rejects(api.get('/proxy'), { status: 502, message: /answered 502/ });
  await assert.rejects(api.get('/dropped'), { status: 0, message: /cannot be reached/ });
});

test('a page in place of an answer is named as not Varia’s', async () => {
  await assert.rejects(api.get('/portal'), /did not come from Varia/);
});
