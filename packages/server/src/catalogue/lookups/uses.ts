import type { StoredRecord } from '@varia/core/platform/api/resource.ts';
import { wordsFor } from '@varia/core/platform/i18n/record-words.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Write } from '../../platform/changes/store.ts';
import { batchesOf, selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { Users } from '../../platform/errors/refusals.ts';
import { updateRecord } from '../../platform/records/edit.ts';
import type { RecordKind } from '../../platform/records/kind.ts';
import { loadAllRecords, loadRecord } from '../../platform/records/rows.ts';
import { reindexProducts, reindexTime } from '../listing/reindex.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { loadProducts, productLookups, revised } from '../stored/products.ts';
import { productIdsWith, type UsedKind } from '../stored/users.ts';
import type { Use } from './lookup.ts';
import { sql, type Expression, type SqlBool } from 'kysely';

/** By name, as a message lists them. */
export async function namedProducts(queries: Queries, productIds: readonly number[]) {
  const products = await selectInBatches(productIds, (ids) =>
    queries.selectFrom('product').select(['id', 'name']).where('id', 'in', ids),
  );
  return products.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

export function productsUsing(kind: UsedKind) {
  return async (queries: Queries, { id }: { id: number }): Promise<Users> => ({
    counted: (count: number) => t('{count, plural, one {# product} other {# products}}', { count }),
    names: (await namedProducts(queries, await productIdsWith(queries, kind, id))).map(({ name }) => name),
  });
}

/** One id, or a list of them, with one id in place of another. */
function replacing<Ids extends number[] | number | null>(
  ids: Ids,
  from: number,
  into: number,
): Ids | number[] | number {
  if (Array.isArray(ids)) return [...new Set(ids.map((id) => (id === from ? into : id)))];
  return ids === from ? into : ids;
}

export function usedByProducts(kind: (typeof productLookups)[number][0]): Use<StoredRecord> {
  const fields = productLookups.flatMap(([table, field]) => (table === kind ? field : []));
  return {
    users: productsUsing(kind),
    async move(write, from, into) {
      const stored = await loadProducts(
        write.queries,
        'id',
        await productIdsWith(write.queries, kind, from.id),
      );
      const products = stored.map((product) =>
        revised(
          product,
          Object.fromEntries(
            fields.map((field) => [field, replacing(product.record[field], from.id, into.id)]),
          ),
        ),
      );
      await applyRevisions(write, { products });
    },
  };
}

/** A use by records of another kind. `moved` gives a record's changes, or null if it is no user. */
export function usedBy<Row, Other extends StoredRecord>(
  other: RecordKind<Other>,
  moved: (user: Other, from: Row, into: Row) => object | null,
): Use<Row> {
  return {
    async users(queries, entry) {
      const users = (await loadAllRecords(queries, other)).filter((user) => moved(user, entry, entry));
      return { counted: wordsFor(other.resource).count, names: users.map(({ name }) => name) };
    },
    async move(write, from, into) {
      for (const user of await loadAllRecords(write.queries, other)) {
        const changes = moved(user, from, into);
        if (changes) await updateRecord(write, other, user, changes);
      }
    },
  };
}

/** A use by records of which there are too many to read them all. `isUser` is the condition that their rows meet. */
export function usedWhere<Row, Other extends StoredRecord>(
  other: RecordKind<Other>,
  isUser: (entry: Row) => Expression<SqlBool>,
  moved: (user: Other, from: Row, into: Row) => object,
): Use<Row> {
  const usersOf = (queries: Queries, entry: Row) =>
    queries
      .selectFrom(other.table)
      .select(['id', 'name'])
      .where(isUser(entry))
      .orderBy('searchText')
      .execute();
  return {
    async users(queries, entry) {
      const users = await usersOf(queries, entry);
      return { counted: wordsFor(other.resource).count, names: users.map(({ name }) => name) };
    },
    async move(write, from, into) {
      for (const { id } of await usersOf(write.queries, from)) {
        const user = await loadRecord(write.queries, other, id);
        await updateRecord(write, other, user, moved(user, from, into));
      }
    },
  };
}

/** For a lookup whose names or structure the search index holds. */
export function reindexing(kind: UsedKind) {
  return async ({ queries, dialect }: Write, { id }: { id: number }) =>
    reindexProducts(queries, dialect, await productIdsWith(queries, kind, id));
}

/** Marks an entry's products as changed, so that an ERP which polls for changes gets the entry's new name. */
export async function touchProducts(queries: Queries, productIds: readonly number[]): Promise<void> {
  const updatedAt = new Date().toISOString();
  for (const ids of batchesOf(productIds)) {
    await queries.updateTable('product').set({ updatedAt }).where('id', 'in', ids).execute();
    await reindexTime(queries, ids, updatedAt);
  }
}

/** A use by records that name the entry's id in one field. */
export function usedInField<Other extends StoredRecord>(
  other: RecordKind<Other>,
  field: keyof Other & string,
): Use<StoredRecord> {
  return usedWhere(
    other,
    ({ id }) => sql`${sql.ref(field)} = ${id}`,
    (_user, _from, into) => ({ [field]: into.id }),
  );
}
