import { sql } from 'kysely';
import { batchesOf } from '../batches.ts';
import type { Dialect, Queries } from '../dialect.ts';

const contains = (column: string, term: string) => sql`${sql.ref(column)} like ${`%${term}%`}`;

async function trigramOperators(queries: Queries) {
  // The database may have the extension already, in a schema that is not on the search path.
  const { rows } = await sql<{ name: string }>`
      select nspname as name from pg_extension join pg_namespace on pg_namespace.oid = extnamespace
      where extname = 'pg_trgm'`.execute(queries);
  return sql.id(rows[0]?.name ?? 'public', 'gin_trgm_ops');
}

/** The array makes the planner start from the matches, where it might sort the whole catalogue first. One or two letters match too much for that to pay. */
function containingAll(table: string, columns: readonly string[], terms: readonly string[]) {
  const conditions = columns.flatMap((column) => terms.map((term) => contains(column, term)));
  const found = sql<number>`(select id from ${sql.table(table)} where ${sql.join(conditions, sql` and `)})`;
  return terms.some((term) => term.trimStart().length >= 3)
    ? sql<number>`(select unnest(array${found}) as id)`
    : found;
}

export const postgresDialect: Dialect = {
  async describe(queries) {
    const { rows } = await sql<{ version: string; bytes: number }>`
      select split_part(current_setting('server_version'), ' ', 1) as version, pg_database_size(current_database()) as bytes`.execute(
      queries,
    );
    return { kind: `PostgreSQL ${rows[0]?.version}`, bytes: rows[0]?.bytes ?? 0 };
  },

  clustered: (table) => table,

  async createSearchIndex(queries) {
    await sql`create extension if not exists pg_trgm`.execute(queries);
    const operators = await trigramOperators(queries);
    await sql`create table "listingSearch" (id integer primary key, current text not null, whole text not null)`.execute(
      queries,
    );
    // A long list of pending entries would make each search slow until the next vacuum.
    await sql`create index "listingSearchByText" on "listingSearch" using gin (whole ${operators}) with (gin_pending_list_limit = 256)`.execute(
      queries,
    );
  },

  async createNameIndex(queries) {
    const operators = await trigramOperators(queries);
    await sql`create index "listingByNameText" on listing using gin ("nameText" ${operators}) with (gin_pending_list_limit = 256)`.execute(
      queries,
    );
  },

  createOrderIndex: (queries) => postgresDialect.createDocumentIndex(queries, 'savedOrder'),

  async createDocumentIndex(queries, table) {
    const operators = await trigramOperators(queries);
    await sql`create index ${sql.id(`${table}ByText`)} on ${sql.table(table)} using gin ("searchText" ${operators}) with (gin_pending_list_limit = 256)`.execute(
      queries,
    );
  },

  documentsMatching: (table, terms) => containingAll(table, ['searchText'], terms),

  async dropAll(queries, tables) {
    for (const table of ['listingSearch', ...tables])
      await queries.schema.dropTable(table).ifExists().cascade().execute();
  },

  async emptySearchIndex(queries) {
    await sql`delete from "listingSearch"`.execute(queries);
  },

  async replaceSearchEntries(queries, productIds, entries) {
    for (const ids of batchesOf(productIds))
      await sql`delete from "listingSearch" where id in (${sql.join(ids)})`.execute(queries);
    for (const batch of batchesOf(entries)) {
      const rows = batch.map(
        ({ productId, current, archived }) => sql`(${productId}, ${current}, ${`${current}|${archived}`})`,
      );
      await sql`insert into "listingSearch" values ${sql.join(rows)}`.execute(queries);
    }
  },

  productsMatching: (terms, { includeArchived }) =>
    containingAll('listingSearch', includeArchived ? ['whole'] : ['whole', 'current'], terms),

  productsNamed: (terms) => containingAll('listing', ['nameText'], terms),

  listOf: (ids) => sql`(select unnest(cast(${`{${ids.join()}}`} as integer[])))`,
  listIn: (text) => sql`(select unnest(cast(string_to_array(${text}, ',') as integer[])) as id)`,

  // With `=`, the planner would expect so few rows that it sorts them all, and walks no index.
  isFlagged: (flags, place) => sql`substr(cast(${flags} as bytea), ${place} + 1, 1) > '\\x00'`,
};
