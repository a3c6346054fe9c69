import assert from 'node:assert/strict';
import { test } from 'node:test';
import { previewCustomers, previewImport, uploadImportFile } from '@varia/core/contract/imports.ts';
import { previewQuote } from '@varia/core/contract/orders.ts';
import { previewAgreedPrices } from '@varia/core/contract/prices.ts';
import { csv } from '../../testing/installation.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';

const LONG = 'x'.repeat(25_000);

const sheets = [
  [previewQuote, 'SKU,Buyer item,Barcode,Qty,Unit,Cartons,Price,Currency,Note', 'CHAIR,A,,4,pcs,,3,USD,a'],
  [previewAgreedPrices, 'SKU,From quantity,Price,Currency', 'CHAIR,1,3,USD'],
  [
    previewCustomers,
    'Code,Name,ERP id,Status,Address,City,Currency,Language,Discount,Email',
    ',,,active,a,b,USD,en,1,a@b.cd',
  ],
  [
    previewImport,
    'SKU,Product name,Price,Currency,Status,Option: Size,Tags,Barcode,Variation ID,Left out,Size (cm)',
    ',a,1,USD,active,S,t,,,,1x2x3',
  ],
  [previewImport, 'SKU,Name,Row type,Parent,Option 1 name,Option 1 value,Options', ',a,simple,,Size,S,'],
  [
    previewImport,
    'ID,Type,SKU,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)',
    ',simple,,a,1,,Size,S',
  ],
  [previewImport, 'Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Tags', ',a,Size,S,,1,t'],
];

test('no kind of sheet echoes a cell or a header that is too long, whichever column it is in', async (t) => {
  const { call, customer } = await openPricedShop(t);
  for (const [endpoint, header, row] of sheets) {
    const cells = row.split(',');
    const rows = cells.map((_, place) =>
      cells
        .with(0, cells[0] || `K${place}`)
        .with(place, LONG)
        .join(),
    );
    const content = csv(header.concat(',', LONG), ...rows.map((each) => `${each},1`));
    const { id } = await call(uploadImportFile, {}, { file: new File([content], 'long.csv') });
    const answer = await call(endpoint, { id, customerId: customer.id });
    assert.ok(answer.refused.length + answer.obstacles.length > 0, header);
    assert.equal(
      JSON.stringify(answer)
        .match(/.{0,120}x{600}/)?.[0]
        .slice(0, 130),
      undefined,
    );
  }
});
