import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uploadImage } from '@varia/core/contract/images.ts';
import { currencies, customers, languages } from '@varia/core/contract/lookups.ts';
import {
  addAttachment,
  addLineToCatalogue,
  addOrderToList,
  closeOrder,
  draftPackingList,
  getFulfilment,
  getOrderHistory,
  issueQuote,
  listAttachments,
  listOwners,
  listRevisions,
  packOrder,
  removeAttachment,
  reopenOrder,
} from '@varia/core/contract/orders.ts';
import { packingLists, takeSnapshots } from '@varia/core/contract/packing-lists.ts';
import { updateCompany } from '@varia/core/contract/packing.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { readFeed } from '@varia/core/contract/sync.ts';
import { csv } from '../../testing/installation.ts';
import { inBrief, openOrderDesk } from '../../testing/order-desk.ts';
import { assertRefused, questionsOf, refusalOf } from '../../testing/refusal.ts';
import { fileFrom } from '../../testing/spreadsheets.ts';
import { staffWith } from '../../testing/staff.ts';
import { photograph } from '../../testing/workbook.ts';

test('a line keeps its id, changes only in what is named, and takes no snapshot from a caller', async (t) => {
  const { order, edit, change } = await openOrderDesk(t);
  const saved = await order([
    { sku: 'CHAIR', quantity: 2, note: 'Oiled' },
    { sku: 'CHAIR', quantity: 1, price: '5' },
  ]);
  const [first, second] = saved.lines;
  await change('CHAIR', { price: '50', netWeightKg: 9 });
  const edited = await edit(saved, {
    lines: [
      { lineId: second.lineId, quantity: 3 },
      { ...first, name: 'Forged', netWeightKg: 1, cost: '0' },
    ],
  });
  assert.deepEqual(edited.lines, [{ ...second, quantity: 3 }, first]);
  const [updated] = (await edit(edited, { lines: [{ lineId: first.lineId, refresh: true }] })).lines;
  assert.deepEqual(
    [updated.lineId, updated.price, updated.netWeightKg, updated.note, updated.cost],
    [first.lineId, '45.00', 9, 'Oiled', '21.19'],
  );
  const copy = await order([first]);
  assert.notEqual(copy.lines[0].lineId, first.lineId);
  await assertRefused(edit(copy, { lines: [{ lineId: first.lineId, quantity: 1 }] }), /no line of the order/);
});

test('an order has one currency, and no amount is relabelled when that changes', async (t) => {
  const { order, edit, editCustomer } = await openOrderDesk(t);
  await editCustomer({ currency: 'EUR' });
  const saved = await order(['1 CHAIR', { sku: 'BEAM', quantity: 1, price: '70' }], {
    charges: [{ name: 'Freight', amount: '9' }],
  });
  assert.deepEqual([saved.currency, inBrief(saved)], ['EUR', ['1 CHAIR at 26.91', '1 BEAM at 70.00']]);
  await assertRefused(edit(saved, { currency: 'USD' }), /charges: Give it again, in USD/);
  await assertRefused(edit(saved, { currency: 'USD', charges: [] }), /lines.1.price: Give its price in USD/);
  await assertRefused(
    edit(saved, { currency: 'USD', charges: [], lines: saved.lines }),
    /BEAM is priced in EUR/,
  );
  assert.deepEqual(inBrief(await edit(saved, { currency: 'USD', charges: [], lines: [saved.lines[0]] })), [
    '1 CHAIR at 34.71',
  ]);
});

test('confirming asks about unpriced lines and minimum orders, and records costs and rates for good', async (t) => {
  const desk = await openOrderDesk(t);
  const { call, order, edit, change, load, dong } = desk;
  await load(csv('SKU,Minimum order quantity', 'CHAIR,10'));
  const quote = await order(['2 CHAIR', '1 MIRROR', '1 SET'], { stage: 'quote' });
  assert.deepEqual(await questionsOf(edit(quote, { stage: 'confirmed' })), [
    'unpriced: MIRROR has no price.',
    'below_minimum: CHAIR: 2 is less than its minimum order of 10.',
  ]);
  await call(currencies.update, { id: dong.id, version: dong.version, perBase: '13160' });
  const confirmed = await edit(quote, { stage: 'confirmed', acknowledge: ['unpriced', 'below_minimum'] });
  await change('CHAIR', { cost: '30' });
  await change('TABLE', { cost: '250' });
  const amended = await edit(confirmed, { lines: [...confirmed.lines, { sku: 'TABLE', quantity: 1 }] });
  assert.deepEqual(
    amended.lines.map(({ cost }) => cost),
    ['21.19', null, '85.76', '250'],
  );
  assert.notEqual(amended.terms.rates.VND, quote.terms.rates.VND);
  const clerk = await staffWith(desk);
  const seen = await clerk.call(orders.get, amended);
  assert.doesNotMatch(JSON.stringify([seen, await clerk.call(getOrderHistory, amended)]), /21\.19|85\.76/);
  assert.equal(
    (await call(orders.get, await clerk.call(orders.update, { ...seen, notes: 'Seen' }))).lines[0].cost,
    '21.19',
  );
});

test('a confirmed order is amended, its proformas keep their numbers, and the ERP hears of no deletion', async (t) => {
  const { call, order, edit, textOf } = await openOrderDesk(t);
  const saved = await order(['2 CHAIR'], {
    shipFrom: '2027-03-01',
    shipBy: '2027-03-15',
    tolerancePercent: 5,
    internalNotes: 'Slow payer',
  });
  const paper = (query = '') => textOf(`/orders/${saved.id}/file?format=pdf${query}`);
  const first = await paper();
  assert.match(first, /Proforma invoice OR-00001 Customer.*1 Mar 2027 – 15 Mar 2027.*± 5 %/i);
  assert.doesNotMatch(first, /Draft|Slow payer/);
  assert.equal((await call(issueQuote, saved)).amendment, 0);

  const edited = await edit(saved, {
    customerAddress: '9 New Road',
    lines: [{ lineId: saved.lines[0].lineId, quantity: 4 }],
  });
  assert.match(await paper(), /OR-00001 · Draft/);
  const amended = await call(issueQuote, edited);
  assert.match(await paper(), /OR-00001 · Amendment 1.*9 New Road.*CHAIR · Quantity: 2 pcs → 4 pcs/);
  assert.equal((await call(issueQuote, await edit(amended, { shipBy: '2027-04-01' }))).amendment, 2);
  assert.equal(await paper('&revision=0'), first);
  assert.deepEqual(
    (await call(listRevisions, saved)).items.map(({ amendment }) => amendment),
    [2, 1],
  );
  assert.deepEqual(
    (await call(readFeed)).events
      .filter(({ kind }) => kind === 'order')
      .map(({ action, data }) => [action, data.amendment]),
    [['upsert', 2]],
  );
  await assertRefused(call(orders.remove, saved), /^409 in_use/);
  await assertRefused(order(['1 CHAIR'], { shipFrom: '2027-03-02', shipBy: '2027-03-01' }), /shipBy/);
});

test('a quote is issued again for a new letterhead or language, and prints whatever its notes hold', async (t) => {
  const { call, order, edit, editCustomer, textOf } = await openOrderDesk(t);
  const { id } = await order(['2 CHAIR'], { stage: 'quote', notes: 'Thank you 🙏' });
  assert.match(await textOf(`/orders/${id}/file?format=pdf`), /OR-00001 · Draft/);
  await call(issueQuote, { id });
  await call(updateCompany, { version: 1, name: 'New Mill' });
  assert.match(await textOf(`/orders/${id}/file?format=pdf`), /^(?!.*New Mill).*Revision 1.*Thank you 🙏/u);
  await call(issueQuote, { id });
  await editCustomer({ languageId: (await call(languages.create, { name: 'German', code: 'de' })).id });
  const third = await call(issueQuote, { id });
  assert.match(await textOf(`/orders/${id}/file?format=pdf`), /New Mill.*Angebot OR-00001 · \w+ 3/);

  await edit(third, { notes: 'To 한국' });
  assert.match((await questionsOf(call(issueQuote, { id })))[0], /^no_font: .*한국/);
  await call(issueQuote, { id, acknowledge: ['no_font'] });
  assert.match(await textOf(`/orders/${id}/file?format=pdf`), /OR-00001 · \w+ 4/);
});

test('packing beyond the tolerance, and cutting an order below what is packed, are asked about', async (t) => {
  const { call, order, edit, pack, editList } = await openOrderDesk(t);
  const saved = await order(['100 CHAIR', '1 TABLE'], { tolerancePercent: '5' });
  const list = await pack(saved, '105 CHAIR', '1 TABLE');
  assert.deepEqual(await questionsOf(pack(saved, '1 CHAIR')), [
    'overpacked: CHAIR: 106 packed, and 100 ordered in OR-00001.',
  ]);
  const extra = await call(packOrder, {
    id: saved.id,
    lines: [{ sku: 'CHAIR', quantity: 1 }],
    acknowledge: ['overpacked'],
  });
  await editList(extra, { isCancelled: true });
  assert.match((await questionsOf(editList(extra, { isCancelled: false })))[0], /^overpacked/);

  const [chairs] = saved.lines;
  assert.match((await questionsOf(edit(saved, { tolerancePercent: null })))[0], /105 packed, and 100/);
  assert.match(
    (await questionsOf(edit(saved, { stage: 'cancelled' })))[0],
    /^packed: OR-00001 has been packed in PL-00001/,
  );
  await assertRefused(edit(saved, { stage: 'quote' }), /^409 packed/);
  assert.match((await questionsOf(edit(saved, { lines: [chairs] })))[0], /TABLE: 1 packed, and 0 ordered/);
  await edit(saved, { lines: [chairs], acknowledge: ['overpacked'] });
  assert.deepEqual(
    (await call(packingLists.get, list)).lines.map(({ orderLineId }) => orderLineId),
    [chairs.lineId, null],
  );
});

test('a packing line is tied to its one order line, and where it could be two the caller must say', async (t) => {
  const { call, order, pack, editList } = await openOrderDesk(t);
  const saved = await order(['2 CHAIR', '2 CHAIR', '1 TABLE']);
  const linesOf = async (sku) =>
    (await call(takeSnapshots, { lines: [{ sku, quantity: 1 }] })).lines.map((line) => ({
      ...line,
      key: 'a',
      buyerOrder: '',
      buyerItem: '',
      containerKey: null,
    }));
  const loose = await call(packingLists.create, { lines: await linesOf('TABLE') });
  assert.equal((await editList(loose, { orderId: saved.id })).lines[0].orderLineId, saved.lines[2].lineId);
  await assertRefused(
    call(packingLists.create, { orderId: saved.id, lines: await linesOf('CHAIR') }),
    /several order lines/,
  );
  await assertRefused(pack(saved, '1 CHAIR'), /several lines of OR-00001/);
  const list = await pack(saved, { orderLineId: saved.lines[1].lineId, quantity: 2 });
  assert.deepEqual(
    (await call(getFulfilment, saved)).lines.map(({ packed }) => packed),
    [0, 2, 1],
  );
  await assertRefused(
    editList(list, { lines: [{ ...list.lines[0], orderLineId: saved.lines[2].lineId }] }),
    /is not for CHAIR/,
  );
  assert.match(
    (await questionsOf(editList(list, { lines: [...list.lines, ...(await linesOf('BEAM'))] })))[0],
    /BEAM: 1 packed, and none ordered/,
  );
  const repacked = { ...list.lines[0], packing: { ...list.lines[0].packing, piecesPerCarton: 1 } };
  assert.match(
    (await questionsOf(editList(list, { lines: [repacked] })))[0],
    /^repacked: CHAIR: ordered as 2 in/,
  );
  const other = await order(['1 TABLE'], {
    customerId: (await call(customers.create, { code: 'B', name: 'Bell' })).id,
  });
  await assertRefused(call(addOrderToList, { id: list.id, orderId: other.id }), /another customer’s/);
});

test('progress follows what has shipped, archiving only hides, and a remainder can be closed', async (t) => {
  const { call, order, edit, pack, editList } = await openOrderDesk(t);
  const [saved, other] = [await order(['4 CHAIR']), await order(['1 TABLE'])];
  const states = async () => (await call(orders.list)).items.map(({ progress }) => progress).join();
  const list = await call(addOrderToList, { id: (await pack(saved, '2 CHAIR')).id, orderId: other.id });
  assert.equal(await states(), 'open,open');
  await editList(list, { shippedOn: '2026-01-05', status: 'archived' });
  assert.equal(await states(), 'partShipped,shipped');
  const [listed] = (await call(packingLists.list, { orderId: other.id, status: 'archived', q: 'acme' }))
    .items;
  assert.deepEqual(
    [listed.customer.name, listed.orders.map(({ name }) => name)],
    ['Acme', ['OR-00001', 'OR-00002']],
  );
  await assertRefused(editList(list, { isCancelled: true }), /has shipped cannot/);

  await call(closeOrder, saved);
  assert.deepEqual(
    (await call(orders.list, { progress: 'closed' })).items.map(({ id }) => id),
    [saved.id],
  );
  await assertRefused(pack(saved), /^409 nothing_remains/);
  assert.match((await questionsOf(pack(saved, '1 CHAIR')))[0], /^closed/);
  assert.match(
    (await questionsOf(edit(await call(orders.get, saved), { lines: [{ sku: 'CHAIR', quantity: 6 }] })))[0],
    /^closed/,
  );
  assert.equal((await call(reopenOrder, saved)).progress, 'partShipped');
  assert.match((await questionsOf(call(packingLists.remove, list)))[0], /^shipped/);
  await call(packingLists.remove, { id: list.id, acknowledge: ['shipped'] });
  assert.equal(await states(), 'open,open');
});

test('the consignee, the notify party and the marks are remembered, with each order’s own reference', async (t) => {
  const { call, order, pack, editList } = await openOrderDesk(t);
  const list = await pack(await order(['1 CHAIR'], { reference: 'PO (1)' }));
  await editList(list, {
    consignee: 'Their warehouse',
    notifyParty: 'Their broker',
    shippingMarks: 'ACME / PO (1)',
  });
  const { consignee, notifyParty, shippingMarks } = await call(
    draftPackingList,
    await order(['1 CHAIR'], { reference: 'PO 2' }),
  );
  assert.deepEqual(
    [consignee, notifyParty, shippingMarks],
    ['Their warehouse', 'Their broker', 'ACME / {reference}'],
  );
});

test('in a list of two orders each carton is marked with its own, and the papers with both', async (t) => {
  const { call, order, pack, editList, editCustomer, textOf } = await openOrderDesk(t);
  await editCustomer({ shippingMarks: 'ACME {reference}' });
  const list = await pack(await order(['2 CHAIR'], { reference: 'PO 1' }));
  const { lines } = await call(draftPackingList, await order(['2 CHAIR'], { reference: 'PO 2' }));
  await editList(list, { lines: [...list.lines, ...lines] });
  const file = `/packing-lists/${list.id}/file?format=pdf`;
  assert.deepEqual((await textOf(`${file}&document=labels`)).match(/ACME PO \d/g), [
    'ACME PO 1',
    'ACME PO 2',
  ]);
  for (const paper of ['', '&document=invoice', '&document=shipping-instruction'])
    assert.match(await textOf(file + paper), /ACME PO 1, PO 2/, paper);
});

test('a custom line is packed, labelled and invoiced as itself, and can join the catalogue for its buyer', async (t) => {
  const desk = await openOrderDesk(t);
  const { call, order, pack, invoice, rowsOf, textOf } = desk;
  const image = await call(uploadImage, {}, { file: new File([await photograph('red')], 'long.png') });
  const packing = { piecesPerCarton: 1, cartons: [{ lengthCm: 230, widthCm: 100, heightCm: 20, tareKg: 6 }] };
  const long = {
    basedOn: 'TABLE',
    name: 'Table, 220 cm',
    quantity: 2,
    price: '520',
    packing,
    cost: '260',
    imageId: image.id,
    hsCode: '9403',
  };
  const saved = await order([long, { name: 'Swatches', quantity: 1.5, unit: 'm', price: '0' }]);
  assert.deepEqual(
    saved.lines.map(({ sku, netWeightKg, cost }) => [sku, netWeightKg, cost]),
    [
      ['TABLE-C0001', 40, '260'],
      ['C0002', null, null],
    ],
  );
  assert.deepEqual((await refusalOf(order([{ quantity: 1, price: '1' }]))).fields, {
    'lines.0.name': 'Field is required',
  });
  await assertRefused(
    (await staffWith(desk)).call(orders.create, {
      customerId: saved.customerId,
      lines: [{ name: 'Gift', quantity: 1, price: '0' }],
    }),
    /^403/,
  );

  const list = await pack(saved, '1 TABLE-C0001');
  assert.deepEqual([list.summary.cbm, list.summary.grossWeightKg], [0.46, 46]);
  assert.match(await textOf(`/packing-lists/${list.id}/file?document=labels`), /Table, 220 cm/);
  const rows = await rowsOf(`/invoices/${(await invoice(list)).id}/file?format=xlsx`);
  assert.deepEqual(
    rows.find(([sku]) => sku === 'TABLE-C0001'),
    ['TABLE-C0001', 'Table, 220 cm', '9403', 1, 'pcs', 520, 520],
  );

  const line = { id: saved.id, lineId: saved.lines[0].lineId };
  const listed = await call(addLineToCatalogue, line);
  await assertRefused(call(addLineToCatalogue, line), /^409 not_custom/);
  assert.equal((await invoice(await pack(await desk.edit(listed, { lines: listed.lines })))).total, '520.00');
  const [again] = (await order(['1 TABLE-C0001'])).lines;
  assert.deepEqual(
    [again.price, again.packing, again.cost, again.product.image],
    ['520.00', saved.lines[0].packing, '260', saved.lines[0].image],
  );
  await desk.change('TABLE-C0001', { sku: 'TABLE-220', lengthCm: 220, widthCm: 90, heightCm: 75 });
  await desk.edit(await call(orders.get, saved), {
    lines: listed.lines.map(({ lineId }) => ({ lineId, refresh: true })),
  });
  await desk.editList(list, { bookingNumber: 'Still saved' });
  const longer = { basedOn: 'TABLE-220', quantity: 1, size: { lengthCm: 260, widthCm: 90, heightCm: 75 } };
  assert.match((await questionsOf(order([longer])))[0], /^same_carton/);
  const rival = await call(customers.create, { code: 'B', name: 'Bell' });
  await assertRefused(order(['1 TABLE-220'], { customerId: rival.id }), /not on offer/);
});

test('an order has an owner, attachments and a history', async (t) => {
  const desk = await openOrderDesk(t);
  const { call, order, edit } = desk;
  const saved = await order(['2 CHAIR']);
  const clerk = await staffWith(desk);
  const owners = (await clerk.call(listOwners)).items;
  assert.deepEqual(
    owners.map(({ id }) => id === saved.ownerId),
    [true, false],
  );
  await edit(saved, {
    ownerId: owners[1].id,
    lines: [
      { lineId: saved.lines[0].lineId, quantity: 3 },
      { sku: 'TABLE', quantity: 1 },
    ],
  });
  assert.equal((await call(orders.list, { ownerId: owners[1].id })).total, 1);

  const content = Buffer.from('%PDF-1.7 their order');
  const { id: attachmentId } = await clerk.call(
    addAttachment,
    { id: saved.id },
    { file: new File([content], 'PO 1.pdf') },
  );
  assert.deepEqual(await fileFrom(desk, `/orders/${saved.id}/attachments/${attachmentId}`), content);
  await assertRefused(
    call(addAttachment, { id: saved.id }, { file: new File(['<script>'], 'a.html') }),
    /^422/,
  );
  await call(removeAttachment, { id: saved.id, attachmentId });
  assert.deepEqual((await call(listAttachments, { id: saved.id })).items, []);
  assert.deepEqual(
    (await call(getOrderHistory, { id: saved.id })).items.map(({ changes }) => changes),
    [
      ['Attachment: PO 1.pdf → –'],
      ['Attachment: – → PO 1.pdf'],
      ['Owner: admin → staff', 'Lines › CHAIR › Quantity: 2 → 3', 'Added 1 × Table'],
      [],
    ],
  );
});
