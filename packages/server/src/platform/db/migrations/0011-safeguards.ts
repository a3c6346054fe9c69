import { sql, type ColumnDefinitionBuilder } from 'kysely';
import type { Queries } from '../dialect.ts';
import { fromJson } from '../rows.ts';

const notNull = (column: ColumnDefinitionBuilder) => column.notNull();
const startingAs = (value: string | number) => (column: ColumnDefinitionBuilder) =>
  column.notNull().defaultTo(value);

/** The fields that a merge rewrote in products and variations, and the table that each refers to. */
const MERGED_FIELDS = new Map(
  Object.entries({
    categoryIds: 'category',
    materialIds: 'material',
    tagIds: 'tag',
    typeIds: 'variationType',
    unitId: 'unit',
    segmentId: 'segment',
    sourceId: 'source',
    supplierId: 'supplier',
    templateId: 'template',
    exclusiveCustomerId: 'customer',
    valueIds: 'variationValue',
    currency: 'currencyCode',
    costCurrency: 'currencyCode',
    styleId: 'packingStyle',
    typeId: 'cartonType',
  }),
);

/** Finds where a change replaced exactly one id with another. */
function replacementsIn(field: string, before: unknown, after: unknown): [string, string, string][] {
  const entity = MERGED_FIELDS.get(field);
  if (entity) {
    const [was, is] = [[before].flat().map(String), [after].flat().map(String)];
    const [lost, gained] = [was.filter((key) => !is.includes(key)), is.filter((key) => !was.includes(key))];
    return lost.length === 1 && lost[0] && gained[0] ? [[entity, lost[0], gained[0]]] : [];
  }
  if (field === 'attributes' || typeof before !== 'object' || typeof after !== 'object' || !before || !after)
    return [];
  return Object.entries(before).flatMap(([key, value]) =>
    replacementsIn(key, value, Reflect.get(after, key)),
  );
}

/** Earlier versions did not note what an entry was merged into, but the products that it changed show it. */
async function noteEarlierMerges(queries: Queries): Promise<void> {
  const sets = await queries.selectFrom('changeSet').select('id').where('action', '=', 'merge').execute();
  for (const { id: changeSetId } of sets) {
    const records = await queries
      .selectFrom('changeRecord')
      .select(['before', 'after'])
      .distinct()
      .where('changeSetId', '=', changeSetId)
      .where('productId', 'is not', null)
      .execute();
    const found = records.flatMap(({ before, after }) =>
      replacementsIn('', fromJson(before ?? '{}'), fromJson(after ?? '{}')),
    );
    for (const [entity, fromKey, intoKey] of new Map(found.map((each) => [each.join(), each])).values())
      await queries
        .insertInto('mergedEntry')
        .values({ changeSetId, entity, fromKey, intoKey })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}

/** Existing packing lists keep the costs and container sizes that they show on the day of the upgrade. */
async function freezePackingTerms(queries: Queries): Promise<void> {
  const currencies = await queries
    .selectFrom('currency')
    .select(['code', 'digits', 'rate', 'isBase'])
    .execute();
  const types = await queries
    .selectFrom('cartonType')
    .select(['id', 'name', 'pricePerM2', 'currency', 'lengthAllowanceCm', 'heightAllowanceCm'])
    .execute();
  const styles = await queries.selectFrom('packingStyle').select(['id', 'partialCostIds']).execute();
  const containers = await queries
    .selectFrom('containerType')
    .select(['name', 'lengthMm', 'doorWidthMm', 'doorHeightMm', 'payloadKg', 'loadableCbm'])
    .execute();
  const terms = {
    currency: currencies.find(({ isBase }) => isBase === 1)?.code,
    currencies: currencies.map(({ code, digits, rate }) => ({ code, digits, rate })),
    cartonTypes: types.map((type) => ({
      ...type,
      lengthAllowanceCm: Number(type.lengthAllowanceCm),
      heightAllowanceCm: Number(type.heightAllowanceCm),
    })),
    styles: styles.map(({ id, partialCostIds }) => ({ id, partialCostIds: fromJson(partialCostIds) })),
    partialCosts: await queries
      .selectFrom('partialCost')
      .select(['id', 'name', 'basis', 'rate', 'currency'])
      .execute(),
    containerSizes: containers.map((size) => ({ ...size, loadableCbm: Number(size.loadableCbm) })),
  };
  await sql`update "packingList" set terms = ${JSON.stringify(terms)}`.execute(queries);
}

/** Repeated calls, merges, partly undone actions, sign-ins that are stored late, and a packing list's own costs. */
export async function createSafeguards(queries: Queries): Promise<void> {
  const { schema } = queries;
  const statements = [
    schema
      .createTable('keptAnswer')
      .addColumn('key', 'text', (column) => column.notNull().primaryKey())
      .addColumn('fingerprint', 'text', notNull)
      .addColumn('at', 'text', notNull)
      .addColumn('answer', 'text', notNull),
    schema.createIndex('keptAnswerByTime').on('keptAnswer').column('at'),
    schema
      .createTable('mergedEntry')
      .addColumn('changeSetId', 'integer', notNull)
      .addColumn('entity', 'text', notNull)
      .addColumn('fromKey', 'text', notNull)
      .addColumn('intoKey', 'text', notNull)
      .addPrimaryKeyConstraint('mergedEntryKey', ['changeSetId', 'entity', 'fromKey']),
    schema.alterTable('changeRecord').addColumn('isUndone', 'integer', startingAs(0)),
    schema.alterTable('session').addColumn('isClosed', 'integer', startingAs(0)),
    schema.alterTable('loginAttempt').addColumn('id', 'text', startingAs('')),
    schema.alterTable('packingList').addColumn('terms', 'text', startingAs('')),
    schema.alterTable('catalogue').addColumn('spellsOutDates', 'integer', startingAs(0)),
  ];
  for (const statement of statements) await statement.execute();
  await noteEarlierMerges(queries);
  await freezePackingTerms(queries);
}
