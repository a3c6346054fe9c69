import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sendOrder } from '@varia/core/contract/buyer.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { csv } from '../../testing/installation.ts';
import { openOfferDesk, sending } from '../../testing/offer-desk.ts';

const block = (fields) => ({
  kind: 0,
  x: 0,
  y: 0,
  z: 0,
  lengthMm: 1000,
  widthMm: 500,
  heightMm: 400,
  along: 2,
  across: 2,
  layers: 1,
  ...fields,
});

async function openWithCrates(t) {
  const desk = await openOfferDesk(t);
  await desk.load(
    csv(
      'SKU,Product name,Price,Net weight (kg),Pieces per carton,Carton size (cm),Carton tare (kg)',
      'CRATE,Crate,10,5,1,100x50x40,1',
    ),
  );
  const link = await desk.offer({ productIds: [(await desk.variation('CRATE')).productId] });
  async function quoteWith(loads, reference) {
    const container = { name: '20GP', count: loads.length };
    const { id } = await link.call(sendOrder, { ...sending('8 CRATE'), reference, container, loads });
    return desk.call(orders.get, { id });
  }
  return { ...desk, quoteWith };
}

test('the plan that a buyer has filled their container by goes with the quote, into its packing list', async (t) => {
  const { quoteWith, edit, pack } = await openWithCrates(t);
  const blocks = [block(), block({ z: 400 })];
  const quote = await quoteWith([blocks]);
  assert.deepEqual(
    [quote.version, quote.loadPlan.loads[0].blocks, quote.loadPlan.lines[0].name],
    [1, blocks, 'Crate'],
  );
  const list = await pack(await edit(quote, { stage: 'confirmed' }));
  assert.deepEqual(list.loadPlan.loads[0].blocks, blocks);
});

test('a buyer’s plan that breaks a rule is dropped, and their order still arrives', async (t) => {
  const { quoteWith } = await openWithCrates(t);
  const wrong = {
    overlapping: [[block(), block()]],
    floating: [[block(), block({ z: 500 })]],
    outside: [[block(), block({ x: 5000 })]],
    shrunk: [[block({ layers: 2, heightMm: 100 })]],
    short: [[block()]],
    unknown: [[block(), block({ z: 400, kind: 1 })]],
    huge: [[block({ along: 50_000, across: 50_000, layers: 50_000 })]],
    hollow: [[block({ layers: 2 }), block({ along: 50_000, across: 0, layers: 50_000 })]],
    spare: [[block({ layers: 2 })], []],
  };
  for (const [name, loads] of Object.entries(wrong)) {
    const { loadPlan, targetContainer } = await quoteWith(loads, name);
    assert.deepEqual([loadPlan, targetContainer], [null, '20GP'], name);
  }
});
