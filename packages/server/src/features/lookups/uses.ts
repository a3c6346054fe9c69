import type { StoredRecord } from '@varia/core/api/resource.ts';
import type { Queries } from '../../db/dialect.ts';
import type { FacetKind } from '../../db/tables.ts';
import type { Users } from '../../http/errors.ts';
import type { Write } from '../changes/store.ts';
import { reindexProducts } from '../listing/reindex.ts';
import { applyRevisions } from '../products/apply-revisions.ts';
import { loadProducts, productLookups, revised } from '../products/records.ts';
import type { Lookup, Use } from './description.ts';
import { changeEntry } from './edit.ts';
import { loadAllEntries } from './entries.ts';

function selectProducts(queries: Queries, kind: FacetKind, id: number) {
  return queries
    .selectFrom('listingFacet')
    .innerJoin('product', 'product.id', 'productId')
    .select(['product.id', 'name'])
    .where('kind', '=', kind)
    .where('facetId', '=', id)
    .orderBy('name');
}

/** Whatever their status. A category's include those below it. */
export async function productIdsWith(queries: Queries, kind: FacetKind, id: number): Promise<number[]> {
  return (await selectProducts(queries, kind, id).execute()).map((product) => product.id);
}

export function productsUsing(kind: FacetKind) {
  return async (queries: Queries, { id }: { id: number }): Promise<Users> => ({
    noun: 'product',
    names: (await selectProducts(queries, kind, id).execute()).map(({ name }) => name),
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

/** A use by the entries of another lookup. `moved` gives an entry's changes, or null if it is no user. */
export function usedByLookup<Row, Other extends StoredRecord>(
  other: () => Lookup<Other>,
  moved: (user: Other, from: Row, into: Row) => Partial<Other> | null,
): Use<Row> {
  return {
    async users(queries, entry) {
      const { noun, plural } = other().resource;
      const users = (await loadAllEntries(queries, other())).filter((user) => moved(user, entry, entry));
      return { noun, plural, names: users.map(({ name }) => name) };
    },
    async move(write, from, into) {
      for (const user of await loadAllEntries(write.queries, other())) {
        const changes = moved(user, from, into);
        if (changes) await changeEntry(write, other(), user, changes);
      }
    },
  };
}

/** For a lookup whose names or structure the search index holds. */
export function reindexing(kind: FacetKind) {
  return async ({ queries, dialect }: Write, { id }: { id: number }) =>
    reindexProducts(queries, dialect, await productIdsWith(queries, kind, id));
}

/** For a lookup whose name is part of a variation's, which an ERP that asks for changes must get again. */
export async function touchProducts(queries: Queries, kind: FacetKind, id: number): Promise<void> {
  const ids = queries
    .selectFrom('listingFacet')
    .select('productId')
    .where('kind', '=', kind)
    .where('facetId', '=', id);
  await queries
    .updateTable('product')
    .set({ updatedAt: new Date().toISOString() })
    .where('id', 'in', ids)
    .execute();
}
