import type { ColumnDefinitionBuilder } from 'kysely';
import type { Dialect, Queries } from '../dialect.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const refers = (target: string) => (column: ColumnDefinitionBuilder) => column.notNull().references(target);
const mayRefer = (target: string) => (column: ColumnDefinitionBuilder) => column.references(target);

/** Inside, door, payload, and a loadable volume from within the range that forwarders quote. */
const CONTAINERS = [
  ['20GP', 5896, 2350, 2393, 2340, 2274, 28_230, 27],
  ['40GP', 12_032, 2350, 2392, 2340, 2274, 26_700, 56],
  ['40HC', 12_032, 2350, 2697, 2340, 2577, 28_650, 65],
  ['45HC', 13_556, 2347, 2696, 2340, 2584, 27_800, 76],
] as const;

/** Packing and its lookups, bundles, and the two documents. A measure with decimals is JSON text, which no database rounds. */
export async function createPacking(queries: Queries, { clustered }: Dialect): Promise<void> {
  const { schema } = queries;
  const lookup = (table: string, ...texts: string[]) =>
    texts.reduce(
      (builder, name) => builder.addColumn(name, 'text', notNull),
      schema
        .createTable(table)
        .addColumn('id', 'integer', (column) => column.notNull().primaryKey())
        .addColumn('name', 'text', notNull)
        .addColumn('nameKey', 'text', (column) => column.notNull().unique())
        .addColumn('searchText', 'text', notNull)
        .addColumn('status', 'text', notNull)
        .addColumn('version', 'integer', notNull),
    );

  const statements = [
    schema.alterTable('variation').addColumn('packing', 'text'),
    lookup(
      'cartonType',
      'board',
      'pricePerM2',
      'lengthAllowanceCm',
      'heightAllowanceCm',
      'lengthCm',
      'widthCm',
      'heightCm',
      'tareKg',
    ).addColumn('currency', 'text', refers('currency.code')),
    lookup('partialCost', 'basis', 'rate')
      .addColumn('currency', 'text', refers('currency.code'))
      .addColumn('supplierId', 'integer', mayRefer('supplier.id')),
    lookup('packingStyle', 'partialCostIds'),
    ['lengthMm', 'widthMm', 'heightMm', 'doorWidthMm', 'doorHeightMm', 'payloadKg'].reduce(
      (builder, name) => builder.addColumn(name, 'integer', notNull),
      lookup('containerType', 'loadableCbm'),
    ),
    queries.insertInto('containerType').values(
      CONTAINERS.map(
        ([name, lengthMm, widthMm, heightMm, doorWidthMm, doorHeightMm, payloadKg, loadable], index) => ({
          id: index + 1,
          name,
          nameKey: name.toLowerCase(),
          searchText: `  ${name.toLowerCase()}`,
          status: 'active',
          version: 1,
          lengthMm,
          widthMm,
          heightMm,
          doorWidthMm,
          doorHeightMm,
          payloadKg,
          loadableCbm: String(loadable),
        }),
      ),
    ),
    queries.insertInto('counter').values({ name: 'containerType', value: CONTAINERS.length }),

    lookup('bundle', 'code', 'pricing')
      .addColumn('codeKey', 'text', (column) => column.notNull().unique())
      .addColumn('imageId', 'integer', mayRefer('image.id'))
      .addColumn('discountPercent', 'text')
      .addColumn('fixedPrice', 'text')
      .addColumn('currency', 'text', refers('currency.code')),
    schema
      .createTable('bundlePart')
      .addColumn('bundleId', 'integer', refers('bundle.id'))
      .addColumn('variationId', 'text', refers('variation.id'))
      .addColumn('quantity', 'integer', notNull)
      .addColumn('position', 'integer', notNull)
      .addPrimaryKeyConstraint('bundlePartKey', ['bundleId', 'variationId'])
      .$call(clustered),
    schema.createIndex('bundlePartByVariation').on('bundlePart').column('variationId'),

    // The lines come last, so that a list need not read past them.
    lookup(
      'packingList',
      'date',
      'invoiceNumber',
      'shipper',
      'consignee',
      'notifyParty',
      'portOfLoading',
      'portOfDischarge',
      'shippingMarks',
      'containers',
      'summary',
      'lines',
    ),
    lookup('savedOrder', 'date', 'reference', 'notes', 'terms', 'summary')
      .addColumn('customerId', 'integer', refers('customer.id'))
      .addColumn('lines', 'text', notNull),
  ];
  for (const statement of statements) await statement.execute();
}
