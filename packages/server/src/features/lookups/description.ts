import type { Resource, StoredRecord } from '@varia/core/api/resource.ts';
import type { Queries } from '../../db/dialect.ts';
import type { LookupTable, Translatable } from '../../db/tables.ts';
import type { Users } from '../../http/errors.ts';
import type { Write } from '../changes/store.ts';

/** One way in which other records refer to a lookup entry. */
export interface Use<Row> {
  users(queries: Queries, entry: Row): Promise<Users>;
  /** For a merge: makes them refer to the other entry. */
  move(write: Write, from: Row, into: Row, options: { dropValues: boolean }): Promise<void>;
}

/** What one lookup has beyond a name. The shared store does the rest. Each field is a column, unless `related` has it. */
export interface Lookup<Row extends StoredRecord = StoredRecord> {
  resource: Resource<object, Row>;
  table: LookupTable;
  /** Columns that hold a boolean as 0 or 1, and those that hold JSON. */
  flags?: readonly string[];
  json?: readonly string[];
  /** A JSON column that lists answer as empty, because of its size. */
  bulky?: string;
  /** The entity under which its `translations` are kept. */
  translated?: Translatable;
  /** Columns beyond its fields and the keys of its name. */
  columnsOf?(entry: Row): object;
  /** Other words to find it by. */
  aliasesOf?(entry: Row): (string | null)[];
  /** Besides the name: the column that holds the key of each field that no two entries may share. */
  unique?: Record<string, string>;
  /** The fields that an entry takes from one merged into it, where it has no value of its own. */
  inherits?: readonly string[];
  /** Names need differ only among entries with the same value in this column. */
  nameScope?: string;
  /** Fields that other tables hold or that are derived. */
  related?: {
    fields: readonly string[];
    load(queries: Queries, entries: Row[]): Promise<Row[]>;
    save?(write: Write, entry: Row, before: Row | null): Promise<void>;
    remove?(write: Write, entry: Row): Promise<void>;
  };
  /** The values of a new entry that follow from those given, where the caller leaves them out. */
  defaultsFor?(given: Partial<Row>): Partial<Row>;
  /** Refuses what the schema cannot judge, and returns the entry as it is to be stored. */
  prepare?(queries: Queries, entry: Row, before: Row | null): Promise<Row>;
  /** Whatever must follow a change, in the same transaction. */
  follow?(write: Write, entry: Row, before: Row, options: { dropValues: boolean }): Promise<void>;
  /** Why this entry can be neither archived, deleted nor merged away, if so. */
  whyKept?(queries: Queries, entry: Row): Promise<string | null>;
  uses: Use<Row>[];
}
