// An order's life, from its quote to its invoice.
import { acknowledge, edit, linesUpTo, next, once } from './case.mjs';
import { inDays } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** @type {(site: Site, size: number) => Case[]} */
export function orderCases(site, size) {
  const lines = linesUpTo(size);
  /** A plan can have no more kinds of carton. */
  const planned = lines.slice(0, 1000);
  const order = (stage = 'confirmed', own = lines) =>
    site.json('/orders', { customerId: 9, stage, lines: own, acknowledge });
  const list = async (own = lines) =>
    site.json(`/orders/${(await order('confirmed', own)).id}/packing-lists`, { acknowledge });
  const invoice = async () => site.json(`/packing-lists/${(await list()).id}/invoices`, { acknowledge });
  const [keptOrder, keptList, keptInvoice] = [once(order), once(list), once(invoice)];
  const changedLines = () => lines.map(({ sku }) => ({ sku, quantity: 10 + 2 * (next() % 499) }));
  const revised = once(async () => {
    const path = `/orders/${(await order('quote')).id}`;
    await site.send(`${path}/revisions`, { acknowledge });
    await site.send(...(await edit(site, path, { lines: changedLines(), acknowledge })));
    await site.send(`${path}/revisions`, { acknowledge });
    return path;
  });
  /** @type {(records: string, made: () => Promise<{ id: number }>, parts: string[]) => Case[]} */
  const reads = (records, made, parts) =>
    parts.map((part) => [`/${records}/{id}${part}`, async () => [`/${records}/${(await made()).id}${part}`]]);
  const packed = async () => ({ id: (await keptList()).orderId });
  /** @type {Case[]} */
  const cases = [
    ['Issuing a quote', async () => [`/orders/${(await order('quote')).id}/revisions`, { acknowledge }]],
    [
      'Confirming a quote',
      async () => edit(site, `/orders/${(await order('quote')).id}`, { stage: 'confirmed', acknowledge }),
    ],
    ['Deleting a quote', async () => [`/orders/${(await order('quote')).id}`, undefined, 'DELETE']],
    ['Closing an order', async () => [`/orders/${(await list()).orderId}/close`, { acknowledge }]],
    [
      'Shipping a packing list',
      async () => edit(site, `/packing-lists/${(await list()).id}`, { shippedOn: inDays(0), acknowledge }),
    ],
    ['Issuing an invoice', async () => [`/packing-lists/${(await list()).id}/invoices`, { acknowledge }]],
    ['Voiding an invoice', async () => [`/invoices/${(await invoice()).id}/void`, { reason: 'Wrong' }]],
    ['Resolving prices', () => ['/prices/resolve', { customer: 'B9', lines }]],
    ['Calculating the packing', () => ['/packing/calculate', { lines }]],
    ['Filling in packing lines', () => ['/packing/lines', { lines }]],
    [
      'Changing every line',
      async () => edit(site, `/orders/${(await keptOrder()).id}`, { lines: changedLines(), acknowledge }),
    ],
    [
      'Reopening an order',
      async () => {
        const path = `/orders/${(await list(lines.slice(1))).orderId}`;
        await site.send(...(await edit(site, path, { lines, acknowledge })));
        await site.send(`${path}/close`, { acknowledge });
        return [`${path}/close`, undefined, 'DELETE'];
      },
    ],
    [
      'Adding a custom line to the catalogue',
      async () => {
        const custom = { name: `Made to order ${next()}`, quantity: 1, price: '5' };
        const made = await site.json('/orders', {
          customerId: 9,
          lines: [custom, ...lines.slice(1)],
          acknowledge,
        });
        return [`/orders/${made.id}/lines/${made.lines[0].lineId}/product`, {}];
      },
    ],
    [
      'Adding an order to a packing list',
      async () => [
        `/packing-lists/${(await list(lines.slice(0, 1))).id}/lines`,
        { orderId: (await order('confirmed', lines.slice(1))).id, acknowledge },
      ],
    ],
    [
      'Saving a drafted packing list',
      async () => [
        '/packing-lists',
        { ...(await site.json(`/orders/${(await order()).id}/packing-draft`)), acknowledge },
      ],
    ],
    ['Deleting a packing list', async () => [`/packing-lists/${(await list()).id}`, undefined, 'DELETE']],
    [
      'Planning up to 1,000 lines for a second',
      () => ['/packing/load-plan', { lines: planned, timeMs: 1000 }],
    ],
    [
      'Filling containers with them for a second',
      () => [
        '/packing/fill',
        { container: '40HC', containers: Math.ceil(planned.length / 100), lines: planned, timeMs: 1000 },
      ],
    ],
    [
      'The goods’ names',
      async () => ['/variations/names', { ids: itemIdsOf(await keptOrder()), language: 'vi' }],
    ],
    ['The lines’ facts', async () => ['/customers/9/line-facts', { itemIds: itemIdsOf(await keptOrder()) }]],
    ['The revisions', async () => [`${await revised()}/revisions`]],
    ['One revision', async () => [`${await revised()}/revisions/2`]],
    ...reads('orders', keptOrder, ['', '/history', '/packing-draft', '/file', '/file?format=pdf']),
    ...reads('orders', packed, ['/fulfilment', '/sharing']),
    ...reads('packing-lists', keptList, ['', '/invoice-draft', '/file', '/file?format=pdf']),
    ...reads('invoices', keptInvoice, ['', '/file']),
  ];
  return cases.map(([name, prepare]) => [`${name}, ${size} lines`, prepare]);
}

const itemIdsOf = (/** @type {{ lines: { id: string }[] }} */ { lines }) => lines.map(({ id }) => id);
