import type { ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();

export async function createListing(queries: Queries, dialect: Dialect): Promise<void> {
  const { schema } = queries;
  const statements = [
    schema
      .createTable('listing')
      .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
      .addColumn('status', 'text', notNull)
      .addColumn('sortName', 'text', notNull)
      .addColumn('sortCode', 'text', notNull)
      .addColumn('nameText', 'text', notNull)
      .addColumn('variationCount', 'integer', notNull)
      .addColumn('completeness', 'integer', notNull)
      .addColumn('lowestPrice', 'bigint')
      .addColumn('imageId', 'integer')
      .addColumn('updatedAt', 'text', notNull),
    schema.createIndex('listingByName').on('listing').columns(['sortName', 'id', 'status']),

    schema
      .createTable('listingFacet')
      .addColumn('productId', 'integer', notNull)
      .addColumn('kind', 'text', notNull)
      .addColumn('facetId', 'integer', notNull)
      .addColumn('status', 'text', notNull)
      .addPrimaryKeyConstraint('listingFacetKey', ['productId', 'kind', 'facetId'])
      .$call(dialect.clustered),
    schema
      .createIndex('listingFacetByFacet')
      .on('listingFacet')
      .columns(['kind', 'facetId', 'status', 'productId']),

    schema
      .createTable('listingOption')
      .addColumn('productId', 'integer', notNull)
      .addColumn('position', 'integer', notNull)
      .addColumn('valueId', 'integer', (column) => column.notNull().references('variationValue.id'))
      .addColumn('isActive', 'integer', notNull)
      .addPrimaryKeyConstraint('listingOptionKey', ['productId', 'position', 'valueId'])
      .$call(dialect.clustered),
    schema
      .createIndex('listingOptionByValue')
      .on('listingOption')
      .columns(['valueId', 'isActive', 'productId', 'position']),
  ];
  for (const statement of statements) await statement.execute();
  await dialect.createSearchIndex(queries);
}
