import { randomUUID } from 'node:crypto';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { type RawBuilder, sql } from 'kysely';
import { batchesOf } from '../db/batches.ts';
import type { Queries } from '../db/dialect.ts';
import { productIdsIn, productIdsWithValues } from '../db/listing-sets.ts';
import type { Tables } from '../db/tables.ts';

/*
 * Moves whatever a set of changes has touched to the end of the feed. Writes take turns on every server, so positions
 * are committed in their order, and a reader never passes one that is yet to appear.
 */

type Kind = Tables['feedEntry']['kind'];
interface Touch {
  entity: string;
  entityId: string | number;
  before: object | null;
  after: object | null;
}

/** What a product's event says of a lookup: its name, or in a template's case how complete the product is. */
const NAMED_IN_PRODUCTS = ['category', 'material', 'template', 'unit', 'currency', 'variationType'] as const;
const NAMED_IN_VARIATIONS = new Set(['unit', 'currency', 'variationType']);

/** `ids` is a query with one column, `id`. */
async function move(queries: Queries, kind: Kind, position: number, ids: RawBuilder<unknown>): Promise<void> {
  await sql`insert into "feedEntry" (kind, id, position)
    select distinct ${sql.lit(kind)}, cast(touched.id as text), ${sql.lit(position)} from (${ids}) as touched where true
    on conflict (kind, id) do update set position = excluded.position`.execute(queries);
}

async function productsNaming(
  queries: Queries,
  entity: (typeof NAMED_IN_PRODUCTS)[number],
  id: number,
): Promise<number[]> {
  if (entity !== 'variationType') return productIdsIn(queries, [entity], [id]);
  const values = await queries.selectFrom('variationValue').select('id').where('typeId', '=', id).execute();
  return productIdsWithValues(
    queries,
    values.map((value) => value.id),
  );
}

const valueOf = (record: object | null, field: string): unknown => record && Reflect.get(record, field);
const differs = ({ before, after }: Touch, field: string) => valueOf(before, field) !== valueOf(after, field);

/** Call it once the set's records are in the log. */
export async function moveInFeed(
  queries: Queries,
  position: number,
  changes: readonly Touch[],
): Promise<void> {
  const byEntity = groupBy(changes, ({ entity }) => entity);
  const of = (entity: string) => byEntity.get(entity) ?? [];
  const logged = (entity: string, column = 'entityId') =>
    sql`select ${sql.ref(column)} as id from "changeRecord" where "changeSetId" = ${position} and entity = ${entity}`;
  const moveLogged = (kind: Kind, entity: string, column?: string) =>
    byEntity.has(entity) && move(queries, kind, position, logged(entity, column));

  await moveLogged('variation', 'variation');
  await moveLogged('product', 'variation', 'productId');
  await moveLogged('product', 'product');
  await moveLogged('customer', 'customer');
  // A variation has its product's name, unit and status.
  if (of('product').some(({ before }) => before !== null))
    await move(
      queries,
      'variation',
      position,
      sql`select id from variation where "productId" in (${logged('product', 'productId')})`,
    );

  for (const { entityId, before, after } of of('savedOrder'))
    if ([before, after].some((side) => (valueOf(side, 'stage') ?? 'quote') !== 'quote'))
      await move(queries, 'order', position, sql`select ${sql.lit(Number(entityId))} as id`);

  for (const entity of NAMED_IN_PRODUCTS)
    for (const change of of(entity)) {
      // A new rate changes no event, and comes every day.
      if (!change.before || !change.after || (entity === 'currency' && !differs(change, 'digits'))) continue;
      for (const batch of batchesOf(await productsNaming(queries, entity, Number(change.entityId)))) {
        const ids = sql.join(batch);
        await move(queries, 'product', position, sql`select id from product where id in (${ids})`);
        if (NAMED_IN_VARIATIONS.has(entity))
          await move(
            queries,
            'variation',
            position,
            sql`select id from variation where "productId" in (${ids})`,
          );
      }
    }

  // A customer's agreed prices and item numbers name SKUs, and their amounts have their currency's digits.
  const isRenamed = (field: string) => (change: Touch) => change.before !== null && differs(change, field);
  if (
    of('variation').some(isRenamed('sku')) ||
    of('bundle').some(isRenamed('code')) ||
    of('currency').some(isRenamed('digits'))
  )
    await move(
      queries,
      'customer',
      position,
      sql`select "customerId" as id from "agreedPrice" union select "customerId" from "customerItem"`,
    );
}

/** After a restore: a new feed, with all that exists, in which no earlier cursor counts. */
export async function restartFeed(queries: Queries): Promise<void> {
  for (const table of ['feedEntry', 'feedEpoch'] as const) await queries.deleteFrom(table).execute();
  await queries.insertInto('feedEpoch').values({ id: randomUUID() }).execute();
  for (const kind of ['product', 'variation', 'customer'] as const)
    await move(queries, kind, 0, sql`select id from ${sql.table(kind)}`);
  await move(queries, 'order', 0, sql`select id from "savedOrder" where stage <> 'quote'`);
}
