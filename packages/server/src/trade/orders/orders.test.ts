import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uploadImportFile } from '@varia/core/contract/imports.ts';
import { currencies, customers, languages } from '@varia/core/contract/lookups.ts';
import {
  getFulfilment,
  getLineFacts,
  getRevision,
  issueQuote,
  quoteFromFile,
} from '@varia/core/contract/orders.ts';
import { packingLists } from '@varia/core/contract/packing-lists.ts';
import { updateCompany } from '@varia/core/contract/packing.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { wordsIn } from '@varia/core/platform/papers/words.ts';
import { describeChange } from '@varia/core/trade/orders/changes.ts';
import { columnLetters } from '../../spreadsheets/tables/table.ts';
import { inBrief, openOrderDesk } from '../../testing/order-desk.ts';
import { assertRefused, refusalOf } from '../../testing/refusal.ts';
import { fileFrom, rowsIn } from '../../testing/spreadsheets.ts';
import { edited } from '../../testing/workbook.ts';

test('a line may be a SKU and a quantity, and is priced for the customer unless it has a price', async (t) => {
  const { order, edit, change } = await openOrderDesk(t);
  const saved = await order([
    '2 chair',
    '10 TABLE',
    '1 SET',
    { sku: 'CLOTH', quantity: 0.3, price: '9.5', note: 'Rolled' },
  ]);
  assert.deepEqual(inBrief(saved), [
    '2 CHAIR at 34.71',
    '10 TABLE at 380.00',
    '1 SET at 139.75',
    '0.3 CLOTH at 9.50',
  ]);
  assert.deepEqual(
    [saved.stage, saved.lines[3].cataloguePrice, saved.lines[3].note],
    ['confirmed', '9.09', 'Rolled'],
  );

  // The prices are a snapshot, breaks included, and a typed one stays.
  await change('CHAIR', { price: '99', priceRows: [] });
  const more = await edit(saved, { lines: saved.lines.map((line) => ({ ...line, quantity: 100 })) });
  assert.deepEqual(inBrief(more), [
    '100 CHAIR at 31.50',
    '100 TABLE at 380.00',
    '100 SET at 126.91',
    '100 CLOTH at 9.50',
  ]);
  const typed = await edit(more, { lines: [{ ...more.lines[0], price: '30' }] });
  assert.deepEqual(inBrief(await edit(typed, { lines: [{ ...typed.lines[0], quantity: 1 }] })), [
    '1 CHAIR at 30.00',
  ]);
});

test('what cannot be ordered is refused at its line, by name', async (t) => {
  const { order, call } = await openOrderDesk(t);
  await call(currencies.create, { code: 'CHF', name: 'Franc' });
  const fieldsOf = async (...input) => (await refusalOf(order(...input))).fields;
  assert.deepEqual(await fieldsOf(['1 CHAIR', '1 NOPE']), {
    'lines.1.sku': 'NOPE is not on offer to this customer',
  });
  assert.deepEqual(await fieldsOf(['1.5 CHAIR']), {
    'lines.0.quantity': 'Enter a whole number: pcs has no decimals',
  });
  assert.deepEqual(await fieldsOf(['1 CHAIR'], { currency: 'CHF' }), {
    'lines.0.sku': 'CHAIR is priced in USD, and there is no exchange rate from that to CHF',
  });
  assert.deepEqual(await fieldsOf(['1 CHAIR'], { discount: '35', discountKind: 'amount' }), {
    discount: 'The discount is more than the goods come to',
  });
  assert.deepEqual(await fieldsOf(['1 CHAIR'], { charges: [{ name: 'Freight', amount: '0.005' }] }), {
    'charges.0.amount': 'USD has 2 decimals',
  });
});

test('terms come from the customer and the company, and the total has the discount and the charges', async (t) => {
  const { order, call, editCustomer } = await openOrderDesk(t);
  await editCustomer({ tradeTerm: 'FOB', port: 'Hai Phong', contacts: [{ name: 'Lan' }] });
  await call(updateCompany, { version: 1, bankDetails: 'IBAN 1' });
  const saved = await order(['1 TABLE'], {
    port: 'Da Nang',
    discount: '2.5',
    charges: [{ name: 'Freight', amount: '80' }],
  });
  assert.deepEqual(
    [saved.tradeTerm, saved.port, saved.contacts[0].name, saved.bankDetails],
    ['FOB', 'Da Nang', 'Lan', 'IBAN 1'],
  );
  assert.deepEqual(saved.summary.amounts, [{ currency: 'USD', amount: '470.00' }]);
});

test('an issued quote stays as it was, and the next revision says what changed', async (t) => {
  const { order, edit, call, textOf } = await openOrderDesk(t);
  const { id } = await order(['2 CHAIR', '1 TABLE'], { stage: 'quote' });
  await call(updateCompany, { version: 1, name: 'Old Mill' });
  const first = await call(issueQuote, { id });
  assert.deepEqual(await call(issueQuote, { id }), first);
  await call(updateCompany, { version: 2, name: 'New Mill' });
  await edit(first, {
    lines: [
      { sku: 'CHAIR', quantity: 100 },
      { sku: 'CLOTH', quantity: 2.5 },
    ],
  });
  await assertRefused(call(issueQuote, first), /^409 stale/);
  assert.match(await textOf(`/orders/${id}/file?format=pdf`), /Quotation OR-00001 · Draft/);

  const second = await call(issueQuote, { id });
  assert.deepEqual(
    (await call(getRevision, { id, number: 2 })).changes.map((change) =>
      describeChange(change, wordsIn('en')),
    ),
    [
      'Letterhead',
      'CHAIR · Quantity: 2 pcs → 100 pcs',
      'CHAIR · Price: 34.71 USD → 31.50 USD',
      'CLOTH · Added: 2.5 m × 9.09 USD',
      'TABLE · Removed: 1 pcs × 400.00 USD',
      'Total: 469.42 USD → 3,172.73 USD',
    ],
  );
  const confirmed = await edit(second, { stage: 'confirmed' });
  assert.match(
    await textOf(`/orders/${id}/file?format=pdf&revision=1`),
    /Old Mill.*Quotation OR-00001 · Revision 1.*TABLE.*469\.42/,
  );
  assert.match(await textOf(`/orders/${id}/file?format=pdf`), /New Mill.*Proforma invoice.*3,172\.73/);
  await assertRefused(
    call(issueQuote, await edit(confirmed, { stage: 'cancelled' })),
    /^409 cancelled_order/,
  );
  await assertRefused(call(getRevision, { id, number: 3 }), /^404/);
});

test('orders are found by stage, customer, date, SKU, name and reference', async (t) => {
  const { order, call } = await openOrderDesk(t);
  const other = await call(customers.create, { code: 'B', name: 'Bell' });
  await order(['1 CHAIR'], { stage: 'quote', date: '2026-01-10', reference: 'PO 77' });
  await order(['1 SET'], { date: '2026-02-10' });
  await order(['1 TABLE'], { customerId: other.id, stage: 'cancelled', date: '2026-03-10' });
  const found = async (input) => (await call(orders.list, input)).items.map(({ id }) => id).join();
  const inputs = [
    { stage: 'quote' },
    { customerId: other.id },
    { from: '2026-02-10' },
    { to: '2026-02-10' },
    { q: 'chair' },
    { q: 'po 77' },
  ];
  assert.deepEqual(await Promise.all(inputs.map(found)), ['1', '3', '2,3', '1,2', '1,2', '1']);
});

test('a line knows what the customer last paid in a confirmed order', async (t) => {
  const { order, call, customer, ids } = await openOrderDesk(t);
  const at = (price, fields) => order([{ sku: 'CHAIR', quantity: 5, price }], fields);
  const latest = await at('31', { date: '2026-05-01' });
  await at('30', { date: '2026-04-01' });
  await at('1', { date: '2026-06-01', stage: 'quote' });
  const paid = async (exceptOrderId) =>
    (await call(getLineFacts, { id: customer.id, itemIds: [ids.CHAIR], exceptOrderId })).items[0].lastPaid;
  assert.deepEqual(await paid(), {
    orderId: 1,
    order: 'OR-00001',
    date: '2026-05-01',
    quantity: 5,
    price: '31.00',
    currency: 'USD',
  });
  assert.equal((await paid(latest.id)).price, '30.00');
});

test('a customer’s item numbers are remembered, found, and follow a merge', async (t) => {
  const { order, edit, call, customer, ids } = await openOrderDesk(t);
  const old = await order([
    { sku: 'CHAIR', quantity: 1, buyerItem: 'A-1' },
    { sku: 'SET', quantity: 1, buyerItem: 'TABLE' },
  ]);
  assert.equal((await order(['1 CHAIR'])).lines[0].buyerItem, 'A-1');
  await order([{ sku: 'CHAIR', quantity: 1, buyerItem: 'A-2' }]);
  await edit(old, { notes: 'Saved again' });

  const references = ['a-2', 'A-1', 'TABLE'].map((code) => ({ sku: code, buyerItem: code }));
  const { options, shared } = await call(lookUpOptions, { customer: 'ACME', references });
  assert.deepEqual(
    [options.map((option) => option?.id), shared[0].options.map(({ sku }) => sku)],
    [
      [ids.CHAIR, undefined, undefined],
      ['TABLE', 'SET'],
    ],
  );
  assert.equal((await call(lookUpOptions, { references })).options[0], null);

  const heir = await call(customers.create, {
    code: 'B',
    name: 'Bell',
    itemNumbers: [{ sku: 'set', number: 'B-1' }],
  });
  const merged = await call(customers.merge, { id: customer.id, intoId: heir.id });
  assert.deepEqual(merged.itemNumbers, [
    { sku: 'CHAIR', number: 'A-2' },
    { sku: 'SET', number: 'B-1' },
  ]);
});

test('packing starts from what remains, and a cancelled list does not count', async (t) => {
  const { order, pack, call } = await openOrderDesk(t);
  const saved = await order(['121 CHAIR', '2 SET'], { reference: 'PO 1' });
  const progress = async () =>
    (await call(getFulfilment, saved)).lines.map(
      ({ sku, ordered, packed, remaining }) => `${sku} ${ordered} ${packed} ${remaining}`,
    );
  const first = await pack(saved, '60 CHAIR', '1 SET');
  assert.deepEqual(await progress(), ['CHAIR 121 60 61', 'SET 2 1 1']);
  await assertRefused(pack(saved, '1 TABLE'), /TABLE is not in OR-00001/);

  const rest = await pack(saved);
  assert.deepEqual(
    rest.lines.map(({ quantity, sku, bundle, buyerOrder }) => [quantity, sku, bundle, buyerOrder]),
    [
      [61, 'CHAIR', '', 'PO 1'],
      [4, 'CHAIR', 'SET', 'PO 1'],
      [0.1, 'CLOTH', 'SET', 'PO 1'],
    ],
  );
  await assertRefused(pack(saved), /^409 nothing_remains/);
  await call(packingLists.update, { id: first.id, version: 1, isCancelled: true });
  assert.deepEqual(await progress(), ['CHAIR 121 61 60', 'SET 2 1 1']);
  await assertRefused(pack(await order(['1 CHAIR'], { stage: 'quote' })), /^409 not_confirmed/);

  await assertRefused(call(orders.remove, saved), /^409 needs_answer: It has been packed in PL-00002/);
  await call(orders.remove, { id: saved.id, acknowledge: ['packed'] });
  assert.equal((await call(packingLists.get, rest)).orderId, null);
});

test('a price list that a buyer has filled in becomes a quote at the server’s prices', async (t) => {
  const desk = await openOrderDesk(t);
  const { call, customer, change, editCustomer } = desk;
  await editCustomer({ languageId: (await call(languages.create, { name: 'German', code: 'de' })).id });
  const list = await fileFrom(desk, '/exports/price-list', { products: {}, customerId: customer.id });
  const [, , header, ...rows] = await rowsIn(list);
  const column = columnLetters(header.indexOf('Menge'));
  const typed = { CHAIR: '<v>100</v>', CLOTH: '<is><t>37,5</t></is>', TABLE: '<v>1.5</v>', BEAM: '<v>0</v>' };
  const filled = edited(list, {
    'xl/worksheets/sheet1.xml': (xml) =>
      rows.reduce((text, [, sku], index) => {
        const [cell, value] = [`${column}${index + 4}`, typed[sku]];
        return value
          ? text.replace(
              new RegExp(`<c r="${cell}"[^>]*/>`),
              `<c r="${cell}"${value.startsWith('<is') ? ' t="inlineStr"' : ''}>${value}</c>`,
            )
          : text;
      }, xml),
  });
  await change('CLOTH', { price: '20' });

  async function upload(content) {
    const { id } = await call(uploadImportFile, {}, { file: new File([content], 'order') });
    return call(quoteFromFile, { id, customerId: customer.id });
  }
  const { order, problems, remarks } = await upload(filled);
  assert.deepEqual([order.stage, inBrief(order)], ['quote', ['100 CHAIR at 31.50', '37.5 CLOTH at 18.00']]);
  assert.deepEqual(problems, [
    'Row 8: TABLE: “1.5” is no quantity for it. Enter a whole number: pcs has no decimals.',
  ]);
  assert.deepEqual(remarks, [
    'Row 6: CLOTH: The file has 9.09 USD, and our price is 18.00 USD.',
    'Row 7, column "Menge": The row has no quantity, and was passed over.',
  ]);
  assert.match((await upload(filled)).remarks[0], /^OR-00001 has the same lines/);

  const own = await upload('Item no;Qty\nNOPE;2\nCHAIR;1.000\n');
  assert.deepEqual([own.order, own.problems.length], [null, 2]);
  await assertRefused(upload(list), /No row has anything under “Menge”/);
});

test('a buyer’s 1.200 pieces are 1200, and 2.000 is settled by the other rows or asked about', async (t) => {
  const { call, customer } = await openOrderDesk(t);
  async function quote(rows, answer) {
    const { id } = await call(
      uploadImportFile,
      {},
      { file: new File([`SKU;Quantity\n${rows}`], 'order.csv') },
    );
    const { order, ambiguous, problems } = await call(quoteFromFile, {
      id,
      customerId: customer.id,
      ...answer,
    });
    return [order?.lines.map(({ quantity }) => quantity), ambiguous, problems.length];
  }
  assert.deepEqual(await quote('CHAIR;1.200\nTABLE;2.000'), [[1200, 2000], null, 0]);
  assert.deepEqual(await quote('CHAIR;12\nTABLE;2.000'), [undefined, '2.000', 1]);
  assert.deepEqual(await quote('CHAIR;12\nTABLE;2.000', { decimalMark: ',' }), [[12, 2000], null, 0]);
});
