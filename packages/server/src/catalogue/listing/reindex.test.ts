import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deleteProduct } from '@varia/core/api/endpoints/products.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import { addListingSets } from '../../platform/db/migrations/0019-listing-sets.ts';
import { csv, dump, HEADER } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { reindexProducts } from './reindex.ts';

test('after any change of amounts, the lists are as a whole reindexing would leave them', async (t) => {
  const { load, database } = await openShop(t);
  await load(csv(HEADER, 'mat,Mat,Size,S,,,S,5', 'mat,,,M,,,M,7', 'mat,,,L,,,L,'));
  const derived = async () =>
    Object.entries(await dump(database)).filter(([table]) => /^listing(Facet|Option|Set)?$/.test(table));
  for (const row of ['S,9,,', 'M,,2,', 'L,1,,', 'L,,,archived', 'L,0.5,,', 'M,3,1,']) {
    assert.equal((await load(csv('SKU,Price,Cost,Variation status', row))).variations.updated, 1);
    const quick = await derived();
    await database.write((queries) => reindexProducts(queries, database.dialect, [1]));
    assert.deepEqual(quick, await derived(), row);
  }
});

test('the sets that edits have kept up are those that the upgrade builds from nothing', async (t) => {
  const { load, database, call } = await openShop(t);
  await load(csv(HEADER, 'mat,Mat,Size,S,,,S,5', 'mat,,,M,,,M,7', 'rug,Rug,Size,M,,,RM,', 'bag,Bag,,,,,B,1'));
  await load(csv('SKU,Variation status,Category,Status', 'S,archived,Floor > Soft,', 'RM,,Floor,draft'));
  await load(csv('SKU,Category,Price', 'RM,Wall,4'));
  await call(deleteProduct, { id: 3 });
  const kept = (await dump(database)).listingSet;
  assert.deepEqual(
    kept.filter(({ kind }) => kind === 'combination').map((row) => IdSet.stored(row).ids()),
    [[1, 2]],
  );
  await database.write(async (queries) => {
    await queries.schema.dropTable('listingSet').execute();
    await addListingSets(queries, database.dialect);
  });
  assert.deepEqual((await dump(database)).listingSet, kept);
});
