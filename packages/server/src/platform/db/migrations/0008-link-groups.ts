import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createLinkGroups({ schema }: Queries): Promise<void> {
  await schema
    .createTable('linkGroup')
    .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
    .addColumn('name', 'text', notNull)
    .addColumn('nameKey', 'text', (column) => column.notNull().unique())
    .addColumn('searchText', 'text', notNull)
    .addColumn('status', 'text', notNull)
    .addColumn('version', 'integer', notNull)
    .addColumn('links', 'text', notNull)
    .addColumn('memberIds', 'text', notNull)
    .execute();
}
