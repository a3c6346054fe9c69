import type { ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

export async function createImports({ schema }: Queries): Promise<void> {
  await schema
    .createTable('importLayout')
    .addColumn('signature', 'text', key)
    .addColumn('targets', 'text', notNull)
    .execute();
  await schema
    .createTable('importRun')
    .addColumn('id', 'integer', (column) => key(column).references('changeSet.id'))
    .addColumn('fileName', 'text', notNull)
    .addColumn('summary', 'text', notNull)
    .addColumn('undoneAt', 'text')
    .execute();
}
