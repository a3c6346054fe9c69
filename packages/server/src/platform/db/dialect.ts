import type { CreateTableBuilder, Expression, Kysely, RawBuilder, SqlBool } from 'kysely';
import type { Tables } from './tables.ts';

/** A connection inside a transaction. */
export type Queries = Kysely<Tables>;

export interface SearchEntry {
  productId: number;
  /** The part of `current` that is its names and code. */
  name: string;
  /** The search text of the product and its active variations. */
  current: string;
  /** That of its archived variations. */
  archived: string;
}

export type SearchedTable = 'savedOrder' | 'packingList' | 'invoice';

/** All that differs from one kind of database to another. */
export interface Dialect {
  /** The product and its version, and the room that the database takes. */
  describe(queries: Queries): Promise<{ kind: string; bytes: number }>;
  /** Stores a table of narrow rows in the order of its primary key, where the database can. */
  clustered: <Table extends string, Column extends string>(
    table: CreateTableBuilder<Table, Column>,
  ) => CreateTableBuilder<Table, Column>;
  createSearchIndex(queries: Queries): Promise<void>;
  /** Over the names in `listing`, those that are there already included. */
  createNameIndex(queries: Queries): Promise<void>;
  /** Over the search text of orders, which it follows by itself. */
  createOrderIndex(queries: Queries): Promise<void>;
  /** The same for another kind of document. */
  createDocumentIndex(queries: Queries, table: SearchedTable): Promise<void>;
  /** A subquery: as `id`, the documents whose search text contains every term. */
  documentsMatching(table: SearchedTable, terms: readonly string[]): RawBuilder<number>;
  /** Drops the search indexes and those of these tables that exist, whatever refers to them. */
  dropAll(queries: Queries, tables: readonly string[]): Promise<void>;
  emptySearchIndex(queries: Queries): Promise<void>;
  /** Removes the entries of these products, and adds those given. */
  replaceSearchEntries(
    queries: Queries,
    productIds: readonly number[],
    entries: readonly SearchEntry[],
  ): Promise<void>;
  /** A subquery: as `id`, the products whose search text contains every term. */
  productsMatching(terms: readonly string[], options: { includeArchived: boolean }): RawBuilder<number>;
  /** The same for the products whose names and code alone contain every term. */
  productsNamed(terms: readonly string[]): RawBuilder<number>;
  /** A subquery of these ids, however many they are. */
  listOf(ids: readonly number[]): RawBuilder<number>;
  /** A subquery: as `id`, the numbers that a text has, with commas between them. */
  listIn(text: Expression<string>): RawBuilder<number>;
  /** The byte at this place, counted from 0, is 1. */
  isFlagged(flags: Buffer, place: Expression<number>): Expression<SqlBool>;
}

/** Every server shares the lock `serving`, and whoever makes a backup has `backup` alone. */
type LockName = 'serving' | 'backup';
export type Unlock = () => Promise<void>;

export interface Database {
  dialect: Dialect;
  /** Runs `work` on one snapshot. It never waits for a write. */
  read<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result>;
  /** For a few quick statements that need no common snapshot. It waits neither for a write nor for a long read. */
  peek<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result>;
  /** Runs `work` as one durable transaction, once the writes before it have finished. */
  write<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result>;
  /** Gives back the room that a migration has freed. PostgreSQL has none, as doing so would lock out the other servers. */
  compact?(): Promise<void>;
  /** A lock among all the processes that use this database, or null if it is taken. One that dies gives it back. */
  tryLock(name: LockName, mode: 'shared' | 'exclusive'): Promise<Unlock | null>;
  close(): Promise<void>;
}
