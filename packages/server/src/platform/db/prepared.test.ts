import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csv } from '../../testing/installation.ts';
import { openShop } from '../../testing/shop.ts';
import { prepared } from './prepared.ts';

const select = (queries, ids) =>
  queries.selectFrom('product').select('name').where('id', 'in', ids).orderBy('id');

test('a prepared query answers for the keys of each call, and is refused if it has any other parameter', async (t) => {
  const { load, database } = await openShop(t);
  await load(csv('SKU,Product name', 'A,Mat', 'B,Rug', 'C,Bag'));
  const namesOf = async (query, ids) =>
    (await database.read((queries) => query(queries, ids).execute())).map(({ name }) => name);
  const query = prepared(select);
  assert.deepEqual(await namesOf(query, [1]), ['Mat']);
  assert.deepEqual(await namesOf(query, [3]), ['Bag']);
  assert.deepEqual(await namesOf(query, [2, 3]), ['Rug', 'Bag']);
  const limited = prepared((queries, ids) => select(queries, ids).limit(1));
  await assert.rejects(namesOf(limited, [1, 2]), /parameters other than its keys/);
});
