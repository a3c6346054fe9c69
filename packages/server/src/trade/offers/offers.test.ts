import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createApiKey } from '@varia/core/contract/api-keys.ts';
import * as buyer from '@varia/core/contract/buyer.ts';
import { currencies, customers } from '@varia/core/contract/lookups.ts';
import {
  createOffers,
  getOffer,
  getOfferCode,
  getSharing,
  markRepliesSeen,
  releasePaper,
  revokeOffer,
  shareOrder,
  updateOffer,
} from '@varia/core/contract/offers.ts';
import { addOrderToList, getOrderHistory, issueQuote } from '@varia/core/contract/orders.ts';
import { voidInvoice } from '@varia/core/contract/invoices.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { inDays } from '@varia/core/platform/formats/dates.ts';
import { gunzipSync } from 'node:zlib';
import { commandLine } from '../../platform/callers/caller.ts';
import { textOf } from '../../testing/answer-text.ts';
import { csv, dump } from '../../testing/installation.ts';
import { lowerLimits } from '../../testing/limits.ts';
import { openOfferDesk, sending } from '../../testing/offer-desk.ts';
import { inBrief } from '../../testing/order-desk.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';
import { staffWith } from '../../testing/staff.ts';
import { pauseAllLinks } from './change.ts';

const optionsOf = async (link, input) =>
  (await link.call(buyer.listOffered, input)).items.flatMap((item) => item.variationDetailOptions);
const pricesOf = async (link) =>
  (await optionsOf(link)).map(({ sku, price, currency }) => `${sku} ${price} ${currency}`);

test('a link holds its range and prices a week later, and its order arrives as a new quote at them', async (t) => {
  const desk = await openOfferDesk(t);
  const { call, offer, change, editCustomer, variation, load } = desk;
  await editCustomer({ itemNumbers: [{ sku: 'CHAIR', number: 'A-1' }] });
  const productIds = [(await variation('CHAIR')).productId, (await variation('TABLE')).productId];
  const link = await offer({ productIds, message: 'Hello' });
  assert.match(link.url, new RegExp(`^${desk.origin}/buyer/#[\\w-]{24}$`));

  await change('CHAIR', { price: '99', priceRows: [] });
  await editCustomer({
    pricePercent: '50',
    currency: 'EUR',
    agreedPrices: [],
    itemNumbers: [],
    name: 'Other',
  });
  await load(csv('SKU,Product name,Status,Price', 'NEW,New,active,1'));
  assert.deepEqual(await pricesOf(link), ['CHAIR 34.71 USD', 'TABLE 400.00 USD']);
  assert.deepEqual(
    (await optionsOf(link, { q: 'a-1' })).map(({ buyerItem }) => buyerItem),
    ['A-1'],
  );
  for (const format of ['pdf', 'xlsx'])
    assert.match(
      await textOf(await link.get(`/range?format=${format}`)),
      /^(?=.*Acme)(?=.*34\.71)(?!.*(NEW|BEAM|Other))/s,
    );

  const order = {
    ...sending('100 CHAIR', '10 TABLE'),
    reference: 'PO-7',
    note: 'Soon',
    draftKey: 'first',
    container: { name: '40HC', count: 1 },
  };
  const [sent, twice] = await Promise.all([
    link.call(buyer.sendOrder, order),
    link.call(buyer.sendOrder, order),
  ]);
  assert.deepEqual([twice.id, sent.isRepeat !== twice.isRepeat, sent.sent.total], [sent.id, true, '6950.00']);
  const { items, total } = await call(orders.list);
  assert.deepEqual([total, items[0].news], [1, 'sent']);
  const quote = await call(orders.get, { id: sent.id });
  assert.deepEqual(inBrief(quote), ['100 CHAIR at 31.50', '10 TABLE at 380.00']);
  assert.deepEqual(
    [quote.stage, quote.currency, quote.reference, quote.notes, quote.targetContainer],
    ['quote', 'USD', 'PO-7', 'Buyer: Soon', '40HC'],
  );
  await call(markRepliesSeen, { id: sent.id, replyId: (await call(getOffer, link)).replies[0].id });
  assert.equal((await call(orders.get, quote)).news, undefined);

  await load(csv('SKU,Unit', 'TABLE,m'));
  assert.deepEqual(await pricesOf(link), ['CHAIR 34.71 USD']);

  // What staff do to the quote is theirs until they issue it, and deleting it does not let a repeat through.
  await desk.edit(quote, { lines: [{ sku: 'BEAM', quantity: 1 }] });
  assert.deepEqual(
    { ...(await link.call(buyer.getBuyersOrder, { id: sent.id })), isRepeat: sent.isRepeat, differs: false },
    sent,
  );
  const changed = await link.call(buyer.sendOrder, { ...order, reference: 'PO-8' });
  assert.deepEqual([changed.id, changed.differs], [sent.id, true]);
  await call(orders.remove, { id: sent.id });
  const again = await link.call(buyer.sendOrder, order);
  assert.deepEqual([again.state, again.sent, (await call(orders.list)).total], ['cancelled', sent.sent, 0]);
});

test('an order takes only what is on offer, and says the same of what exists and what does not', async (t) => {
  const { offer, variation, call, ids } = await openOfferDesk(t);
  const link = await offer({ productIds: [(await variation('CHAIR')).productId] });
  for (const sku of ['TABLE', 'SET', 'NOTHING'])
    assert.deepEqual((await refusalOf(link.call(buyer.sendOrder, sending(`1 ${sku}`)))).fields, {
      'lines.0.sku': `${sku} is not on offer`,
    });
  await assertRefused(link.call(buyer.sendOrder, sending('1 CHAIR', '2 chair')), /on two lines/);
  await assertRefused(link.call(buyer.sendOrder, sending('1.5 CHAIR')), /whole number/);
  const forged = {
    name: 'B',
    stage: 'confirmed',
    lines: [{ sku: 'CHAIR', quantity: 1, price: '1', id: ids.TABLE }],
  };
  const quote = await call(orders.get, { id: (await link.call(buyer.sendOrder, forged)).id });
  assert.deepEqual([quote.stage, ...inBrief(quote)], ['quote', '1 CHAIR at 34.71']);

  const read = (rows, input = {}) =>
    link.call(buyer.readOrderForm, input, { file: new File([csv('SKU;Quantity', ...rows)], 'a.csv') });
  const { lines, problems } = await read(['CHAIR;4', 'TABLE;1']);
  assert.deepEqual([lines.map(({ quantity }) => quantity), problems.length], [[4], 1]);
  assert.equal((await read(['CHAIR;2.000'])).ambiguous, '2.000');
  assert.equal((await read(['CHAIR;2.000'], { decimalMark: ',' })).lines[0].quantity, 2000);
});

test('no offer is made that could not be ordered from', async (t) => {
  const { offer, call, editCustomer, database } = await openOfferDesk(t);
  await assertRefused(offer({ validUntil: inDays(-1) }), /has passed/);
  await assertRefused(offer({ productIds: [999] }), /no product with the id 999/);
  await assertRefused(offer({ products: { q: 'nothing like it' } }), /None of these products/);
  await call(currencies.create, { code: 'CHF', name: 'Franc' });
  await editCustomer({ currency: 'CHF' });
  await assertRefused(offer(), /Acme: .* no exchange rate/);
  lowerLimits(t, { priceListRows: 2 });
  await assertRefused(offer(), /Choose fewer/);
  assert.deepEqual((await dump(database)).offer, []);
});

test('a link that is expired, revoked, paused or unknown gives the same refusal, and its token is stored nowhere', async (t) => {
  const desk = await openOfferDesk(t);
  const { call, offer, opened, database, editCustomer } = desk;
  const link = await offer();
  const refusalTo = async (each) => (await refusalOf(each.call(buyer.getLink))).text;
  const closed = await refusalTo(opened(link, 'x'.repeat(24)));
  const isClosed = async (state) =>
    assert.deepEqual([await refusalTo(link), (await call(getOffer, link)).state], [closed, state]);

  await database.write((queries) =>
    queries
      .updateTable('offer')
      .set({ validUntil: inDays(-1) })
      .execute(),
  );
  await isClosed('expired');
  await call(updateOffer, { id: link.id, validUntil: inDays(0) });
  await editCustomer({ status: 'archived' });
  await isClosed('customerArchived');
  await editCustomer({ status: 'active' });
  await database.write((queries) => pauseAllLinks(queries, { caller: commandLine, action: 'restore' }));
  await isClosed('paused');
  await assertRefused((await staffWith(desk)).call(updateOffer, { id: link.id, isPaused: false }), /^403/);
  assert.equal((await call(updateOffer, { id: link.id, isPaused: false })).url, link.url);

  assert.equal((await call(getOffer, link)).visits, 0);
  for (let time = 0; time < 2; time += 1) await link.call(buyer.noteVisit);
  assert.equal((await call(getOffer, link)).visits, 1);
  assert.match((await call(getOfferCode, link)).image, /^data:image\/png/);
  const { key } = await call(createApiKey, { name: 'Reader', access: 'read' });
  assert.equal((await desk.callWith(key)(getOffer, link)).url, null);
  const stored = await dump(database);
  const answers = stored.keptAnswer.map(({ answer }) => String(gunzipSync(Buffer.from(answer, 'base64'))));
  assert.ok(!JSON.stringify([stored, answers]).includes(link.token));

  await call(revokeOffer, link);
  await isClosed('revoked');
  await assertRefused(call(updateOffer, { id: link.id, validUntil: inDays(9) }), /^409 revoked/);
});

test('a PIN opens a link until it is changed, and guessing locks it', async (t) => {
  const { call, offer, opened } = await openOfferDesk(t);
  lowerLimits(t, { wrongPins: 3 });
  const link = await offer({ pin: '4711' });
  const unlock = (pin) => link.call(buyer.unlockLink, { pin });
  await assertRefused(link.call(buyer.getLink), /^401 pin_needed/);
  await assertRefused(opened(link, `${link.token}.guess`).call(buyer.listOffered), /^401 pin_needed/);
  await assertRefused(unlock('1'), /2 more tries/);
  const inside = opened(link, (await unlock('4711')).token);

  const guesses = await Promise.all(['1', '2', '3', '4', '5'].map((pin) => refusalOf(unlock(pin))));
  assert.equal(guesses.filter(({ text }) => text.includes('wrong_pin')).length, 2);
  await assertRefused(unlock('4711'), /link_locked/);
  assert.equal((await inside.call(buyer.getLink)).customer, 'Acme');
  assert.equal((await call(updateOffer, { id: link.id, pin: '0815' })).state, 'open');
  await assertRefused(inside.call(buyer.getLink), /^401 pin_needed/);
  assert.ok((await unlock('0815')).token);
});

test('one link’s limits hold up no other', async (t) => {
  const { offer } = await openOfferDesk(t);
  const [busy, other] = [await offer(), await offer()];
  lowerLimits(t, { buyerOrdersPerDay: 1, buyerFilesPerHour: 1, buyerCallsPerMinute: 6 });
  await busy.call(buyer.sendOrder, sending('1 CHAIR'));
  await assertRefused(busy.call(buyer.sendOrder, sending('2 CHAIR')), /^429 too_many_orders/);
  const statusOf = async (link, path) => {
    const response = await link.get(path);
    await response.arrayBuffer();
    return response.status;
  };
  const statuses = [];
  for (const path of ['/range?format=xlsx', '/range?format=xlsx', '/link', '/link', '/link'])
    statuses.push(await statusOf(busy, path));
  assert.deepEqual(statuses, [200, 429, 200, 200, 429]);
  assert.equal(await statusOf(other, '/range?format=xlsx'), 200);
});

test('a merge widens neither customer’s link, and opens none that archiving had closed', async (t) => {
  const { call, offer, customer, load, opened } = await openOfferDesk(t);
  const add = (name, fields) => call(customers.create, { code: name, name, ...fields });
  const big = await add('Big', { pricePercent: '-50', itemNumbers: [{ sku: 'CHAIR', number: 'B-1' }] });
  const old = await add('Old');
  await load(
    csv('SKU,Product name,Status,Price,Exclusive to', 'OWN,Own,active,5,Big', 'MINE,Mine,active,5,Acme'),
  );
  const made = await call(createOffers, {
    customerIds: [customer.id, big.id, old.id],
    validUntil: inDays(1),
  });
  await load(csv('SKU,Exclusive to', 'BEAM,Big', 'MIRROR,Acme'));
  const [ofAcme, ofBig, ofOld] = made.items.map((link) => opened(link));
  const seen = () =>
    Promise.all([ofAcme, ofBig].map(async (link) => [await link.call(buyer.getLink), await optionsOf(link)]));
  const before = await seen();
  assert.deepEqual(
    before.map(([, options]) => options.map(({ sku }) => sku).filter((sku) => /OWN|MINE/.test(sku))),
    [['MINE'], ['OWN']],
  );

  await assertRefused(call(customers.remove, old), /1 buyer’s link/);
  await call(customers.update, { id: old.id, version: old.version, status: 'archived' });
  for (const { id } of [customer, old])
    await call(customers.merge, { id, version: (await call(customers.get, { id })).version, intoId: big.id });
  assert.deepEqual(await seen(), before);
  assert.deepEqual((await ofAcme.call(buyer.lookUpOffered, { references: [{ buyerItem: 'B-1' }] })).options, [
    null,
  ]);
  await assertRefused(ofOld.call(buyer.getLink), /link_closed/);
  assert.equal((await offer({ customerIds: [big.id] })).variations, ofBig.variations + 1);
});

test('a shared order is accepted by its revision, and later shows its shipment and the released papers', async (t) => {
  const desk = await openOfferDesk(t);
  const { call, order, edit, opened, pack, invoice, editList } = desk;
  const { id } = await order(['2 CHAIR'], { stage: 'quote' });
  const share = () => call(shareOrder, { id, validUntil: inDays(9) });
  await assertRefused(share(), /^409 not_issued/);
  const first = await call(issueQuote, { id });
  const link = opened(await share());
  assert.equal((await share()).id, link.id);
  const read = () => link.call(buyer.getBuyersOrder, { id });
  const answer = (revision, isAccepted = true) =>
    link.call(buyer.answerRevision, { id, revision, isAccepted, name: 'Buyer' });

  await edit(first, { lines: [{ sku: 'CHAIR', quantity: 4 }] });
  assert.equal((await read()).revision.total, '69.42');
  await call(issueQuote, { id });
  await assertRefused(answer(1), /^409 newer_revision/);
  assert.deepEqual(await answer(2), await answer(2));
  await assertRefused(answer(2, false), /^409 no_answer_due/);
  const accepted = await call(orders.get, { id });
  assert.deepEqual([accepted.stage, accepted.news], ['quote', 'accepted']);
  assert.deepEqual(
    (await call(getSharing, { id })).replies.map(({ revision }) => revision),
    [2],
  );
  assert.equal((await call(getOrderHistory, { id })).items[0].action, 'accept');

  const raised = { stage: 'confirmed', lines: [{ sku: 'CHAIR', quantity: 400 }] };
  await assertRefused(edit(accepted, raised), /changed since the buyer accepted/);
  const list = await pack(await edit(accepted, { stage: 'confirmed' }));
  await editList(list, { eta: '2030-01-02' });
  const issued = await invoice(list);
  const paper = async () => (await link.get(`/orders/${id}/papers/invoice/${issued.id}`)).status;
  assert.deepEqual(
    [(await read()).shipments[0].eta, (await read()).papers, await paper()],
    ['2030-01-02', [], 404],
  );
  await call(releasePaper, { id, kind: 'invoice', paperId: issued.id, isReleased: true });
  assert.equal(await paper(), 200);
  await call(voidInvoice, { id: issued.id, reason: 'Wrong' });
  assert.equal(await paper(), 404);
  assert.equal((await link.get(`/orders/${id}/papers/revision/1`)).status, 404);

  await call(releasePaper, { id, kind: 'packing-list', paperId: list.id, isReleased: true });
  assert.equal((await read()).papers.length, 1);
  await call(addOrderToList, { id: list.id, orderId: (await order(['1 TABLE'])).id });
  assert.deepEqual((await read()).papers, []);

  assert.equal((await link.call(buyer.listOffered)).total, 0);
  await assertRefused(link.call(buyer.sendOrder, sending('1 CHAIR')), /not on offer/);
  await assertRefused((await desk.offer()).call(buyer.getBuyersOrder, { id }), /^404/);

  await edit(await call(orders.get, { id }), { notes: 'Wrap them twice' });
  const { revision } = await call(issueQuote, { id });
  assert.equal((await read()).revision.mayAnswer, true);
  await editList(list, { shippedOn: inDays(0) });
  await assertRefused(answer(revision, false), /^409 no_answer_due/);
});
