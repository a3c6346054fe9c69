import assert from 'node:assert/strict';
import { test } from 'node:test';
import { uploadImportFile } from '@varia/core/contract/imports.ts';
import { customers, units } from '@varia/core/contract/lookups.ts';
import { previewQuote, quoteFromFile } from '@varia/core/contract/orders.ts';
import { updateVariation } from '@varia/core/contract/products.ts';
import writeExcelFile from 'write-excel-file/node';
import { csv } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { openShop } from '../../testing/shop.ts';
import { codesOf } from '../../testing/spreadsheets.ts';

async function openDesk(t) {
  const shop = await openShop(t);
  const { call } = shop;
  await call(units.create, { name: 'm', decimals: 2 });
  await shop.load(
    csv(
      'SKU,Product name,Price,Unit,Pieces per carton,Carton size (cm),Minimum order,Status',
      'CH-1,Chair,100,,4,60x50x90,,',
      'TB-1,Table,,,,,5,',
      'FB-1,Fabric,10,m,,,,',
      'OLD-1,Old chair,5,,,,,archived',
    ),
  );
  const customer = await call(customers.create, { code: 'ACME', name: 'Acme' });
  async function upload(content, customerId = customer.id) {
    const { id } = await call(uploadImportFile, {}, { file: new File([content], 'order') });
    return { id, customerId };
  }
  const preview = async (content, choices) => call(previewQuote, { ...(await upload(content)), ...choices });
  /** The lines as `quantity SKU`, then the refusals and the questions. */
  async function read(content, choices) {
    const { lines, refused, obstacles } = await preview(content, choices);
    return [
      ...lines.map(({ quantity, sku }) => `${quantity} ${sku}`),
      ...refused.map(({ row, message }) => `${row}: ${message}`),
      ...obstacles.map(({ code, candidates = [] }) => [code, ...candidates].join(' | ')),
    ];
  }
  return { ...shop, customer, upload, preview, read };
}

const workbookOf = (sheets) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test('forty chairs are forty chairs, however the buyer lays them out', async (t) => {
  const { read } = await openDesk(t);
  for (const rows of [
    ['SKU,Qty (ctns)', 'CH-1,10'],
    ['SKU,Order qty in cartons', 'CH-1,10'],
    ['SKU,Qty (ctns) / Menge', 'CH-1,10'],
    ['SKU,No. of Cartons', 'CH-1,10'],
    ['SKU,Qty', 'CH-1,10 ctns'],
    ['SKU,Quantity,UoM', 'CH-1,10,CTN'],
    ['SKU,Quantity,Unit', 'CH-1,40,EA'],
    ['SKU,Cartons,Price/ctn,KG/ctn,CBM/ctn', 'CH-1,10,400,22,0.3'],
    ['SKU,Qty,Bestelleinheit', 'CH-1,10,KAR'],
    ['SKU,Qty,', 'CH-1,10,CTN'],
    ['SKU,Qty,Units', 'CH-1,10,cartons'],
    ['Item No.,Quantity', '货号,数量(箱)', 'CH-1,10'],
    [',Cartons', 'SKU,Qty', 'CH-1,10'],
    ['SKU,Quantity', ',Cartons', 'CH-1,10'],
    ['SKU,Quantity,', 'SKU,Cartons,Pieces', 'CH-1,10,40'],
    ['All quantities in cartons,', 'SKU,Qty', 'CH-1,10'],
    ['No,Part #,Qty', '1,CH-1,40'],
    ['Item,Description,Item No.,Qty (pcs),Qty (ctns)', '1,Chair,CH-1,40,10'],
    ['SKU,Qty per carton,Cartons,Total qty', 'CH-1,4,10,40'],
    ['SKU,Qty/ctn,Ctns', 'CH-1,8,5'],
    ['SKU,Ctn qty,Order qty', 'CH-1,4,40', 'TB-1,2,'],
    ['Goods,Order', 'SKU,Quantity', 'CH-1,40'],
    ['SKU,Order,', ',Qty,Unit price', 'CH-1,40,100'],
    ['SKU,Quantity,', ',Ctns,Pcs', 'CH-1,10,40'],
    ['Item No.,Quantity', 'Mã hàng,Số lượng', 'CH-1,40'],
    ['货号 Item No.,数量 Qty', 'CH-1,40'],
    ['Art.-Nr. / Item no.;Menge / Qty;Einheit', 'CH-1;10;Kartons'],
    ['货号,数量(箱)', 'CH-1,10'],
    ['Art.-Nr.;Ihre Art.-Nr.;Menge', '7001;CH-1;40'],
    ['Purchase order 77,', 'Date:,2027-01-01', 'Vendor SKU,Qty', 'ch-1,30', 'CH-1,10', 'Total,40'],
    [`SKU,Qty${','.repeat(900)}`, `CH-1,40${','.repeat(900)}x`],
  ])
    assert.deepEqual(await read(csv(...rows)), ['40 CH-1'], rows.join(' / ').slice(0, 80));

  const terms = [
    ['Item', 'Price', 'Currency', 'Unit', 'Notes'],
    ['Freight', 5, 'USD', 'kg', 'none'],
  ];
  const order = [
    ['SKU', 'Qty'],
    ['CH-1', 40, ...Array.from({ length: 900 }, () => null), 'x'],
  ];
  assert.deepEqual(await read(await workbookOf({ Terms: terms, Order: order })), ['40 CH-1']);
});

test('each line is shown in their unit and ours, with their price, and what is unpriced or under its minimum', async (t) => {
  const { preview } = await openDesk(t);
  const { lines, refused } = await preview(
    csv(
      'SKU,Quantity,Unit,Unit Price',
      'CH-1,10,cartons,95',
      'TB-1,0.25,dozen,',
      'FB-1,100,yd,9.14',
      'CH-1,1,pallet,',
      'TB-1,1,ctn,',
      'CH-9,1,,',
      'OLD-1,1,,',
    ),
  );
  assert.deepEqual(
    lines.map(({ theirQuantity, quantity, unit, theirPrice, price, remarks }) => [
      `${theirQuantity} = ${quantity} ${unit}`,
      theirPrice,
      price,
      ...remarks,
    ]),
    [
      [
        '10 cartons = 40 pcs',
        '95.00 USD',
        '100.00',
        '10 cartons was taken as 40 pcs.',
        'The file has 95.00 USD, and our price is 100.00 USD.',
      ],
      [
        '0.25 dozen = 3 pcs',
        null,
        null,
        '0.25 dozen was taken as 3 pcs.',
        'It has no price.',
        'It is under the minimum order of 5.',
      ],
      ['100 yd = 91.44 m', '9.14 USD (10.00 USD / m)', '10.00', '100 yd was taken as 91.44 m.'],
    ],
  );
  assert.deepEqual(
    refused.map(({ message }) => message),
    [
      'CH-1: It is counted in pcs, and Varia cannot convert “pallet” into that.',
      'TB-1: It is ordered in cartons, and Varia does not know how many a carton holds.',
      'CH-9: There is no such SKU.',
      'OLD-1: It is not on offer to this customer.',
    ],
  );
});

test('what could be read in two ways is asked, and the answers are remembered for that buyer alone', async (t) => {
  const { call, read, upload, customer } = await openDesk(t);
  assert.deepEqual(await read(csv('SKU,Quantity', 'CH-1,"1,500"', 'TB-1,12')), ['1500 CH-1', '12 TB-1']);
  assert.deepEqual(await read(csv('SKU,Qty,Qty', 'CH-1,1,2')), ['choose_column | Qty | Qty (column C)']);
  assert.deepEqual(await read(csv('SKU,Qty (bags)', 'CH-1,1')), ['choose_column | Qty (bags)']);
  assert.deepEqual(await read(csv('SKU,Ctn qty', 'CH-1,1')), ['choose_column | Ctn qty']);

  const file = csv('Thing;Spring;Autumn', 'CH-1;1;2.000');
  assert.deepEqual(await read(file), [
    'choose_column | Thing | Spring | Autumn',
    'choose_column | Spring | Autumn',
  ]);
  await assertRefused(call(quoteFromFile, await upload(file)), /Which column holds the SKU/);
  const columns = { Thing: 'SKU', Autumn: 'Quantity (dozens)' };
  assert.deepEqual(await read(file, { columns }), ['ambiguous_number']);
  await call(quoteFromFile, { ...(await upload(file)), columns, decimalMarks: { Autumn: ',' } });
  assert.deepEqual(await read(csv('Thing;Spring;Autumn', 'TB-1;1;3.000')), ['36000 TB-1']);

  const other = await call(customers.create, { code: 'BETA', name: 'Beta' });
  const forOther = async () => codesOf((await call(previewQuote, await upload(file, other.id))).obstacles);
  assert.deepEqual(await forOther(), ['choose_column', 'choose_column']);
  await call(customers.merge, { id: customer.id, intoId: other.id });
  assert.deepEqual(await forOther(), []);
});

test('an answer keeps the unit of the column that is chosen, and a rival column or sheet is asked about', async (t) => {
  const { read, preview } = await openDesk(t);
  const chosen = (name, ...rows) => read(csv(...rows), { columns: { [name]: 'Quantity' } });
  assert.deepEqual(await chosen('Dozens', 'SKU,Dozens', 'CH-1,10'), ['120 CH-1']);
  assert.deepEqual(await chosen('Carton Qty', 'SKU,Carton Qty', 'CH-1,10'), ['40 CH-1']);
  assert.match((await chosen('Boxes', 'SKU,Boxes', 'CH-1,10'))[0], /cannot convert “boxes”/);
  const two = ['SKU,Qty,Unit,Total Qty', 'CH-1,10,ctn,40'];
  assert.deepEqual(await read(csv(...two)), ['choose_column | Total Qty | Qty']);
  for (const name of ['Qty', 'Total Qty']) assert.deepEqual(await chosen(name, ...two), ['40 CH-1']);
  assert.deepEqual(await read(csv('SKU,Qty/ctns', 'CH-1,10')), ['choose_column | Qty/ctns']);
  assert.match((await read(csv('SKU,Qty (pcs),Unit', 'CH-1,10,cartons')))[0], /says otherwise/);
  assert.deepEqual(await read(csv('Item,Material,Order Quantity', '10,CH-1,4')), [
    'choose_column | Item | Material',
  ]);
  assert.equal((await preview(csv('SKU,Qty,Price', 'CH-1,4,€100'))).lines[0].theirPrice, '100.00 EUR');

  const sheetOf = (quantity) => [
    ['SKU', 'Qty'],
    ['CH-1', quantity],
  ];
  assert.deepEqual(await read(await workbookOf({ Template: sheetOf(null), Order: sheetOf(8) })), ['8 CH-1']);
  const both = await workbookOf({ Old: sheetOf(999), New: sheetOf(8) });
  assert.deepEqual(await read(both), ['choose_sheet | Old | New']);
  assert.deepEqual(await read(both, { sheet: 'New' }), ['8 CH-1']);
});

test('the quote is what the preview showed, with their numbers and notes', async (t) => {
  const { call, upload, variations } = await openDesk(t);
  const input = await upload(csv('Customer item no,SKU,Qty,Remarks', 'A-77,CH-1,4,In red'));
  const { fingerprint } = await call(previewQuote, input);
  const { order } = await call(quoteFromFile, { ...input, fingerprint });
  assert.deepEqual(
    order.lines.map(({ buyerItem, note }) => [buyerItem, note]),
    [['A-77', 'In red']],
  );
  const { id, version } = (await variations()).find(({ sku }) => sku === 'CH-1');
  await call(updateVariation, { id, version, price: '101' });
  await assertRefused(call(quoteFromFile, { ...input, fingerprint }), /changed since the preview/);
});

test('a workbook that is too wide is refused by its sheet and cell', async (t) => {
  const { preview } = await openDesk(t);
  const wide = ['SKU', 'Qty', ...Array.from({ length: 499 }, (_, place) => `c${place}`)];
  const { obstacles } = await preview(await workbookOf({ Order: [wide, ['CH-1', 1]] }));
  assert.match(obstacles[0].message, /^Sheet "Order": Cell SG1 is past the 500 columns/);
});
