import { downloadOrder } from '@varia/core/contract/saved-orders.ts';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { productFiles, uploadFile } from '@varia/core/contract/files.ts';
import { issueInvoice } from '@varia/core/contract/invoices.ts';
import { languages, units } from '@varia/core/contract/lookups.ts';
import { draftPackingList } from '@varia/core/contract/orders.ts';
import { packingLists, takeSnapshots } from '@varia/core/contract/packing-lists.ts';
import { updateCompany } from '@varia/core/contract/packing.ts';
import { getProduct, updateProduct } from '@varia/core/contract/products.ts';
import * as fc from 'fast-check';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { csv } from '../../testing/installation.ts';
import { openOrderDesk } from '../../testing/order-desk.ts';
import { assertRefused, questionsOf } from '../../testing/refusal.ts';
import { fileFrom } from '../../testing/spreadsheets.ts';

const CUSTOMS = csv(
  'SKU,HS code,Country of origin,Materials',
  ...['CHAIR', 'TABLE', 'CLOTH', 'BEAM'].map((sku) => `${sku},9401.69,Vietnam,Oak`),
);
const container = (key, number) => ({
  key,
  number,
  type: '40HC',
  seal: `S-${key}`,
  tareKg: 3800,
  dunnageKg: 50,
});

async function openInGerman(t) {
  const desk = await openOrderDesk(t);
  const { call } = desk;
  await desk.load(CUSTOMS);
  const [de, vi] = [
    await call(languages.create, { name: 'German', code: 'de' }),
    await call(languages.create, { name: 'Vietnamese', code: 'vi' }),
  ];
  async function rename(name, translations) {
    const { id, version } = await call(getProduct, { id: (await desk.variation('CHAIR')).productId });
    await call(updateProduct, { id, version, name, translations });
  }
  await rename('Chair', { [de.id]: { name: 'Stuhl' }, [vi.id]: { name: 'Ghế' } });
  await call(units.update, { id: desk.metre.id, version: 1, translations: { [vi.id]: 'mét' } });
  await desk.editCustomer({ languageId: de.id, taxNumber: 'DE811', eori: 'DE4711' });
  return { ...desk, rename };
}

test('an invoice reads as its buyer writes, and is frozen in the bank’s language too', async (t) => {
  const { call, order, pack, invoice, textOf, rename } = await openInGerman(t);
  await call(updateCompany, { version: 1, name: 'Mill', eori: 'VN1' });
  const saved = await order([{ sku: 'CHAIR', quantity: 1200, price: '4.713', note: 'Oiled' }], {
    date: '2027-03-04',
    tradeTerm: 'FOB',
    port: 'Cat Lai',
    depositPercent: 30,
    letterOfCredit: 'LC-9',
    clauses: 'Made in Vietnam.',
    notes: 'Handle with care',
  });
  const list = await pack(saved);
  const { id } = await invoice(list);
  await rename('Seat', {});
  assert.match(
    await textOf(`/invoices/${id}/file`),
    /EORI VN1.*DE811 EORI DE4711.*FOB Cat Lai, Incoterms® 2020.*LC-9.*Stuhl Oiled.*1\.200 Stk\. 4,713 5\.655,60.*USD fünftausendsechshundertfünfundfünfzig und 60\/100.*Handle with care.*Made in Vietnam/,
  );
  assert.match(
    await textOf(`/invoices/${id}/file?language=en`),
    /Chair Oiled.*1,200 pcs 4\.713 5,655\.60.*five thousand six hundred and fifty-five and 60\/100/,
  );
  const proforma = `/orders/${saved.id}/file?format=pdf`;
  assert.match(await textOf(proforma), /4\. März 2027.*Stuhl.*Oak.*9401\.69.*1\.696,68.*3\.958,92/);
  assert.match(
    await textOf(`${proforma}&language=en`),
    /4 Mar 2027.*Chair.*Deposit 30 % 1,696\.68 Balance due 3,958\.92/,
  );
  assert.match(await textOf(`/packing-lists/${list.id}/file?format=pdf`), /Oiled.*Handle with care/);
  await assertRefused(textOf(`${proforma}&language=xx`), /^400/);
});

test('the packer gets a list without an order in Vietnamese, and a buyer can have inches and pounds', async (t) => {
  const { call, order, pack, textOf, editCustomer } = await openInGerman(t);
  const { lines } = await call(takeSnapshots, {
    lines: [
      { sku: 'CHAIR', quantity: 2 },
      { sku: 'CLOTH', quantity: 2.5 },
    ],
  });
  const { id } = await call(packingLists.create, {
    lines: lines.map((line) => ({
      ...line,
      key: line.sku,
      buyerOrder: '',
      buyerItem: '',
      containerKey: null,
    })),
  });
  assert.match(
    await textOf(`/packing-lists/${id}/file?format=pdf&language=vi`),
    /Phiếu đóng gói.*Ghế.* 2 cái.* 2,5 mét/,
  );
  await editCustomer({ usesImperial: true, languageId: null });
  const path = `/packing-lists/${(await pack(await order(['2 CHAIR']))).id}/file?format=pdf`;
  assert.match(await textOf(path), /17\.64 22\.05 19\.7 × 19\.7 × 39\.4/);
  assert.match(await textOf(`${path}&document=labels`), /10\.00 kg \(22\.05 lb\)/);
});

test('issuing asks about what customs will miss, and takes what the products have got since', async (t) => {
  const { call, order, pack, load, rowsOf, editList } = await openOrderDesk(t);
  const list = await pack(await order(['2 CHAIR']));
  assert.deepEqual(await questionsOf(call(issueInvoice, { id: list.id })), [
    'incomplete: CHAIR lacks: HS code, Origin.',
  ]);
  await load(CUSTOMS);
  const { id } = await call(issueInvoice, { id: list.id });
  assert.ok((await rowsOf(`/invoices/${id}/file?format=xlsx`)).flat().includes('9401.69'));
  assert.match(
    (await questionsOf(editList(list, { containers: [container('a', 'CSQU3054384')] })))[0],
    /^container_number: CSQU3054384/,
  );

  const portsOf = async (tradeTerm) => {
    const { portOfLoading, portOfDischarge } = await call(
      draftPackingList,
      await order(['1 CHAIR'], { tradeTerm, port: 'Here' }),
    );
    return `${portOfLoading}>${portOfDischarge}`;
  };
  assert.deepEqual(await Promise.all(['EXW', 'FCA', 'FAS', 'FOB', 'CFR', 'CIF', 'CPT', 'DAP'].map(portsOf)), [
    '>',
    '>',
    'Here>',
    'Here>',
    '>Here',
    '>Here',
    '>',
    '>',
  ]);
});

test('every paper of a random shipment has the same quantities, cartons, weights and amounts', async (t) => {
  const { order, pack, invoice, load, rowsOf, textOf, editList } = await openOrderDesk(t);
  await load(CUSTOMS);
  const line = fc.record({
    sku: fc.constantFrom('CHAIR', 'TABLE', 'BEAM'),
    quantity: fc.integer({ min: 1, max: 9 }),
    price: fc.integer({ min: 1, max: 99_999 }).map((count) => String(count / 1000)),
  });
  for (const lines of fc.sample(fc.array(line, { minLength: 2, maxLength: 6 }), { seed: 32, numRuns: 3 })) {
    const saved = await order(lines, { discount: '2.5', charges: [{ name: 'Freight', amount: '99.99' }] });
    const packed = await pack(saved);
    const list = await editList(packed, {
      containers: [container('a', 'CSQU3054383'), container('b', 'ABCU1234560')],
      lines: packed.lines.map((each, index) => ({ ...each, containerKey: index % 2 ? 'b' : 'a' })),
    });
    await invoice(list);
    const path = `/packing-lists/${list.id}/file?`;
    const [ofList, instruction, vgm, billed, materials] = await Promise.all(
      ['', 'document=shipping-instruction', 'document=vgm', 'document=invoice', 'document=materials'].map(
        (query) => rowsOf(path + query),
      ),
    );
    const totalOf = (rows) => rows.find(([label]) => label?.startsWith('Total')).slice(1);
    const [cartons, quantity, net, gross, cbm] = totalOf(ofList);
    const sum = (figures) => Number(figures.reduce((all, figure) => all + figure, 0).toFixed(6));
    const itemsOf = (rows) => rows.filter(([sku]) => ['CHAIR', 'TABLE', 'BEAM'].includes(sku));
    const boxes = vgm.filter(([, type]) => type === '40HC');

    assert.deepEqual(
      [quantity, sum(itemsOf(billed).map((row) => row[4]))],
      Array(2).fill(sum(lines.map((each) => each.quantity))),
    );
    assert.deepEqual(
      ['Net weight', 'Gross weight'].map((label) => materials.find(([first]) => first === label)[1]),
      [net, gross],
    );
    assert.deepEqual(totalOf(instruction), [cartons, net, gross, cbm]);
    assert.deepEqual(
      [3, 4, 7].map((place) => sum(boxes.map((row) => row[place]))),
      [cartons, gross, gross + 2 * 3850],
    );
    const [, onInvoice] = /Cartons: (\d+).*Gross weight: ([\d,.]+)/s
      .exec(billed.flat().join())
      .map((text, _, all) => [text, all[2]]);
    assert.deepEqual(
      onInvoice.map((text) => Number(text.replace(',', ''))),
      [cartons, gross],
    );
    assert.deepEqual(
      [totalOf(billed)[0], totalOf(await rowsOf(`/orders/${saved.id}/file?`))[0]],
      Array(2).fill(Number(saved.summary.amounts[0].amount)),
    );
    const labelled = [...(await textOf(`${path}document=labels`)).matchAll(/Gross weight ([\d.]+) kg/g)].map(
      ([, weight]) => Number(weight),
    );
    assert.equal(labelled.length, cartons);
    // Each label rounds its own weight to ten grams.
    assert.ok(Math.abs(sum(labelled) - gross) <= cartons * 0.005);
    assert.match(vgm.flat().join(), /calculated, not weighed/);
  }
});

test('all papers come in one ZIP, with the certificates that buyers may see, and a note of what is missing', async (t) => {
  const desk = await openOrderDesk(t);
  const { call, order, pack, invoice } = desk;
  const productIds = [(await desk.variation('CHAIR')).productId];
  for (const [name, fields] of Object.entries({
    FSC: { isForBuyers: true },
    Audit: {},
    Old: { isForBuyers: true, expiresOn: '2020-01-01' },
  })) {
    const { id: uploadId } = await call(
      uploadFile,
      {},
      { file: new File([`%PDF-1.7 ${name}`], `${name}.pdf`) },
    );
    await call(productFiles.create, { name, uploadId, productIds, ...fields });
  }
  const list = await pack(await order(['2 CHAIR']));
  await invoice(list);
  const files = unzipSync(await fileFrom(desk, `/packing-lists/${list.id}/file?document=all`));
  assert.deepEqual(Object.keys(files), [
    'INV-00001.pdf',
    'PL-00001.pdf',
    'PL-00001.xlsx',
    'PL-00001 shipping instruction.pdf',
    'PL-00001 carton labels.pdf',
    'Certificates/FSC.pdf',
    'Not included.txt',
  ]);
  assert.match(
    String(Buffer.from(files['Not included.txt'])),
    /VGM worksheet: Put every line.*Materials by weight: No line.*Old.pdf has expired/s,
  );

  await desk.load(csv('SKU,Material weights (kg)', 'CHAIR,Oak=1'));
  async function worksheetsWith(dunnageKg) {
    const { lines } = await call(packingLists.get, { id: list.id });
    await desk.editList(list, {
      containers: [{ ...container('a', 'CSQU3054383'), dunnageKg }],
      lines: lines.map((line) => ({ ...line, containerKey: 'a' })),
      acknowledge: ['invoiced'],
    });
    const zip = await fileFrom(desk, `/packing-lists/${list.id}/file?document=all`);
    return Object.keys(unzipSync(zip)).filter((name) => /VGM|materials/.test(name));
  }
  for (const unknown of [undefined, null])
    assert.deepEqual(await worksheetsWith(unknown), ['PL-00001 materials.pdf']);
  assert.deepEqual(await worksheetsWith(0), ['PL-00001 VGM.pdf', 'PL-00001 materials.pdf']);
});

test('purchasing has a sheet for each supplier, with cartons, marks and dates, and no other’s costs', async (t) => {
  const desk = await openOrderDesk(t);
  await desk.load(csv('SKU,Supplier,Supplier item number', 'CHAIR,Mill,007'));
  await desk.editCustomer({ shippingMarks: 'ACME {reference}' });
  const { id } = await desk.order(['2 CHAIR', '10 SET'], { reference: 'PO 1', shipBy: '2027-03-04' });
  async function sheetsOf(query) {
    const sheets = await readWorkbook(await fileFrom(desk, `/orders/${id}/file?document=purchasing${query}`));
    return sheets.map(({ sheet, data }) => [sheet, ...data.flat().filter((cell) => cell !== null)].join('|'));
  }
  const [mill, others] = await sheetsOf('');
  assert.match(
    mill,
    /^Mill\|.*4 Mar 2027.*ACME PO 1.*Mill\|007\|CHAIR\|Chair\|42\|pcs\|21.19\|889.98\|USD\|2\|21\|50 × 50 × 100 cm\|Total\|889.98\|USD\|21$/,
  );
  assert.match(others, /^No supplier\|(?!.*21.19).*CLOTH\|Cloth\|1\|m\|131600\|131600\|VND/);
  await assertRefused(
    desk.call(downloadOrder, { id, document: 'purchasing', format: 'pdf' }),
    /one supplier/,
  );
  assert.deepEqual([mill.includes('CLOTH'), await sheetsOf('&supplierId=1')], [false, [mill]]);
});

test('an invoiced shipment’s papers still agree with the invoice a week later', async (t) => {
  const desk = await openInGerman(t);
  const list = await desk.pack(await desk.order([{ sku: 'CHAIR', quantity: 4 }]));
  await desk.invoice(list);
  await desk.rename('Bergen', {});
  for (const document of ['', '&document=invoice', '&document=shipping-instruction']) {
    const text = await desk.textOf(`/packing-lists/${list.id}/file?format=pdf&language=en${document}`);
    assert.match(text, /Chair/);
    assert.doesNotMatch(text, /Bergen|Stuhl/);
  }
  for (const change of [{ hsCode: '1111.11' }, { origin: 'China' }, { netWeightKg: 99 }, { packing: null }])
    await assertRefused(
      desk.editList(list, { lines: [{ ...list.lines[0], ...change }] }),
      /has been invoiced/,
    );
});

test('goods follow a customer’s new language', async (t) => {
  const desk = await openInGerman(t);
  await desk.editCustomer({ languageId: null });
  const list = await desk.pack(await desk.order([{ sku: 'CHAIR', quantity: 4 }]));
  const german = (await desk.call(languages.list)).items.find(({ code }) => code === 'de');
  await desk.editCustomer({ languageId: german.id });
  for (const language of ['', '&language=de'])
    assert.match(await desk.textOf(`/packing-lists/${list.id}/file?format=pdf${language}`), /Stuhl/);
});
