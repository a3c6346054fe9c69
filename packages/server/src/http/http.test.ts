import assert from 'node:assert/strict';
import { test } from 'node:test';
import { endpoints } from '@varia/core/contract/contract.ts';
import { getOpenApi } from '@varia/core/contract/system.ts';
import { startServer } from '../testing/test-server.ts';

const environment = {
  VARIA_EMBED_ORIGINS: 'https://ERP.example.com/, http://localhost:8069,https://erp.example.com',
};
const { origin, token, call } = await startServer(test, { environment });
const send = (path, init = {}) =>
  fetch(origin + path, { ...init, headers: { authorization: `Bearer ${token}`, ...init.headers } });

test('the OpenAPI document describes each of them', async () => {
  const { paths } = await call(getOpenApi);
  assert.equal(Object.values(paths).flatMap(Object.keys).length, endpoints.length);
  assert.deepEqual(paths['/api/login'].post.security, []);
  assert.deepEqual(paths['/api/login'].post.requestBody.content['application/json'].schema.required, [
    'username',
    'password',
  ]);
  assert.deepEqual(
    paths['/api/products/{id}'].get.parameters.map((parameter) => [parameter.name, parameter.in]),
    [['id', 'path']],
  );
  assert.equal(
    paths['/api/products'].get.parameters.find(({ name }) => name === 'pageSize').schema.maximum,
    200,
  );
});

test('every failure has the one body, with a message that names the cause', async () => {
  const post = (body, type = 'application/json') => ({
    method: 'POST',
    body,
    headers: { 'content-type': type },
  });
  const failures = [
    ['/api/products?pageSize=201', {}, 400, /pageSize: Ask for at most 200/],
    ['/api/products?page=0', {}, 400, /^page:/],
    ['/api/products?category=oak', {}, 400, /^category.0:/],
    ['/api/variations?updatedSince=yesterday', {}, 400, /such as 2026/],
    ['/api/products/999', {}, 404, /no product with the id 999/],
    ['/api/nothing', {}, 404, /GET \/api\/nothing/],
    ['/assets/nothing.js', {}, 404, /nothing\.js/],
    ['/api/%zz', {}, 400, /not a valid url/],
    ['/api/login', post('{"username":'), 400, /JSON/],
    ['/api/login', post('[]'), 400, /Send a JSON object/],
    ['/api/login', post('username=a', 'text/plain'), 400, /Send a JSON object/],
  ];
  for (const [path, init, status, message] of failures) {
    const response = await send(path, init);
    const { code, message: text, fields: _fields, ...rest } = await response.json();
    assert.deepEqual([response.status, typeof code, rest], [status, 'string', {}], path);
    assert.match(text, message);
  }
});

test('only the listed origins may frame a page, and the page is told the same list', async () => {
  for (const path of ['/picker/', '/', '/product/list?q=oak']) {
    const response = await send(path);
    const policy = response.headers.get('content-security-policy');
    assert.match(policy, /frame-ancestors https:\/\/erp\.example\.com http:\/\/localhost:8069(;|$)/);
    assert.doesNotMatch(policy, /upgrade-insecure-requests/);
    assert.equal(response.headers.get('x-content-type-options'), 'nosniff');
    assert.equal(response.headers.get('cache-control'), 'no-cache');
    assert.match(await response.text(), /content="https:\/\/erp\.example\.com http:\/\/localhost:8069"/);
  }
});

test('with no origins listed, nobody may', async (t) => {
  const response = await fetch(`${(await startServer(t)).origin}/picker/`);
  assert.match(response.headers.get('content-security-policy'), /frame-ancestors 'none'/);
});

test('assets are hashed, cached for good and compressed, and so are long answers', async () => {
  const [script] = /\/assets\/start-[\w-]{8}\.js/.exec(await (await send('/picker/')).text());
  for (const encoding of ['br', 'gzip']) {
    const response = await send(script, { headers: { 'accept-encoding': encoding } });
    assert.equal(response.headers.get('content-encoding'), encoding);
    assert.match(response.headers.get('cache-control'), /max-age=31536000, immutable/);
    assert.match(await response.text(), /selectedOrder/);
  }
  const answer = await send('/api/openapi.json');
  assert.deepEqual(
    [answer.headers.get('content-encoding'), (await answer.json()).openapi],
    ['gzip', '3.1.0'],
  );
});
