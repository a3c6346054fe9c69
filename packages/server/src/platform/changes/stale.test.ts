import assert from 'node:assert/strict';
import { test } from 'node:test';
import { updateProduct, getProduct } from '@varia/core/contract/products.ts';
import { openOrderDesk } from '../../testing/order-desk.ts';
import { refusalOf } from '../../testing/refusal.ts';
import { staffWith } from '../../testing/staff.ts';
import { inLanguage } from '../languages/in-language.ts';

const desk = await openOrderDesk(test);

test('a stale save is told of each added or removed row in one sentence', async () => {
  const opened = await desk.order(['2 TABLE', '2.5 CLOTH'], {
    charges: [{ name: 'Freight', amount: '300' }],
  });
  await desk.edit(opened, {
    lines: [
      { ...opened.lines[0], quantity: 3 },
      { sku: 'CHAIR', quantity: 10 },
    ],
    charges: [{ ...opened.charges[0], name: 'Sea freight' }],
  });
  assert.deepEqual((await refusalOf(desk.edit(opened, { notes: 'Mine' }))).fields, {
    'Charges › Sea freight › Name': 'changed by admin from “Freight” to “Sea freight”',
    'Lines › TABLE › Quantity': 'changed by admin from “2” to “3”',
    'Lines › CHAIR': 'Added 10 × Chair, by admin',
    'Lines › CLOTH': 'Removed 2.5 m × Cloth, by admin',
  });
});

test('it is told in the user’s language and numbers, without a cost that they may not see', async () => {
  const clerk = await staffWith(desk, 'editsCatalogue');
  const { id, version } = await desk.call(getProduct, { id: (await desk.variation('CHAIR')).productId });
  await desk.change('CHAIR', { cost: '77.77', netWeightKg: 6.5 });
  const { fields } = await inLanguage('vi', () =>
    refusalOf(clerk.call(updateProduct, { id, version, name: 'Ghế' })),
  );
  assert.deepEqual(Object.keys(fields), ['CHAIR › Khối lượng tịnh (kg)']);
  assert.match(Object.values(fields)[0], /“6,5”/);
});
