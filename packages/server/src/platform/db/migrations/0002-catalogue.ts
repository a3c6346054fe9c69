import { sql, type ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.notNull().primaryKey();
const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
const refers = (target: string) => (column: ColumnDefinitionBuilder) => column.notNull().references(target);

export async function createCatalogue(queries: Queries, { clustered }: Dialect): Promise<void> {
  const { schema } = queries;

  const lookup = (table: string, nameKey = unique) =>
    schema
      .createTable(table)
      .addColumn('id', 'integer', key)
      .addColumn('name', 'text', notNull)
      .addColumn('nameKey', 'text', nameKey)
      .addColumn('searchText', 'text', notNull)
      .addColumn('status', 'text', (column) => column.notNull().defaultTo('active'))
      .addColumn('version', 'integer', notNull);

  const productLink = (table: string, target: string) => [
    schema
      .createTable(table)
      .addColumn('productId', 'integer', refers('product.id'))
      .addColumn('targetId', 'integer', refers(`${target}.id`))
      .addColumn('position', 'integer', notNull)
      .addPrimaryKeyConstraint(`${table}Key`, ['productId', 'targetId'])
      .$call(clustered),
    schema.createIndex(`${table}ByTarget`).on(table).column('targetId'),
  ];

  const statements = [
    lookup('material'),
    lookup('unit'),
    lookup('variationType'),
    lookup('currency')
      .addColumn('code', 'text', unique)
      .addColumn('digits', 'integer', notNull)
      .addColumn('isBase', 'integer', notNull)
      .addColumn('rate', 'text'),
    lookup('category', notNull).addColumn('parentId', 'integer', (column) =>
      column.references('category.id'),
    ),
    schema
      .createIndex('categoryName')
      .on('category')
      .unique()
      .expression(sql`coalesce("parentId", 0), "nameKey"`),
    lookup('variationValue', notNull)
      .addColumn('typeId', 'integer', refers('variationType.id'))
      .addColumn('code', 'text', notNull)
      .addColumn('swatch', 'text')
      .addColumn('position', 'integer', notNull)
      .addUniqueConstraint('variationValueName', ['typeId', 'nameKey']),

    schema
      .createTable('image')
      .addColumn('id', 'integer', key)
      .addColumn('fileName', 'text', unique)
      .addColumn('contentHash', 'text', unique)
      .addColumn('searchText', 'text', notNull)
      .addColumn('width', 'integer', notNull)
      .addColumn('height', 'integer', notNull)
      .addColumn('createdAt', 'text', notNull),

    schema
      .createTable('product')
      .addColumn('id', 'integer', key)
      .addColumn('code', 'text', notNull)
      .addColumn('codeKey', 'text', unique)
      .addColumn('name', 'text', notNull)
      .addColumn('status', 'text', notNull)
      .addColumn('isExclusive', 'integer', notNull)
      .addColumn('unitId', 'integer', refers('unit.id'))
      .addColumn('hsCode', 'text')
      .addColumn('countryOfOrigin', 'text')
      .addColumn('minimumOrderQuantity', 'integer')
      .addColumn('version', 'integer', notNull)
      .addColumn('createdAt', 'text', notNull)
      .addColumn('updatedAt', 'text', notNull)
      .addColumn('description', 'text', notNull),
    ...productLink('productCategory', 'category'),
    ...productLink('productMaterial', 'material'),
    ...productLink('productVariationType', 'variationType'),
    ...productLink('productImage', 'image'),

    schema
      .createTable('variation')
      .addColumn('id', 'text', key)
      .addColumn('productId', 'integer', refers('product.id'))
      .addColumn('position', 'integer', notNull)
      .addColumn('sku', 'text', notNull)
      .addColumn('skuKey', 'text', unique)
      .addColumn('barcode', 'text')
      .addColumn('erpId', 'text')
      .addColumn('valueIds', 'text', notNull)
      .addColumn('price', 'bigint')
      .addColumn('currency', 'text', refers('currency.code'))
      .addColumn('cost', 'bigint')
      .addColumn('costCurrency', 'text', refers('currency.code'))
      .addColumn('lengthCm', 'bigint')
      .addColumn('widthCm', 'bigint')
      .addColumn('heightCm', 'bigint')
      .addColumn('netWeightKg', 'bigint')
      .addColumn('imageId', 'integer', (column) => column.references('image.id'))
      .addColumn('status', 'text', notNull)
      .addColumn('searchText', 'text', notNull)
      .addColumn('version', 'integer', notNull)
      .addColumn('createdAt', 'text', notNull)
      .addColumn('updatedAt', 'text', notNull),
    schema.createIndex('variationByProduct').on('variation').unique().columns(['productId', 'position']),
    schema
      .createIndex('variationByBarcode')
      .on('variation')
      .column('barcode')
      .where('barcode', 'is not', null),
    schema
      .createIndex('variationByErpId')
      .on('variation')
      .unique()
      .column('erpId')
      .where('erpId', 'is not', null),

    queries
      .insertInto('unit')
      .values({ id: 1, name: 'pcs', nameKey: 'pcs', searchText: '  pcs', status: 'active', version: 1 }),
    queries.insertInto('currency').values({
      id: 1,
      code: 'USD',
      name: 'US Dollar',
      nameKey: 'us dollar',
      searchText: '  us  dollar|  usd',
      digits: 2,
      isBase: 1,
      status: 'active',
      rate: '1',
      version: 1,
    }),
    queries.insertInto('counter').values([
      { name: 'unit', value: 1 },
      { name: 'currency', value: 1 },
    ]),
  ];
  for (const statement of statements) await statement.execute();
}
