// An offer of 10,000 variations, and what its buyer and staff do with it.
import { fileForm } from '../site.mjs';
import { acknowledge, edit, idsUpTo, linesUpTo, next, once } from './case.mjs';
import { pdfOf } from './files.mjs';
import { inDays } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

const PIN = '2468';
const tokenOf = (/** @type {{ url: string }} */ { url }) => new URL(url).hash.slice(1);

/** @type {(site: Site) => Case[]} */
export function buyerCases(site) {
  const productIds = idsUpTo(1000);
  const lines = linesUpTo(1000);
  const addOffer = async (fields = {}) =>
    (await site.json('/offers', { customerIds: [6], productIds, validUntil: inDays(30), ...fields }))
      .items[0];
  const offer = once(addOffer);
  const locked = once(() => addOffer({ pin: PIN }));
  /** @type {(path: string, body?: object, link?: Promise<{ url: string }>) => Promise<import('./case.mjs').Call>} */
  const asBuyer = async (path, body, link = offer()) => [
    `/buyer/api${path}`,
    body,
    undefined,
    tokenOf(await link),
  ];
  const sending = () => asBuyer('/orders', { name: 'Buyer', reference: `PO ${next()}`, lines });
  const sent = once(async () => `/orders/${(await site.json(...(await sending()))).id}`);
  async function revise() {
    await site.send(...(await edit(site, await sent(), { notes: `Note ${next()}`, acknowledge })));
    return (await site.json(`${await sent()}/revisions`, { acknowledge })).revision;
  }
  const answering = async () =>
    asBuyer(`${await sent()}/answer`, { revision: await revise(), isAccepted: true, name: 'Buyer' });
  const file = once(async () => {
    const { id: uploadId } = await site.json('/file-uploads', pdfOf(24_000_000));
    return site.json('/files', { name: 'For buyers', uploadId, isForBuyers: true, productIds: [1] });
  });
  const orderForm = ['SKU,Quantity', ...lines.map(({ sku, quantity }) => `${sku},${quantity}`)].join('\n');
  const reads = [
    '/link',
    '/variation-lists?facets=true',
    '/variation-lists?q=oak',
    '/container-sizes',
    '/products/1',
    '/range?format=xlsx',
    '/range?format=pdf',
  ];
  let isReleased = false;
  return [
    ...reads.map((path) => /** @type {Case} */ ([`A buyer’s ${path}`, () => asBuyer(path)])),
    ['A buyer’s visit', () => asBuyer('/link/visits', {})],
    ['A buyer’s PIN', () => asBuyer('/link/unlock', { pin: PIN }, locked())],
    [
      'A buyer’s 1,000 SKUs',
      () => asBuyer('/variation-lists/lookup', { references: lines.map(({ sku }) => ({ sku })) }),
    ],
    ['A buyer’s download of 24 MB', async () => asBuyer(`/products/1/files/${(await file()).id}`)],
    ['A buyer’s order form', () => asBuyer('/order-form', fileForm('order.csv', Buffer.from(orderForm)))],
    ['A buyer’s order of 1,000 lines', sending],
    ['A buyer’s orders', () => asBuyer('/orders')],
    ['A buyer’s answer', answering],
    ['A buyer’s look at that order', async () => asBuyer(await sent())],
    ['A buyer’s quotation', async () => asBuyer(`${await sent()}/papers/revision/${await revise()}`)],
    [
      'Seeing a reply',
      async () => {
        await site.send(...(await answering()));
        return [
          `${await sent()}/seen`,
          { replyId: (await site.json(`${await sent()}/sharing`)).replies[0].id },
        ];
      },
    ],
    ['Listing offers', () => ['/offers']],
    ...['', '/qr-code', '/file'].map(
      (part) =>
        /** @type {Case} */ ([`/offers/{id}${part}`, async () => [`/offers/${(await offer()).id}${part}`]]),
    ),
    [
      'Changing an offer',
      async () => [`/offers/${(await offer()).id}`, { message: `Note ${next()}` }, 'PUT'],
    ],
    ['Revoking an offer', async () => [`/offers/${(await addOffer()).id}`, undefined, 'DELETE']],
    ['Sharing an order', () => ['/orders/1/link', { validUntil: inDays(1 + (next() % 30)) }]],
    [
      'Releasing a paper',
      () => [
        '/orders/1/released-papers',
        { kind: 'packing-list', paperId: 1, isReleased: (isReleased = !isReleased) },
        'PUT',
      ],
    ],
  ];
}
