// `npm run bench [-- PRODUCTS]`: times the API's reads on a catalogue that it imports, and checks every answer.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ensureBuild } from '../scripts/ensure-build.mjs';
import { ensureInstall } from '../scripts/ensure-install.mjs';
import { run, variaCommand } from '../scripts/project.mjs';
import { startVaria } from '../scripts/varia-process.mjs';
import { KINDS, MATERIALS, productAt, shopifyCsv, VARIATIONS_PER_PRODUCT } from './catalogue.mjs';

const WARM_UP = 20;
const CALLS = 100;
const PASSWORD = 'only for the benchmark';

ensureInstall();
ensureBuild();
const products = Array.from({ length: Number(process.argv[2] ?? 10_000) }, (_, index) => productAt(index));
const data = mkdtempSync(join(tmpdir(), 'varia-bench-'));
process.once('exit', () => rmSync(data, { recursive: true, force: true }));
writeFileSync(join(data, 'catalogue.csv'), shopifyCsv(products));

const importStart = performance.now();
assert.ok(run(process.execPath, [variaCommand, 'import', join(data, 'catalogue.csv'), '--data', data]));
console.log(`Imported in ${((performance.now() - importStart) / 1000).toFixed(1)} s`);

const varia = await startVaria(['--data', data, '--port', '0'], { VARIA_ADMIN_PASSWORD: PASSWORD });
const agent = new Agent({ keepAlive: true, maxSockets: 1 });

/** @type {(path: string, options: import('node:http').RequestOptions, body?: string) => Promise<{ ms: number, text: string }>} */
async function send(path, options, body) {
  const start = performance.now();
  /** @type {import('node:http').IncomingMessage} */
  const response = await new Promise((resolve, reject) => {
    request(`${varia.url}/api${path}`, { agent, ...options }, resolve)
      .on('error', reject)
      .end(body);
  });
  const content = await buffer(response);
  const ms = performance.now() - start;
  assert.equal(response.statusCode, 200, content.toString());
  return { ms, text: content.toString() };
}

const login = await send(
  '/login',
  { method: 'POST', headers: { 'content-type': 'application/json' } },
  JSON.stringify({ username: 'admin', password: PASSWORD }),
);
const headers = { authorization: `Bearer ${JSON.parse(login.text).jwtToken}` };

/** @type {{ values: { id: number, name: string }[] }[]} */
const types = JSON.parse((await send('/variation-types', { headers })).text).items;
const valueId = (/** @type {string} */ name) =>
  types.flatMap(({ values }) => values).find((value) => value.name === name)?.id;

const pages = Math.ceil(products.length / 50);
const words = [...KINDS, ...MATERIALS];
const wordAt = (/** @type {number} */ call) => (words[call % words.length] ?? '').toLowerCase();
const anyProduct = (/** @type {number} */ call) => productAt((call * 7919) % products.length);
const skuAt = (/** @type {number} */ call) => anyProduct(call).variations[call % VARIATIONS_PER_PRODUCT]?.sku;
const texts = products.map(({ name, variations }) =>
  `${name} ${variations.map(({ colour }) => colour).join(' ')}`.toLowerCase(),
);
const matches = (/** @type {number} */ call) => texts.filter((text) => text.includes(wordAt(call))).length;
const inBlue = products.filter(({ variations }) => variations.some(({ colour }) => colour === 'Blue')).length;

/** @type {Record<string, (call: number) => [path: string, total: number]>} */
const cases = {
  'Page of 50 products with their variations': (call) => [
    `/variation-lists?page=${1 + ((call * 37) % pages)}`,
    products.length,
  ],
  'First page': () => ['/variation-lists', products.length],
  'Last page': () => [`/variation-lists?page=${pages}`, products.length],
  'Search, 50 products with their variations': (call) => [
    `/variation-lists?q=${wordAt(call)}`,
    matches(call),
  ],
  'The same with filter counts': (call) => [`/variation-lists?q=${wordAt(call)}&facets=true`, matches(call)],
  'Search, 50 products': (call) => [`/products?q=${wordAt(call)}`, matches(call)],
  'The picker’s search: 20 products, with counts': (call) => [
    `/variation-lists?q=${wordAt(call)}&facets=true&pageSize=20`,
    matches(call),
  ],
  'The picker’s search for a SKU': (call) => [`/variation-lists?q=${skuAt(call)}&facets=true&pageSize=20`, 1],
  'The picker’s first page, counting everything': () => [
    '/variation-lists?facets=true&pageSize=20',
    products.length,
  ],
  'The same, filtered by a colour and a size': () => [
    `/variation-lists?facets=true&pageSize=20&value=${valueId('Blue')},${valueId('Large')}`,
    inBlue,
  ],
  'Exact SKU': (call) => [`/variations?sku=${skuAt(call)}`, 1],
};

console.log(
  `\n| ${(products.length * VARIATIONS_PER_PRODUCT).toLocaleString('en')} variations | Median, ms | p95, ms |\n|---|--:|--:|`,
);
for (const [name, make] of Object.entries(cases)) {
  const times = [];
  for (let call = 0; call < WARM_UP + CALLS; call += 1) {
    const [path, total] = make(call);
    const { ms, text } = await send(path, { headers });
    const answer = JSON.parse(text);
    assert.equal(answer.total, total, path);
    assert.equal(answer.items.length > 0, total > 0, path);
    for (const { variationDetailOptions } of answer.items) {
      if (path.startsWith('/variation-lists'))
        assert.equal(variationDetailOptions.length, VARIATIONS_PER_PRODUCT, path);
    }
    if (call >= WARM_UP) times.push(ms);
  }
  times.sort((a, b) => a - b);
  console.log(`| ${name} | ${times[CALLS / 2]?.toFixed(1)} | ${times[CALLS * 0.95]?.toFixed(1)} |`);
}
agent.destroy();
await varia.close();
