import { sql } from 'kysely';
import { batchesOf } from '../batches.ts';
import type { Dialect } from '../dialect.ts';

const INDEXES = ['listingSearch', 'listingName'];

/** How the names of each document's index and triggers begin. */
const STEMS = { savedOrder: 'order', packingList: 'packingList', invoice: 'invoice' };

const phrasesOf = (terms: readonly string[]) =>
  terms.map((term) => `"${term.replaceAll('"', '""')}"`).join(' ');

export const sqliteDialect: Dialect = {
  async describe(queries) {
    const { rows } = await sql<{ version: string; bytes: number }>`
      select sqlite_version() as version, page_count * page_size as bytes
      from pragma_page_count(), pragma_page_size()`.execute(queries);
    return { kind: `SQLite ${rows[0]?.version}`, bytes: rows[0]?.bytes ?? 0 };
  },

  clustered: (table) => table.modifyEnd(sql`without rowid`),

  async createSearchIndex(queries) {
    // The text arrives folded, so the tokenizer has nothing to fold; nor is the text ever read back.
    await sql`create virtual table listingSearch using fts5(
      current, archived, tokenize = 'trigram case_sensitive 1', content = '', contentless_delete = 1
    )`.execute(queries);
  },

  async createNameIndex(queries) {
    await sql`create virtual table listingName using fts5(
      name, tokenize = 'trigram case_sensitive 1', content = '', contentless_delete = 1
    )`.execute(queries);
    await sql`insert into listingName (rowid, name) select id, nameText from listing`.execute(queries);
  },

  createOrderIndex: (queries) => sqliteDialect.createDocumentIndex(queries, 'savedOrder'),

  async createDocumentIndex(queries, name) {
    const named = (ending: string) => sql.id(STEMS[name] + ending);
    const [table, index] = [sql.table(name), named('Search')];
    const add = sql`insert into ${index} (rowid, text) values (new.id, new.searchText);`;
    const remove = sql`delete from ${index} where rowid = old.id;`;
    const statements = [
      sql`create virtual table ${index} using fts5(
        text, tokenize = 'trigram case_sensitive 1', content = '', contentless_delete = 1
      )`,
      sql`insert into ${index} (rowid, text) select id, searchText from ${table}`,
      sql`create trigger ${named('Added')} after insert on ${table} begin ${add} end`,
      sql`create trigger ${named('Changed')} after update of searchText on ${table}
        when old.searchText <> new.searchText begin ${remove} ${add} end`,
      sql`create trigger ${named('Deleted')} after delete on ${table} begin ${remove} end`,
    ];
    for (const statement of statements) await statement.execute(queries);
  },

  documentsMatching(table, terms) {
    const index = sql.id(`${STEMS[table]}Search`);
    return sql`(select rowid as id from ${index} where ${index} match ${phrasesOf(terms)})`;
  },

  async dropAll(queries, tables) {
    await sql`pragma defer_foreign_keys = on`.execute(queries);
    for (const table of [...INDEXES, ...tables, ...Object.values(STEMS).map((stem) => `${stem}Search`)])
      await queries.schema.dropTable(table).ifExists().execute();
  },

  async emptySearchIndex(queries) {
    for (const table of INDEXES)
      await sql`insert into ${sql.table(table)} (${sql.ref(table)}) values ('delete-all')`.execute(queries);
  },

  async replaceSearchEntries(queries, productIds, entries) {
    for (const table of INDEXES)
      for (const ids of batchesOf(productIds))
        await sql`delete from ${sql.table(table)} where rowid in (${sql.join(ids)})`.execute(queries);
    for (const batch of batchesOf(entries)) {
      const rows = sql.join(
        batch.map((entry) => sql`(${entry.productId}, ${entry.current}, ${entry.archived})`),
      );
      await sql`insert into listingSearch (rowid, current, archived) values ${rows}`.execute(queries);
      const names = sql.join(batch.map(({ productId, name }) => sql`(${productId}, ${name})`));
      await sql`insert into listingName (rowid, name) values ${names}`.execute(queries);
    }
  },

  productsMatching(terms, { includeArchived }) {
    const phrases = phrasesOf(terms);
    const match = includeArchived ? phrases : `current: (${phrases})`;
    return sql`(select rowid as id from listingSearch where listingSearch match ${match})`;
  },

  productsNamed: (terms) =>
    sql`(select rowid as id from listingName where listingName match ${phrasesOf(terms)})`,

  listOf: (ids) => sql`(select value from json_each(${JSON.stringify(ids)}))`,
  listIn: (text) => sql`(select value as id from json_each('[' || ${text} || ']'))`,

  isFlagged: (flags, place) => sql`substr(${flags}, ${place} + 1, 1) = x'01'`,
};
