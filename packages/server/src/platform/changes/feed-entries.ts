import { randomUUID } from 'node:crypto';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { type RawBuilder, sql } from 'kysely';
import type { Queries } from '../db/dialect.ts';
import type { Tables } from '../db/tables.ts';
import type { Sides } from './permitted.ts';

/*
 * Moves whatever a set of changes has touched to the end of the feed. Writes take turns on every server, so positions
 * are committed in their order, and a reader never passes one that is yet to appear.
 */

type Kind = Tables['feedEntry']['kind'];

/** What one set of changes can do to the feed. */
export interface Feed {
  queries: Queries;
  /** Moves records to the end. `ids` is a query with one column, `id`. */
  move(kind: Kind, ids: RawBuilder<unknown>): Promise<void>;
}

export interface Touch extends Sides {
  entityId: string | number;
  productId?: number;
}

/** Moves whatever these changes have touched. They are one batch, and all to records of one kind. */
export type FeedRule = (feed: Feed, changes: readonly Touch[]) => Promise<void>;

/** A query for `move` that gives these ids, of which there must be at least one. */
export const selectIds = (ids: readonly (string | number)[]) =>
  sql`select column1 as id from (values ${sql.join(ids.map((id) => sql`(${String(id)})`))}) as given`;

/** For records that are events of the feed themselves. */
export const ownEvents =
  (kind: Kind): FeedRule =>
  (feed, changes) =>
    feed.move(kind, selectIds(changes.map(({ entityId }) => entityId)));

export const valueOf = (record: object | null, field: string): unknown =>
  record && Reflect.get(record, field);

/** Whether a record that was there before no longer has its value in this field. */
export const losesValue = (field: string) => (change: Sides) =>
  change.before !== null && valueOf(change.before, field) !== valueOf(change.after, field);

async function move(queries: Queries, kind: Kind, position: number, ids: RawBuilder<unknown>): Promise<void> {
  await sql`insert into "feedEntry" (kind, id, position)
    select distinct ${sql.lit(kind)}, cast(touched.id as text), ${sql.lit(position)} from (${ids}) as touched where true
    on conflict (kind, id) do update set position = excluded.position`.execute(queries);
}

/** Takes one batch of a set's changes, so that other requests get their turn before the next. */
export async function moveInFeed(
  queries: Queries,
  position: number,
  changes: readonly (Touch & { entity: string; rules: { feed?: FeedRule[] } })[],
): Promise<void> {
  const feed: Feed = { queries, move: (kind, ids) => move(queries, kind, position, ids) };
  for (const own of groupBy(changes, ({ entity }) => entity).values())
    for (const rule of own[0]?.rules.feed ?? []) await rule(feed, own);
}

/** After a restore: a new feed, in which no earlier cursor counts. `contents` has a query of all that exists for each kind. */
export async function restartFeed(queries: Queries, contents: [Kind, RawBuilder<unknown>][]): Promise<void> {
  for (const table of ['feedEntry', 'feedEpoch'] as const) await queries.deleteFrom(table).execute();
  await queries.insertInto('feedEpoch').values({ id: randomUUID() }).execute();
  for (const [kind, ids] of contents) await move(queries, kind, 0, ids);
}
