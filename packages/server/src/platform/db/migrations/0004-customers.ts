import type { ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
const refers = (target: string) => (column: ColumnDefinitionBuilder) => column.notNull().references(target);
const mayRefer = (target: string) => (column: ColumnDefinitionBuilder) => column.references(target);

/** Customers, languages and translations, and what single sign-on needs. */
export async function createCustomers(queries: Queries, { clustered }: Dialect): Promise<void> {
  const { schema } = queries;
  const lookup = (table: string) =>
    schema
      .createTable(table)
      .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
      .addColumn('name', 'text', notNull)
      .addColumn('nameKey', 'text', unique)
      .addColumn('code', 'text', unique)
      .addColumn('searchText', 'text', notNull)
      .addColumn('status', 'text', (column) => column.notNull().defaultTo('active'))
      .addColumn('version', 'integer', notNull);

  const statements = [
    lookup('language').addColumn('isDefault', 'integer', notNull),
    queries.insertInto('language').values({
      id: 1,
      code: 'en',
      name: 'English',
      nameKey: 'english',
      searchText: '  english|  en',
      isDefault: 1,
      status: 'active',
      version: 1,
    }),
    queries.insertInto('counter').values({ name: 'language', value: 1 }),
    schema
      .createTable('translation')
      .addColumn('entity', 'text', notNull)
      .addColumn('entityId', 'integer', notNull)
      .addColumn('languageId', 'integer', refers('language.id'))
      .addColumn('name', 'text', notNull)
      .addColumn('description', 'text')
      .addPrimaryKeyConstraint('translationKey', ['entity', 'entityId', 'languageId']),

    lookup('customer')
      .addColumn('codeKey', 'text', unique)
      .addColumn('erpId', 'text')
      .addColumn('address', 'text', notNull)
      .addColumn('currency', 'text', mayRefer('currency.code'))
      .addColumn('languageId', 'integer', mayRefer('language.id'))
      .addColumn('pricePercent', 'text', notNull),
    schema
      .createTable('agreedPrice')
      .addColumn('customerId', 'integer', refers('customer.id'))
      .addColumn('variationId', 'text', refers('variation.id'))
      .addColumn('price', 'bigint', notNull)
      .addColumn('currency', 'text', refers('currency.code'))
      .addPrimaryKeyConstraint('agreedPriceKey', ['customerId', 'variationId'])
      .$call(clustered),
    schema.alterTable('product').addColumn('exclusiveCustomerId', 'integer', mayRefer('customer.id')),
    schema
      .createIndex('productByCustomer')
      .on('product')
      .column('exclusiveCustomerId')
      .where('exclusiveCustomerId', 'is not', null),

    schema
      .alterTable('account')
      .addColumn('status', 'text', (column) => column.notNull().defaultTo('active')),
    schema.alterTable('session').addColumn('scope', 'text', (column) => column.notNull().defaultTo('full')),
    schema.alterTable('session').addColumn('customerId', 'integer', mayRefer('customer.id')),
  ];
  for (const statement of statements) await statement.execute();
}
