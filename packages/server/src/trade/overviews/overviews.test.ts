import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as buyer from '@varia/core/contract/buyer.ts';
import { getOffer, markRepliesSeen } from '@varia/core/contract/offers.ts';
import { issueQuote } from '@varia/core/contract/orders.ts';
import { findAnything, getGoodsNames, getToday } from '@varia/core/contract/overviews.ts';
import { languages, customers } from '@varia/core/contract/lookups.ts';
import { getPreferences, updatePreferences } from '@varia/core/contract/session.ts';
import { inDays } from '@varia/core/platform/formats/dates.ts';
import { csv } from '../../testing/installation.ts';
import { openOfferDesk, sending } from '../../testing/offer-desk.ts';
import { staffWith } from '../../testing/staff.ts';
import { productFiles, uploadFile } from '@varia/core/contract/files.ts';

const tasksOf = async ({ call }, input) =>
  (await call(getToday, input)).sections.flatMap(({ kind, items }) =>
    items.map(({ name }) => `${kind} ${name}`),
  );

test('Today lists each thing while it needs somebody, and mine leaves out other people’s', async (t) => {
  const desk = await openOfferDesk(t);
  const { call, order, pack, editList, invoice, offer, variation } = desk;
  assert.deepEqual(await tasksOf(desk), []);
  await order(['4 CHAIR'], { stage: 'quote', validUntil: inDays(8) });
  await order(['4 CHAIR'], { stage: 'quote', validUntil: inDays(7) });
  const late = await order(['4 CHAIR'], { stage: 'confirmed', shipBy: inDays(-1) });
  const list = await pack(late);
  await editList(list, { etd: inDays(2) });
  const link = await offer({ productIds: [(await variation('CHAIR')).productId] });
  const sent = await link.call(buyer.sendOrder, sending('4 CHAIR'));
  await call(markRepliesSeen, { id: sent.id, replyId: (await call(getOffer, link)).replies[0].id });
  assert.deepEqual(await tasksOf(desk), [
    'sent OR-00004',
    'expiringQuote OR-00002',
    'dueOrder OR-00003',
    'leaving PL-00001',
    'lacksData PL-00001',
    'lacksInvoice PL-00001',
  ]);
  const mine = await tasksOf(await staffWith(desk), { mine: true });
  assert.deepEqual(
    mine.filter((task) => !task.startsWith('sent')),
    [],
  );

  await call(issueQuote, { id: sent.id });
  await editList(list, { shippedOn: inDays(0) });
  assert.deepEqual(await tasksOf(desk), ['expiringQuote OR-00002', 'lacksInvoice PL-00001']);
  await invoice(list);
  assert.deepEqual(await tasksOf(desk), ['expiringQuote OR-00002']);
});

test('a confirmed order without a day to ship is on Today until it has shipped, unless it is long past', async (t) => {
  const desk = await openOfferDesk(t);
  await desk.order(['4 CHAIR'], { stage: 'confirmed', date: inDays(-91) });
  await desk.order(['4 CHAIR'], { stage: 'confirmed', shipBy: inDays(60) });
  await desk.order(['4 CHAIR'], { stage: 'quote', validUntil: inDays(30) });
  const undated = await desk.order(['4 CHAIR'], { stage: 'confirmed', date: inDays(-90) });
  assert.deepEqual(await tasksOf(desk), ['undatedOrder OR-00004']);
  await desk.editList(await desk.pack(undated), { shippedOn: inDays(0) });
  assert.deepEqual(await tasksOf(desk), ['lacksInvoice PL-00001']);
});

test('customers, orders, references, packing lists and invoices are found by their words', async (t) => {
  const { call, order, pack, invoice } = await openOfferDesk(t);
  await invoice(await pack(await order(['4 CHAIR'], { stage: 'confirmed', reference: 'PO 4711' })));
  const first = async (q) =>
    (await call(findAnything, { q })).items.map(({ kind, name }) => `${kind} ${name}`)[0];
  assert.deepEqual(
    await Promise.all(['acme', 'po 4711', 'OR-00001', 'pl-00001', 'inv-00001', 'zebra'].map(first)),
    [
      'customer Acme',
      'order OR-00001',
      'order OR-00001',
      'packingList PL-00001',
      'invoice INV-00001',
      undefined,
    ],
  );
});

test('each account keeps its language, and gets the goods’ names in it', async (t) => {
  const desk = await openOfferDesk(t);
  const { call, load, ids, customer, order, pack } = desk;
  await call(updatePreferences, { language: 'vi' });
  assert.deepEqual(await call(getPreferences), { language: 'vi' });
  assert.deepEqual(await (await staffWith(desk)).call(getPreferences), { language: null });

  const names = (language) => call(getGoodsNames, { ids: [ids.CLOTH], language });
  assert.deepEqual(await names('vi'), { language: 'en', items: [] });
  const vietnamese = await call(languages.create, { code: 'vi', name: 'Vietnamese' });
  await load(csv('SKU,Product name [vi]', 'CLOTH,Vải'));
  assert.deepEqual(await names('vi-VN'), { language: 'vi', items: [{ id: ids.CLOTH, name: 'Vải' }] });
  assert.deepEqual(await names('zh'), { language: 'en', items: [{ id: ids.CLOTH, name: 'Cloth' }] });

  const speak = async (languageId) =>
    call(customers.update, { ...(await call(customers.get, customer)), languageId });
  await speak(vietnamese.id);
  const taken = await order(['4 CHAIR'], { stage: 'confirmed' });
  await speak(null);
  assert.equal((await pack(taken)).lines[0].language, 'vi');
  assert.equal((await order(['4 CHAIR'])).lines[0].language, 'en');
});

test('Today lists a declined quote until it has been seen, and a certificate until it is renewed', async (t) => {
  const desk = await openOfferDesk(t);
  const { call, offer, variation } = desk;
  const link = await offer({ productIds: [(await variation('CHAIR')).productId] });
  const { id } = await link.call(buyer.sendOrder, sending('4 CHAIR'));
  const { revision } = await call(issueQuote, { id });
  await link.call(buyer.answerRevision, { id, revision, isAccepted: false, name: 'Ann', note: 'Too dear' });
  const upload = await call(uploadFile, {}, { file: new File(['%PDF-1.7\n'], 'fsc.pdf') });
  const file = await call(productFiles.create, { name: 'FSC', uploadId: upload.id, expiresOn: inDays(30) });
  assert.deepEqual(await tasksOf(desk), ['declined OR-00001', 'expiringFile FSC']);

  const { replies } = await call(getOffer, link);
  await call(markRepliesSeen, { id, replyId: Math.max(...replies.map((reply) => reply.id)) });
  await call(productFiles.update, { ...file, expiresOn: inDays(31) });
  assert.deepEqual(await tasksOf(desk), []);
});
