import { sql } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';
import { pack } from '../packed.ts';

async function packLog(queries: Queries): Promise<void> {
  await queries.schema
    .createTable('packedChange')
    .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('sides', 'text', (column) => column.notNull())
    .execute();
  const size = sql<number>`coalesce(octet_length("before"), 0) + coalesce(octet_length("after"), 0)`;
  const long = await queries
    .selectFrom('changeRecord')
    .select(['id', size.as('bytes')])
    .where('entity', 'in', ['savedOrder', 'packingList'])
    .where(size, '>=', 1000)
    .orderBy('id')
    .execute();
  for (const { id, bytes } of long) {
    const { before, after } = await queries
      .selectFrom('changeRecord')
      .select(['before', 'after'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await queries
      .updateTable('changeRecord')
      .set({ before: before && '{}', after: after && '{}' })
      .where('id', '=', id)
      .execute();
    const sides = await pack(JSON.stringify([before, after]));
    await queries.insertInto('packedChange').values({ id, bytes, sides }).execute();
  }
}

async function packRevisions(queries: Queries): Promise<void> {
  for (const key of await queries.selectFrom('orderRevision').select(['orderId', 'number']).execute()) {
    const { paper } = await queries
      .selectFrom('orderRevision')
      .select('paper')
      .where((eb) => eb.and(key))
      .executeTakeFirstOrThrow();
    await queries
      .updateTable('orderRevision')
      .set({ paper: await pack(paper) })
      .where((eb) => eb.and(key))
      .execute();
  }
}

async function addOverviews(queries: Queries, dialect: Dialect): Promise<void> {
  const { schema } = queries;
  const sold = schema
    .createTable('soldLine')
    .addColumn('orderId', 'integer', (column) => column.notNull().references('savedOrder.id'))
    .addColumn('lineId', 'integer', (column) => column.notNull())
    .addColumn('productId', 'integer', (column) => column.notNull())
    .addColumn('share', 'double precision', (column) => column.notNull())
    .addColumn('amount', 'numeric')
    .addColumn('unshipped', 'numeric')
    .addColumn('goodsCost', 'numeric')
    .addColumn('fullCost', 'numeric')
    .addPrimaryKeyConstraint('soldLineKey', ['orderId', 'lineId']);
  await dialect.clustered(sold).execute();
  const packed = schema
    .createTable('packedOrder')
    .addColumn('listId', 'integer', (column) => column.notNull().references('packingList.id'))
    .addColumn('orderId', 'integer', (column) => column.notNull().references('savedOrder.id'))
    .addPrimaryKeyConstraint('packedOrderKey', ['listId', 'orderId']);
  await dialect.clustered(packed).execute();
  await sql`insert into "packedOrder" ("listId", "orderId")
    select distinct "listId", "orderId" from "packingLine" join "orderLine" on "orderLine".id = "orderLineId"`.execute(
    queries,
  );
  await schema
    .alterTable('packingLine')
    .addColumn('lacksData', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}

const HAS_DECIMALS = `snapshot like '%"unitDecimals"%'`;
const INDEXES: [name: string, table: string, columns: string[], condition?: string][] = [
  ['soldLineByProduct', 'soldLine', ['productId']],
  ['packedOrderByOrder', 'packedOrder', ['orderId']],
  ['packingLineLackingData', 'packingLine', ['listId'], '"lacksData" = 1'],
  ['packingListByShipping', 'packingList', ['status', 'shippedOn', 'etd']],
  ['packingLineWithDecimals', 'packingLine', ['listId'], HAS_DECIMALS],
  ['orderLineWithDecimals', 'orderLine', ['orderId'], HAS_DECIMALS],
  ['savedOrderByCurrency', 'savedOrder', ['currency']],
  ['savedOrderByState', 'savedOrder', ['status', 'stage', 'progress', 'validUntil', 'shipBy']],
  ['agreedPriceByCurrency', 'agreedPrice', ['currency', 'customerId']],
  ['variationByCurrency', 'variation', ['currency']],
  ['variationByCostCurrency', 'variation', ['costCurrency']],
  ['variationWithPriceRows', 'variation', ['productId'], '"priceRows" is not null'],
  ['changeSetByTime', 'changeSet', ['at']],
];

/** Packs the long records of the log and the revisions, and adds what keeps lists, Sales and Today quick after years. */
export async function addFiveYears(queries: Queries, dialect: Dialect): Promise<void> {
  await packLog(queries);
  await packRevisions(queries);
  await addOverviews(queries, dialect);
  for (const table of ['packingList', 'invoice'] as const) await dialect.createDocumentIndex(queries, table);
  for (const [name, table, columns, condition] of INDEXES) {
    const index = queries.schema.createIndex(name).on(table).columns(columns);
    await (condition ? index.where(sql.raw<boolean>(condition)) : index).execute();
  }
}
