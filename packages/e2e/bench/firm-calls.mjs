import assert from 'node:assert/strict';
import { variaCommand } from '../../tooling/scripts/project.mjs';
import { earlierCommand, firmOf, inDays, sizesOf } from './firm.mjs';
import { writeCases } from './firm-writes.mjs';
import { megabytesHeldBy, newFolder, percentile, productsUpTo, runCommand, serve, settle } from './site.mjs';

/**
 * @typedef {Awaited<ReturnType<typeof serve>>} Site
 * @typedef {Parameters<Site['send']>} Call
 * @typedef {[name: string, prepare: () => Call | Promise<Call>]} Case `prepare` is not timed.
 */

const RUNS = 7;
/** A slow call is repeated only while its runs have taken less than this. */
const PATIENCE_MS = 3000;
const acknowledge = ['below_minimum', 'incomplete', 'unbilled'];

/** Every call of the contract that only reads, and that answers for the first record of its kind. */
async function plainReads(/** @type {Site} */ site) {
  const { paths } = await site.json('/openapi.json');
  const [{ id: variationId }] = (await site.json('/variations?pageSize=1')).items;
  const answered = [];
  for (const [pattern, { get }] of Object.entries(paths)) {
    const path = pattern
      .replace(/^\/api/, '')
      .replace('{id}', pattern.includes('/variations/') ? variationId : '1');
    if (get && !path.includes('{') && (await site.send(path).catch(() => null)))
      answered.push(/** @type {Case} */ ([pattern.replace(/^\/api/, ''), () => [path]]));
  }
  return answered;
}

/** @type {(site: Site, share: number) => Case[]} */
function askedCases(site, share) {
  const month = `from=${inDays(-400)}&to=${inDays(-370)}`;
  const lists = {
    '/orders': [
      'sort=name&direction=desc',
      'stage=quote',
      'progress=open',
      'customerId=7',
      month,
      'q=PO+101234',
      'q=BN-000007-01',
      'q=buyer',
    ],
    '/packing-lists': ['sort=name&direction=desc', 'q=PL-01234', 'q=buyer', 'q=BN-000007-01'],
    '/log': ['q=OR-01234', 'q=buyer', 'kind=signIns', 'kind=changes', month],
    '/variations': ['q=blue+large', 'q=oak+chair'],
    '/sales': [
      'by=month&compare=true',
      'by=product&compare=true',
      'by=order&unshipped=true',
      'by=month&compare=true&customerId=7',
      'by=month&compare=true&productId=7',
    ],
    '/products': ['sort=price', 'costing=true&sort=completeness'],
    '/find': ['q=PO+101234', 'q=buyer'],
  };
  let count = 0;
  const letters = () =>
    [2, 1]
      .map((place) => String.fromCharCode(65 + (Math.floor((count += 1) / 26 ** (place - 1)) % 26)))
      .join('');
  const addCurrency = () =>
    site.json('/currencies', { code: `Q${letters()}`, name: `Spare ${count}`, rate: '1' });
  const addLanguage = () =>
    site.json('/languages', { code: `q${letters().toLowerCase()}`, name: `Spare ${count}` });
  /** @type {(path: string, fields: object) => Promise<Call>} */
  const edit = async (path, fields) => [path, { version: (await site.json(path)).version, ...fields }, 'PUT'];
  const mostLines = productsUpTo(500).flatMap(({ variations }) =>
    variations.map(({ sku }) => ({ sku, quantity: 10 })),
  );
  const lines = mostLines.slice(0, 30);
  const addOrder = (/** @type {object[]} */ own) =>
    site.json('/orders', { customerId: 7, lines: own, acknowledge });
  let invoiceId = 0;
  async function addInvoice() {
    const list = await site.json(`/orders/${(await addOrder(lines.slice(0, 5))).id}/packing-lists`, {
      acknowledge,
    });
    return (await site.json(`/packing-lists/${list.id}/invoices`, { acknowledge })).id;
  }
  return [
    ...Object.entries(lists).flatMap(([path, queries]) =>
      queries.map(
        (query) =>
          /** @type {Case} */ ([`${path}?${query.replace(month, 'a month')}`, () => [`${path}?${query}`]]),
      ),
    ),
    [
      'Deleting an unused currency',
      async () => [`/currencies/${(await addCurrency()).id}`, undefined, 'DELETE'],
    ],
    [
      'Merging an unused currency',
      async () => [`/currencies/${(await addCurrency()).id}/merge`, { intoId: 1 }],
    ],
    [
      'Deleting an unused language',
      async () => [`/languages/${(await addLanguage()).id}`, undefined, 'DELETE'],
    ],
    [
      'Merging an unused language',
      async () => [`/languages/${(await addLanguage()).id}/merge`, { intoId: (await addLanguage()).id }],
    ],
    ['Saving an exchange rate', () => edit('/currencies/2', { rate: `1.${(count += 1)}` })],
    [
      'Lowering a unit’s decimals',
      async () => (
        await site.send(...(await edit('/units/1', { decimals: 2 }))),
        edit('/units/1', { decimals: 0 })
      ),
    ],
    ['Saving a customer', () => edit('/customers/7', { port: `Port ${(count += 1)}` })],
    [
      'Upserting a customer',
      () => ['/customers/upsert', { items: [{ code: 'B7', port: `Port ${(count += 1)}` }] }],
    ],
    [
      'Renaming a SKU',
      async () => [
        '/variations/upsert',
        {
          items: [
            {
              id: (await site.json(`/products/${sizesOf(share).products}`)).variations[0].id,
              sku: `NEW-${(count += 1)}`,
            },
          ],
        },
      ],
    ],
    ['A new order', () => ['/orders', { customerId: 7, lines, acknowledge }]],
    [
      'Its lines’ last prices',
      async () => [
        '/customers/7/line-facts',
        { itemIds: (await site.json('/orders/7')).lines.map((/** @type {{ id: string }} */ { id }) => id) },
      ],
    ],
    [
      'A new packing list',
      async () => [`/orders/${(await addOrder(lines)).id}/packing-lists`, { acknowledge }],
    ],
    ['A one-page invoice', async () => [`/invoices/${(invoiceId ||= await addInvoice())}/file?format=pdf`]],
    ['A new order of 5,000 lines', () => ['/orders', { customerId: 7, lines: mostLines, acknowledge }]],
    [
      'Its packing list',
      async () => [`/orders/${(await addOrder(mostLines)).id}/packing-lists`, { acknowledge }],
    ],
    [
      'Saving 5,000 agreed prices',
      () =>
        edit('/customers/8', {
          agreedPrices: mostLines.map(({ sku }) => ({ sku, currency: 'USD', price: String((count += 1)) })),
        }),
    ],
    [
      'Upserting 1,000 variations',
      () => [
        '/variations/upsert',
        { items: mostLines.slice(0, 1000).map(({ sku }) => ({ sku, price: String((count += 1)) })) },
      ],
    ],
    ['Renaming a category', () => edit('/categories/1', { name: `Kind ${(count += 1)}` })],
    ['The export of customers', () => ['/exports/lookup?path=/customers']],
  ];
}

/** The longest that a call of `/health` has to wait while this one is answered. */
async function holdOf(/** @type {Site} */ site, /** @type {Call} */ call) {
  const state = { isOver: false };
  const answered = site.send(...call).finally(() => (state.isOver = true));
  let longest = 0;
  while (!state.isOver) longest = Math.max(longest, (await site.send('/health')).ms);
  await answered;
  return longest;
}

/** @type {(site: Site, prepare: Case[1]) => Promise<{ ms: number, hold: number, grown: number }>} */
async function timeCase(site, prepare) {
  const before = megabytesHeldBy(site.pid);
  const times = [];
  while (times.length < RUNS && times.reduce((sum, ms) => sum + ms, 0) < PATIENCE_MS)
    times.push((await site.send(...(await prepare()))).ms);
  const hold = await holdOf(site, await prepare());
  return { ms: percentile(times, 0.5), hold, grown: Math.max(0, megabytesHeldBy(site.pid) - before) };
}

async function measure(/** @type {number} */ share, command = variaCommand) {
  const data = newFolder();
  runCommand(command, 'restore', await firmOf(share), '--data', data);
  settle(data);
  const site = await serve(data, { command });
  assert.equal((await site.json('/orders')).total, sizesOf(share).orders);
  const { bytes } = (await site.json('/system')).database;
  const results = new Map();
  const only = new RegExp(process.env.BENCH_ONLY ?? '');
  for (const [name, prepare] of [
    ...askedCases(site, share),
    ...(process.env.BENCH_ONLY ? [] : await plainReads(site)),
    ...(command === variaCommand ? writeCases(site, share) : []),
  ]) {
    if (!only.test(name)) continue;
    // An earlier release lacks some of the calls.
    const timed = timeCase(site, prepare);
    results.set(name, await (command === variaCommand ? timed : timed.catch(() => undefined)));
  }
  await site.close();
  return { results, bytes };
}

/** Each call in a five-year firm, beside a tenth of it. BENCH_ONLY is a pattern for the names of those to run. */
export async function benchFirm() {
  const tenth = await measure(0.1);
  const whole = await measure(1);
  const earlier = earlierCommand ? await measure(1, earlierCommand) : undefined;
  console.log(
    '\n| Call | A tenth, ms | The whole, ms | Longest hold, ms | Server grew, MB | Earlier release, ms | Its hold, ms |\n|---|--:|--:|--:|--:|--:|--:|',
  );
  for (const [name, { ms, hold, grown }] of whole.results) {
    const old = earlier?.results.get(name);
    const cells = [
      tenth.results.get(name)?.ms.toFixed(1),
      ms.toFixed(1),
      hold.toFixed(0),
      grown,
      old?.ms.toFixed(1),
      old?.hold.toFixed(0),
    ];
    console.log(`| ${name} | ${cells.map((cell) => cell ?? '–').join(' | ')} |`);
  }
  const sizes = [tenth, whole, earlier].flatMap((each) => (each ? `${Math.round(each.bytes / 1e6)} MB` : []));
  console.log(`\nThe databases have ${sizes.join(', ')}.`);
}
