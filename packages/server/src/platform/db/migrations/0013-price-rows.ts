import { sql, type ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const refers = (target: string) => (column: ColumnDefinitionBuilder) => column.notNull().references(target);

/** Quantity breaks, prices in other currencies, rates the other way round, and units with decimals. */
export async function addPriceRows(queries: Queries, { clustered }: Dialect): Promise<void> {
  const { schema } = queries;
  const statements = [
    schema.alterTable('unit').addColumn('decimals', 'integer', (column) => column.notNull().defaultTo(0)),
    schema.alterTable('currency').addColumn('perBase', 'text'),
    schema.alterTable('variation').addColumn('priceRows', 'text'),

    // SQLite can change neither a primary key nor a column's type, so these two tables are made anew.
    schema
      .createTable('newAgreedPrice')
      .addColumn('customerId', 'integer', refers('customer.id'))
      .addColumn('variationId', 'text', refers('variation.id'))
      .addColumn('currency', 'text', refers('currency.code'))
      .addColumn('minQuantity', 'bigint', (column) => column.notNull().defaultTo(0))
      .addColumn('price', 'bigint', notNull)
      .addPrimaryKeyConstraint('agreedPriceRowKey', ['customerId', 'variationId', 'currency', 'minQuantity'])
      .$call(clustered),
    schema
      .createTable('newBundlePart')
      .addColumn('bundleId', 'integer', refers('bundle.id'))
      .addColumn('variationId', 'text', refers('variation.id'))
      .addColumn('quantity', 'bigint', notNull)
      .addColumn('position', 'integer', notNull)
      .addPrimaryKeyConstraint('bundlePartRowKey', ['bundleId', 'variationId'])
      .$call(clustered),
  ];
  for (const statement of statements) await statement.execute();
  await sql`insert into "newAgreedPrice" select "customerId", "variationId", currency, 0, price from "agreedPrice"`.execute(
    queries,
  );
  await sql`insert into "newBundlePart"
    select "bundleId", "variationId", cast(quantity as bigint) * 1000000, position from "bundlePart"`.execute(
    queries,
  );
  for (const [table, made] of [
    ['agreedPrice', 'newAgreedPrice'],
    ['bundlePart', 'newBundlePart'],
  ] as const) {
    await schema.dropTable(table).execute();
    await schema.alterTable(made).renameTo(table).execute();
    await schema.createIndex(`${table}ByVariation`).on(table).column('variationId').execute();
  }
}
