import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csv, dump, HEADER } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { reindexProducts } from './reindex.ts';

test('after any change of amounts, the lists are as a whole reindexing would leave them', async (t) => {
  const { load, database } = await openShop(t);
  await load(csv(HEADER, 'mat,Mat,Size,S,,,S,5', 'mat,,,M,,,M,7', 'mat,,,L,,,L,'));
  const derived = async () =>
    Object.entries(await dump(database)).filter(([table]) => /^listing(Facet|Option)?$/.test(table));
  for (const row of ['S,9,,', 'M,,2,', 'L,1,,', 'L,,,archived', 'L,0.5,,', 'M,3,1,']) {
    assert.equal((await load(csv('SKU,Price,Cost,Variation status', row))).variations.updated, 1);
    const quick = await derived();
    await database.write((queries) => reindexProducts(queries, database.dialect, [1]));
    assert.deepEqual(quick, await derived(), row);
  }
});
