import type { ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const refers = (target: string) => (column: ColumnDefinitionBuilder) => column.notNull().references(target);
const mayRefer = (target: string) => (column: ColumnDefinitionBuilder) => column.references(target);
const startingAs = (value: string) => (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(value);

/** The remaining lookups, templates, and the product fields that refer to them. */
export async function createManagement({ schema }: Queries, { clustered }: Dialect): Promise<void> {
  const lookup = (table: string) =>
    schema
      .createTable(table)
      .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
      .addColumn('name', 'text', notNull)
      .addColumn('nameKey', 'text', (column) => column.notNull().unique())
      .addColumn('searchText', 'text', notNull)
      .addColumn('status', 'text', startingAs('active'))
      .addColumn('version', 'integer', notNull);

  const statements = [
    lookup('tag'),
    lookup('segment'),
    lookup('source'),
    lookup('supplier')
      .addColumn('address', 'text', notNull)
      .addColumn('leadTimeDays', 'integer')
      .addColumn('contacts', 'text', notNull),
    lookup('template').addColumn('typeIds', 'text', notNull).addColumn('attributes', 'text', notNull),
    schema.alterTable('currency').addColumn('rateDate', 'text'),

    ...['template', 'segment', 'source', 'supplier'].map((table) =>
      schema.alterTable('product').addColumn(`${table}Id`, 'integer', mayRefer(`${table}.id`)),
    ),
    schema.alterTable('product').addColumn('attributes', 'text', startingAs('{}')),
    schema.alterTable('product').addColumn('leftOut', 'text', startingAs('[]')),
    schema
      .createTable('productTag')
      .addColumn('productId', 'integer', refers('product.id'))
      .addColumn('targetId', 'integer', refers('tag.id'))
      .addColumn('position', 'integer', notNull)
      .addPrimaryKeyConstraint('productTagKey', ['productId', 'targetId'])
      .$call(clustered),
    schema.createIndex('productTagByTarget').on('productTag').column('targetId'),

    schema.alterTable('variation').addColumn('supplierItemNumber', 'text'),
    schema.createIndex('variationByImage').on('variation').column('imageId').where('imageId', 'is not', null),
    schema.createIndex('agreedPriceByVariation').on('agreedPrice').column('variationId'),
  ];
  for (const statement of statements) await statement.execute();
}
