import type { Queries } from './dialect.ts';
import type { Tables } from './tables.ts';

/**
 * Numbers for new records. They come from the counter table rather than from the database's own sequences,
 * so that a plan can link records before any is written, no number is ever used twice, and a copy of the
 * rows is a whole backup.
 */
export interface IdSource {
  next(table: keyof Tables): number;
  /** Call it in the write transaction in which the source was loaded. */
  save(queries: Queries): Promise<void>;
}

export async function loadIdSource(queries: Queries): Promise<IdSource> {
  const rows = await queries.selectFrom('counter').selectAll().execute();
  const stored = new Map(rows.map(({ name, value }) => [name, value]));
  const taken = new Map<string, number>();
  return {
    next(table) {
      const id = (taken.get(table) ?? stored.get(table) ?? 0) + 1;
      taken.set(table, id);
      return id;
    },
    async save(writer) {
      for (const [name, value] of taken) {
        await writer
          .insertInto('counter')
          .values({ name, value })
          .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
          .execute();
      }
    },
  };
}

export async function takeId(queries: Queries, table: keyof Tables): Promise<number> {
  const ids = await loadIdSource(queries);
  const id = ids.next(table);
  await ids.save(queries);
  return id;
}
