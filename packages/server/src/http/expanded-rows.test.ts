import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundles } from '@varia/core/contract/bundles.ts';
import { calculatePacking } from '@varia/core/contract/packing.ts';
import { updateVariation } from '@varia/core/contract/products.ts';
import { lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { csv } from '../testing/installation.ts';
import { assertRefused } from '../testing/refusal.ts';
import { openShop } from '../testing/shop.ts';

test('an answer is refused if bundles or split cartons would expand it past the limit', async (t) => {
  const { call, load, variations } = await openShop(t);
  await load(
    csv('SKU,Product name,Price', ...Array.from({ length: 25 }, (_, index) => `P${index},Part ${index},1`)),
  );
  const parts = await variations();
  await call(bundles.create, {
    name: 'Set',
    code: 'SET',
    parts: parts.map(({ id }) => ({ id, quantity: 1 })),
  });
  const references = (length) => ({ references: Array.from({ length }, () => ({ sku: 'SET' })) });
  assert.equal((await call(lookUpOptions, references(800))).options[0].parts.length, 25);
  await assertRefused(call(lookUpOptions, references(801)), /more than 20,000 parts/);

  const [{ id, version, sku }] = parts;
  const cartons = Array.from({ length: 5 }, () => ({ lengthCm: 1, widthCm: 1, heightCm: 1, tareKg: 1 }));
  await call(updateVariation, { id, version, packing: { piecesPerCarton: 1, cartons } });
  const lines = Array.from({ length: 4001 }, () => ({ sku, quantity: 1 }));
  await assertRefused(call(calculatePacking, { lines }), /more than 20,000 rows of cartons/);
});
