import { categories, units, variationTypes } from '@varia/core/contract/lookups.ts';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deleteProduct, getProduct, listProducts } from '@varia/core/contract/products.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import { addCombinations } from '../../platform/db/migrations/0018-combinations.ts';
import { addListingSets } from '../../platform/db/migrations/0019-listing-sets.ts';
import { addMemberships } from '../../platform/db/migrations/0020-memberships.ts';
import { commandIn } from '../../testing/command.ts';
import { csv, dump, HEADER, numberProductsFrom } from '../../testing/installation.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { openShop } from '../../testing/shop.ts';
import { reindexProducts } from './reindex.ts';

test('after any change of amounts, the lists are as a whole reindexing would leave them', async (t) => {
  const { load, database } = await openShop(t);
  await load(csv(HEADER, 'mat,Mat,Size,S,,,S,5', 'mat,,,M,,,M,7', 'mat,,,L,,,L,'));
  const derived = async () =>
    Object.entries(await dump(database)).filter(([table]) => /^listing(Membership|Set)?$/.test(table));
  for (const row of ['S,9,,', 'M,,2,', 'L,1,,', 'L,,,archived', 'L,0.5,,', 'M,3,1,']) {
    assert.equal((await load(csv('SKU,Price,Cost,Variation status', row))).variations.updated, 1);
    const quick = await derived();
    await database.write((queries) => reindexProducts(queries, database.dialect, [1]));
    assert.deepEqual(quick, await derived(), row);
  }
});

test('after a unit or a type is renamed, the list says when each product changed as the product does', async (t) => {
  const { load, call } = await openShop(t);
  await load(csv(HEADER, 'mat,Mat,Size,S,,,S,5', 'bag,Bag,,,,,B,1'));
  for (const lookup of [variationTypes, units]) {
    const [entry] = (await call(lookup.list)).items;
    await call(lookup.update, { ...entry, name: 'Renamed' });
    for (const { id, updatedAt } of (await call(listProducts)).items)
      assert.equal(updatedAt, (await call(getProduct, { id })).updatedAt);
  }
});

/** The mat's id is the last of one stored block, and the rug's the first of the next. */
const [MAT, RUG, BAG] = [16_383, 16_384, 16_385];

/** A catalogue after edits of every kind, and what they have left in the sets. */
async function editedShop(t) {
  const shop = await openShop(t);
  const { load, database, call } = shop;
  await numberProductsFrom(database, MAT);
  await load(csv(HEADER, 'mat,Mat,Size,S,,,S,5', 'mat,,,M,,,M,7', 'rug,Rug,Size,M,,,RM,', 'bag,Bag,,,,,B,1'));
  await load(csv('SKU,Variation status,Category,Status', 'S,archived,Floor > Soft,', 'RM,,Floor,draft'));
  await load(csv('SKU,Category,Price', 'RM,Wall,4'));
  await call(deleteProduct, { id: BAG });
  async function sets() {
    const { listingSet, listingMembership } = await dump(database);
    return {
      listingSet,
      names: new Map(listingMembership.map((row) => [row.productId, row.sets.split(';').toSorted()])),
    };
  }
  return { ...shop, sets, kept: await sets() };
}

test('the sets that edits have kept up are those that reindexing builds from nothing', async (t) => {
  const { database, sets, kept } = await editedShop(t);
  const idsOf = (kind) =>
    kept.listingSet.filter((row) => row.kind === kind).map((row) => IdSet.stored(row).ids());
  assert.deepEqual([idsOf('combination'), idsOf('archivedValue')], [[[MAT], [RUG]], [[MAT]]]);
  await database.write(async (queries) => {
    for (const table of ['listingSet', 'listingMembership']) await queries.deleteFrom(table).execute();
    await reindexProducts(queries, database.dialect, [MAT, RUG]);
  });
  assert.deepEqual(await sets(), kept);
});

test('an upgrade builds the same sets from the tables of the first release', async (t) => {
  const { database, sets, kept } = await editedShop(t);
  const { variation } = await dump(database);
  const earlier = {
    listingFacet: [...kept.names].flatMap(([productId, names]) =>
      names
        .map((name) => name.split(' '))
        .filter(([kind]) => !['status', 'combination', 'archivedValue'].includes(kind))
        .map(([kind, key]) => ({ productId, kind, facetId: Number(key) })),
    ),
    listingOption: variation.map(({ productId, valueIds, status }) => ({
      productId,
      valueId: Number(valueIds),
      isActive: Number(status === 'active'),
    })),
  };
  await database.write(async (queries) => {
    for (const table of ['listingSet', 'listingMembership']) await queries.schema.dropTable(table).execute();
    for (const [table, rows] of Object.entries(earlier)) {
      await Object.keys(rows[0])
        .reduce(
          (made, column) => made.addColumn(column, column === 'kind' ? 'text' : 'integer'),
          queries.schema.createTable(table),
        )
        .execute();
      await queries.insertInto(table).values(rows).execute();
    }
    for (const migration of [addCombinations, addListingSets, addMemberships])
      await migration(queries, database.dialect);
  });
  assert.deepEqual(await sets(), kept);
});

test('with its index lost, the catalogue still knows what is in use, and varia reindex brings the search back', async (t) => {
  const { call, database, folder, sets, kept } = await editedShop(t);
  await database.write(async (queries) => {
    await database.dialect.emptySearchIndex(queries);
    for (const table of ['listingSet', 'listingMembership']) await queries.deleteFrom(table).execute();
  });
  assert.equal((await call(listProducts, { q: 'mat' })).total, 0);
  const [floor] = (await call(categories.list, { q: 'floor' })).items;
  await assertRefused(call(categories.remove, { id: floor.id }), /^409.*1 product/);
  const [size] = (await call(variationTypes.list)).items;
  await assertRefused(
    call(variationTypes.update, { ...size, values: size.values.slice(1) }),
    /^409.*1 product/,
  );

  assert.equal((await commandIn(folder)).run('reindex').stdout, 'Indexed 2 products.\n');
  assert.deepEqual(await sets(), kept);
  assert.equal((await call(listProducts, { q: 'mat' })).total, 1);
});
