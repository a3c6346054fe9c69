import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@varia/core/api/api-error.ts';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type KyselyPlugin,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database, Queries } from '../dialect.ts';
import { busy, explainFullDisk } from '../failures.ts';
import type { Tables } from '../tables.ts';
import { sqliteDialect } from './dialect.ts';

const RETRY_MS = 15;
const LONGEST_RUN_MS = 10;

/** SQLite answers at once, so the statements of a long write would otherwise never let a read in between. */
function takingTurns(): KyselyPlugin {
  let since = 0;
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (performance.now() - since > LONGEST_RUN_MS) {
        await nextTurn();
        since = performance.now();
      }
      return result;
    },
  };
}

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
  // Each statement that writes several rows keeps a journal of its own, which need not touch the disk.
  connection.pragma('temp_store = MEMORY');
  // SQLite's own waiting would block the event loop. `write` waits instead.
  connection.pragma(role === 'writer' ? 'busy_timeout = 0' : 'query_only = ON');

  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 300,
    memoMethod: (text) => connection.prepare(text),
  });
  const config = {
    database: { prepare: (text: string) => statements.memo(text), close: () => void connection.close() },
  };
  const dialect = new SqliteDialect(config);
  if (role === 'writer') dialect.createDriver = () => new WriteDriver(config);
  return new Kysely({ dialect, plugins: role === 'writer' ? [takingTurns()] : [] });
}

const isBusy = (error: unknown) =>
  error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');

export function openSqlite(file: string, writeWaitMs: number): Database {
  const writer = connect(file, 'writer');
  const reader = connect(file, 'reader');

  return {
    dialect: sqliteDialect,
    read: (work) => reader.transaction().execute(work),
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
              return isLate ? null : { result: await work(queries) };
            });
            if (outcome) resolve(outcome.result);
          } catch (error) {
            // Only `begin immediate` can be busy, so `work` has not run yet.
            if (isBusy(error) && !isLate) return sleep(RETRY_MS).then(attempt);
            clearTimeout(timer);
            reject(error);
          }
        }
        void attempt();
      }).catch(explainFullDisk),
    async close() {
      await reader.destroy();
      await writer.destroy();
    },
  };
}
