import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listVariations, updateVariation } from '@varia/core/contract/products.ts';
import { listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { openShop } from '../../testing/shop.ts';

const { call, load } = await openShop(test);
await load(
  Buffer.from(
    [
      'Product name,SKU,Barcode',
      'Chair,CH,036000291452',
      'Lamp,LA,04006381333931',
      'Pot,POT,5901234123457',
      'Pan,PAN,05901234123457',
    ].join('\n'),
  ),
);

test('a GTIN is found however it is written, by lookup, search and filter', async () => {
  const forms = {
    CH: ['0036000291452', '00036000291452', ']E00036000291452'],
    LA: ['4006381333931', ']C10104006381333931', '(01)04006381333931(10)A7'],
  };
  for (const [sku, barcodes] of Object.entries(forms)) {
    for (const barcode of barcodes) {
      const found = [
        (await call(lookUpOptions, { references: [{ barcode }] })).options,
        (await call(listVariationLists, { q: barcode })).items.flatMap((item) => item.variationDetailOptions),
        (await call(listVariations, { q: barcode })).items,
        (await call(listVariations, { barcode })).items,
      ];
      assert.deepEqual(
        found.map((items) => items.map((item) => item?.sku).join()),
        Array(4).fill(sku),
        barcode,
      );
    }
  }
});

test('a shared barcode names no variation, and lists those that have it', async () => {
  const { options, shared } = await call(lookUpOptions, {
    references: [{ sku: 'CH' }, { barcode: '5901234123457' }],
  });
  assert.equal(options[1], null);
  assert.deepEqual(
    shared.map(({ index, options: all }) => [index, all.map(({ sku }) => sku).toSorted()]),
    [[1, ['PAN', 'POT']]],
  );
});

test('another form of a barcode that is in use is refused', async () => {
  const [lamp] = (await call(listVariations, { sku: 'LA' })).items;
  await assert.rejects(call(updateVariation, { ...lamp, barcode: '0036000291452' }), ({ body }) =>
    /CH of “Chair” has this barcode/.test(JSON.stringify(body.fields)),
  );
});
