import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@varia/core/platform/api/api-error.ts';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type DatabaseConnection,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Database, Queries } from '../dialect.ts';
import { busy, explainFullDisk } from '../failures.ts';
import type { Tables } from '../tables.ts';
import { sqliteDialect } from './dialect.ts';
import { isBusy, tryLockFile } from './lock.ts';
import { takingTurns, turnToRead } from './turns.ts';

const RETRY_MS = 15;
const READERS = 4;
const KEPT_LOG_BYTES = 16_000_000;

/** Takes the write lock at once, where a plain `begin` would fail halfway if another process held it. */
class WriteDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** After a full disk SQLite has rolled back by itself, and saying so would hide the cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch((error: unknown) => {
      if (!messageOf(error).includes('no transaction is active')) throw error;
    });
  }
}

function connect(file: string, role: 'reader' | 'writer'): Kysely<Tables> {
  const connection = new Sqlite(file);
  connection.pragma('journal_mode = WAL');
  // Not kept in the file: a reopened WAL database falls back to NORMAL, which can lose an answered write.
  connection.pragma('synchronous = FULL');
  connection.pragma('foreign_keys = ON');
  connection.pragma(`journal_size_limit = ${KEPT_LOG_BYTES}`);
  // Each statement that writes several rows keeps a journal of its own, which need not touch the disk.
  connection.pragma('temp_store = MEMORY');
  // SQLite's own waiting would block the event loop. `write` waits instead.
  connection.pragma(role === 'writer' ? 'busy_timeout = 0' : 'query_only = ON');

  const statements = new LRUCache<string, SqliteStatement>({
    max: 300,
    // A statement with thousands of ids in it takes about 25 bytes for each character.
    maxSize: 600_000,
    sizeCalculation: (_statement, text) => text.length,
    memoMethod: (text) => connection.prepare(text),
  });
  const config = {
    database: { prepare: (text: string) => statements.memo(text), close: () => void connection.close() },
  };
  const dialect = new SqliteDialect(config);
  if (role === 'writer') dialect.createDriver = () => new WriteDriver(config);
  return new Kysely({ dialect });
}

export function openSqlite(file: string, writeWaitMs: number): Database {
  const writer = connect(file, 'writer');
  const peeker = connect(file, 'reader');
  const readers = [peeker];
  const idle: Kysely<Tables>[] = [];
  const turns = pLimit(READERS);
  let hasWritten = false;

  /** Each read has a connection to itself, so that a long one holds up no other. */
  async function read<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result> {
    await turnToRead();
    const reader = idle.pop() ?? connect(file, 'reader');
    if (!readers.includes(reader)) readers.push(reader);
    try {
      return await reader.withPlugin(takingTurns()).transaction().execute(work);
    } finally {
      idle.push(reader);
    }
  }

  /**
   * Moves the write-ahead log into the database, and gives its room back. If that cannot be done now, SQLite does
   * it later by itself.
   */
  const emptyLog = () => sql`pragma wal_checkpoint(truncate)`.execute(writer).catch(() => null);

  return {
    dialect: sqliteDialect,
    read: (work) => turns(read, work),
    peek: (work) => work(peeker),
    write: <Result>(work: (queries: Queries) => Promise<Result>) =>
      new Promise<Result>((resolve, reject) => {
        let isLate = false;

        const timer = setTimeout(() => {
          isLate = true;
          reject(busy());
        }, writeWaitMs);

        async function attempt(): Promise<void> {
          try {
            const outcome = await writer.transaction().execute(async (queries) => {
              clearTimeout(timer);
              return isLate ? null : { result: await work(queries.withPlugin(takingTurns())) };
            });
            if (outcome) resolve(outcome.result);
          } catch (error) {
            // Only `begin immediate` can be busy, so `work` has not run yet.
            if (isBusy(error) && !isLate) return sleep(RETRY_MS).then(attempt);
            clearTimeout(timer);
            // What a failed import has written to the log would otherwise keep the disk full.
            await emptyLog();
            reject(error);
          }
        }
        // A long write starts with an empty log, so that emptying it after a failure needs no room.
        if (hasWritten) void attempt();
        else void emptyLog().then(attempt);
        hasWritten = true;
      }).catch(explainFullDisk),
    async compact() {
      // It makes a copy of the whole database, which must not be held in memory.
      await sql`pragma temp_store = FILE`.execute(writer);
      // Without room for that copy nothing is lost, and later writes fill the free pages.
      await sql`vacuum`.execute(writer).catch(() => null);
      await sql`pragma temp_store = MEMORY`.execute(writer);
      await emptyLog();
    },
    tryLock: async (name, mode) => tryLockFile(join(dirname(file), `${name}.lock`), mode),
    async close() {
      for (const reader of readers) await reader.destroy();
      await writer.destroy();
    },
  };
}
