import type { KyselyPlugin } from 'kysely';
import type { Database } from './dialect.ts';

/** The database's `read`, which calls `check` before each query. Throwing there ends the read. */
export function stoppableRead(database: Database, check: () => void): Database['read'] {
  const plugin: KyselyPlugin = {
    transformQuery: ({ node }) => (check(), node),
    transformResult: ({ result }) => Promise.resolve(result),
  };
  return (work) => database.read((queries) => work(queries.withPlugin(plugin)));
}
