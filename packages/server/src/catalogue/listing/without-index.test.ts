import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundles } from '@varia/core/contract/bundles.ts';
import { getOfferedProduct } from '@varia/core/contract/buyer.ts';
import { customers } from '@varia/core/contract/lookups.ts';
import {
  editProducts,
  getPresentation,
  getProduct,
  listProducts,
  listVariations,
} from '@varia/core/contract/products.ts';
import { readFeed } from '@varia/core/contract/sync.ts';
import { listVariationLists, lookUpOptions } from '@varia/core/contract/variation-lists.ts';
import { csv } from '../../testing/installation.ts';
import { openOfferDesk } from '../../testing/offer-desk.ts';
import { inBrief } from '../../testing/order-desk.ts';
import { assertRefused } from '../../testing/refusal.ts';

/** The cloth becomes another customer's exclusive after Acme's link was made. */
async function openDesk(t) {
  const desk = await openOfferDesk(t);
  await desk.load(csv('SKU,Category,Materials', 'CHAIR,Furniture > Seating,Oak', 'TABLE,Furniture,Ash'));
  const link = await desk.offer({ products: {} });
  await desk.call(customers.create, { code: 'OTHER', name: 'Other', currency: 'USD' });
  await desk.load(csv('SKU,Exclusive to', 'CLOTH,Other'));
  const productOf = async (sku) => ({ id: (await desk.variation(sku)).productId });
  async function pickable(scope) {
    const references = ['CHAIR', 'TABLE', 'CLOTH'].map((sku) => ({ sku }));
    const { options } = await desk.call(lookUpOptions, { ...scope, references });
    return options.flatMap((option) => option?.sku ?? []).join();
  }
  return { ...desk, link, pickable, chair: await productOf('CHAIR'), cloth: await productOf('CLOTH') };
}

test('without the search index, products, the feed, bundles, links and orders are as they were', async (t) => {
  const desk = await openDesk(t);
  const { call, database, link, chair, bundle, order, pickable } = desk;
  const answers = () =>
    Promise.all([
      call(getProduct, chair),
      call(getPresentation, { ...chair, customer: 'ACME' }),
      call(listVariations, { sku: 'CHAIR' }),
      call(bundles.get, bundle),
      call(readFeed),
      link.call(getOfferedProduct, chair),
    ]);
  const before = await answers();
  await database.write(async (queries) => {
    await database.dialect.emptySearchIndex(queries);
    for (const table of ['listingSet', 'listingMembership', 'listing'])
      await queries.deleteFrom(table).execute();
  });
  assert.equal((await call(listProducts)).total, 0);

  assert.deepEqual(await answers(), before);
  const later = await desk.offer({ products: {} });
  assert.equal((await later.call(getOfferedProduct, chair)).name, 'Chair');
  assert.deepEqual(inBrief(await order(['2 TABLE'])), ['2 TABLE at 400.00']);
  for (const [scope, skus] of [
    [{}, 'CHAIR,TABLE,CLOTH'],
    [{ customer: 'ACME' }, 'CHAIR,TABLE'],
    [{ customer: 'OTHER' }, 'CHAIR,TABLE,CLOTH'],
    [{ onlyCategory: ['Furniture'] }, 'CHAIR,TABLE'],
    [{ onlyCategory: ['Seating'] }, 'CHAIR'],
    [{ onlyCategory: ['Furniture'], onlyMaterial: ['Ash'] }, 'TABLE'],
  ])
    assert.equal(await pickable(scope), skus, JSON.stringify(scope));
});

test('an index that has missed an exclusive gives it to no other customer', async (t) => {
  const { call, database, link, cloth, pickable } = await openDesk(t);
  await database.write((queries) =>
    queries.deleteFrom('listingSet').where('kind', '=', 'customer').execute(),
  );
  assert.equal(await pickable({ customer: 'ACME' }), 'CHAIR,TABLE');
  const listed = await call(listVariationLists, { customer: 'ACME', q: 'cloth', facets: true });
  assert.deepEqual([listed.items, listed.total], [[], 0]);
  await assertRefused(call(getPresentation, { ...cloth, customer: 'ACME' }), /^404/);
  await assertRefused(link.call(getOfferedProduct, cloth), /^404/);
});

test('an index that has missed a draft neither lists it in the picker nor has it changed as an active product', async (t) => {
  const { call, database, chair, cloth } = await openDesk(t);
  await database.write((queries) =>
    queries.updateTable('product').set({ status: 'draft' }).where('id', '=', chair.id).execute(),
  );
  assert.deepEqual((await call(listVariationLists, { q: 'chair' })).items, []);
  await call(editProducts, {
    products: { status: 'active' },
    action: { kind: 'status', status: 'archived' },
  });
  assert.deepEqual(
    [(await call(getProduct, chair)).status, (await call(getProduct, cloth)).status],
    ['draft', 'archived'],
  );
});
