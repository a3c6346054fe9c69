import { isDeepStrictEqual } from 'node:util';
import { CompiledQuery, type Compilable } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Queries } from './dialect.ts';

/**
 * For a query that most calls make, since building one takes longer than running it. Its text is built once for each
 * number of keys, so the keys must be its only parameters: write any other value with `sql.lit`.
 */
export function prepared<Key, Row>(select: (queries: Queries, keys: readonly Key[]) => Compilable<Row>) {
  const texts = new LRUCache<number, string>({ max: 60 });
  function build(queries: Queries, keys: readonly Key[]): string {
    const { sql, parameters } = select(queries, keys).compile();
    if (!isDeepStrictEqual(parameters, keys))
      throw new Error(`This query has parameters other than its keys: ${sql}`);
    texts.set(keys.length, sql);
    return sql;
  }
  return (queries: Queries, keys: readonly Key[] = []) => ({
    async execute(): Promise<Row[]> {
      const text = texts.get(keys.length) ?? build(queries, keys);
      return (await queries.executeQuery<Row>({ ...CompiledQuery.raw(text), parameters: keys })).rows;
    },
  });
}
