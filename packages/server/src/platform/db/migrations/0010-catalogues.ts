import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const refers = (target: string) => (column: ColumnDefinitionBuilder) => column.references(target);

export async function createCatalogues({ schema }: Queries): Promise<void> {
  await schema
    .createTable('catalogue')
    .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
    .addColumn('name', 'text', notNull)
    .addColumn('nameKey', 'text', (column) => column.notNull().unique())
    .addColumn('searchText', 'text', notNull)
    .addColumn('status', 'text', notNull)
    .addColumn('version', 'integer', notNull)
    .addColumn('template', 'integer', notNull)
    .addColumn('productIds', 'text', notNull)
    .addColumn('leftOutIds', 'text', notNull)
    .addColumn('title', 'text', notNull)
    .addColumn('greeting', 'text', notNull)
    .addColumn('customerId', 'integer', refers('customer.id'))
    .addColumn('languageId', 'integer', refers('language.id'))
    .addColumn('currency', 'text')
    .addColumn('showsPrices', 'integer', notNull)
    .addColumn('markupPercent', 'text')
    .addColumn('validUntil', 'text')
    .addColumn('paper', 'text', notNull)
    .addColumn('accent', 'text', notNull)
    .addColumn('logoId', 'integer', refers('image.id'))
    .addColumn('coverImageId', 'integer', refers('image.id'))
    .execute();
}
