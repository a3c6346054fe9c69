import type { ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();

export async function addProductFiles({ schema }: Queries, { clustered }: Dialect): Promise<void> {
  const statements = [
    schema
      .createTable('upload')
      .addColumn('id', 'integer', primary)
      .addColumn('key', 'text', notNull)
      .addColumn('fileName', 'text', notNull)
      .addColumn('bytes', 'integer', notNull)
      .addColumn('createdAt', 'text', notNull),
    schema
      .createTable('productFile')
      .addColumn('id', 'integer', primary)
      .addColumn('name', 'text', notNull)
      .addColumn('nameKey', 'text', (column) => column.notNull().unique())
      .addColumn('searchText', 'text', notNull)
      .addColumn('status', 'text', notNull)
      .addColumn('version', 'integer', notNull)
      .addColumn('uploadId', 'integer', (column) => column.notNull().references('upload.id'))
      .addColumn('kind', 'text', notNull)
      .addColumn('expiresOn', 'text')
      .addColumn('isForBuyers', 'integer', notNull),
    schema
      .createTable('coveredProduct')
      .addColumn('fileId', 'integer', (column) => column.notNull().references('productFile.id'))
      .addColumn('productId', 'integer', (column) =>
        column.notNull().references('product.id').onDelete('cascade'),
      )
      .addPrimaryKeyConstraint('coveredProductKey', ['fileId', 'productId'])
      .$call(clustered),
    schema.createIndex('coveredProductByProduct').on('coveredProduct').column('productId'),
  ];
  for (const statement of statements) await statement.execute();
}
