import { randomUUID } from 'node:crypto';
import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();

/** Permissions, which every existing account has, API keys, and the feed with all that exists. */
export async function addKeysAndFeed(queries: Queries, { clustered }: Dialect): Promise<void> {
  const { schema } = queries;
  const statements = [
    ...['seesCosts', 'editsPrices', 'editsCatalogue'].map((name) =>
      schema.alterTable('account').addColumn(name, 'integer', (column) => column.notNull().defaultTo(1)),
    ),
    schema
      .createTable('apiKey')
      .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
      .addColumn('name', 'text', notNull)
      .addColumn('nameKey', 'text', (column) => column.notNull().unique())
      .addColumn('hash', 'text', (column) => column.notNull().unique())
      .addColumn('access', 'text', notNull)
      .addColumn('createdAt', 'text', notNull)
      .addColumn('createdBy', 'text', notNull)
      .addColumn('lastUsedAt', 'text'),
    schema
      .createTable('feedEntry')
      .addColumn('kind', 'text', notNull)
      .addColumn('id', 'text', notNull)
      .addColumn('position', 'integer', notNull)
      .addPrimaryKeyConstraint('feedEntryKey', ['kind', 'id'])
      .$call(clustered),
    schema.createIndex('feedEntryByPosition').on('feedEntry').columns(['position', 'kind', 'id']),
    schema.createTable('feedEpoch').addColumn('id', 'text', (column) => column.notNull().primaryKey()),
    queries.insertInto('feedEpoch').values({ id: randomUUID() }),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into "feedEntry" (kind, id, position)
    select 'product', cast(id as text), 0 from product
    union all select 'variation', id, 0 from variation
    union all select 'customer', cast(id as text), 0 from customer
    union all select 'order', cast(id as text), 0 from "savedOrder" where stage <> 'quote'`.execute(queries);
}
