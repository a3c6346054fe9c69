import { sql } from 'kysely';
import type { Facets } from '@varia/core/catalogue/facets.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';
import type { FacetKind } from '../../platform/db/tables.ts';
import { loadTranslator } from '../../platform/records/translations.ts';
import { loadValuesById, translateValues } from '../stored/values.ts';
import { countMeeting } from './combinations.ts';
import { conditionsOn, type Criteria, familiesUnder, type Group } from './criteria.ts';

type Counts = Map<number, number>;

const collator = new Intl.Collator('en', { numeric: true });

const countsOf = (rows: { id: number; count: string | number | bigint }[]): Counts =>
  new Map(rows.map(({ id, count }) => [id, Number(count)]));

async function countKinds(queries: Queries, dialect: Dialect, kinds: FacetKind[], criteria: Criteria) {
  const isNarrowed = criteria.found !== null || criteria.groups.length > 0;
  const rows = await queries
    .selectFrom('listingFacet as counted')
    .select((eb) => ['kind', 'facetId as id', eb.fn.countAll().as('count')])
    // Once narrowed, going from the products that are left beats reading the whole index.
    .where((eb) => eb(isNarrowed ? dialect.unindexed(eb.ref('kind')) : eb.ref('kind'), 'in', kinds))
    .where('status', 'in', criteria.statuses)
    .where((eb) => eb.and(conditionsOn('counted.productId', criteria)))
    .groupBy(['kind', 'facetId'])
    .execute();
  return (kind: FacetKind) => countsOf(rows.filter((row) => row.kind === kind));
}

/** Values may leave half of the catalogue. Reading the index through is then quicker than looking each product up. */
async function countAmong(queries: Queries, kind: FacetKind, criteria: Criteria, productIds: number[]) {
  const left = new Set(productIds);
  const rows = await queries
    .selectFrom('listingFacet')
    .select(['facetId as id', sql<string>`string_agg(cast("productId" as text), ',')`.as('all')])
    .where('kind', '=', kind)
    .where('status', 'in', criteria.statuses)
    .where((eb) => eb.and(conditionsOn('productId', { ...criteria, byValues: undefined })))
    .groupBy('facetId')
    .execute();
  const counted = rows.map(({ id, all }) => ({
    id,
    count: fromJson<number[]>(`[${all}]`).filter((each) => left.has(each)).length,
  }));
  return countsOf(counted.filter(({ count }) => count > 0));
}

/** Counts the products under each choice of one kind. */
type Count = (kind: FacetKind, criteria: Criteria) => Promise<Counts>;

async function counterFor(queries: Queries, dialect: Dialect, all: Criteria): Promise<Count> {
  // With nothing chosen, every filter counts the same products, and one pass over them serves all three.
  if (all.found && !all.byValues && all.groups.every(({ isLocked }) => isLocked)) {
    const countsFor = await countKinds(queries, dialect, ['category', 'material', 'value'], all);
    return (kind) => Promise.resolve(countsFor(kind));
  }
  return async (kind, criteria) =>
    criteria.byValues && !criteria.found
      ? countAmong(queries, kind, criteria, criteria.byValues.productIds)
      : (await countKinds(queries, dialect, [kind], criteria))(kind);
}

/** Once a value is chosen, another counts only where the two meet in one variation. A chosen type is counted without its own choices. */
async function countValues(queries: Queries, countProducts: Count, criteria: Criteria) {
  const countsByType = new Map<number | undefined, Counts>();
  if (!criteria.byValues) return { openCounts: await countProducts('value', criteria), countsByType };
  const { groups } = criteria.byValues;
  const families =
    criteria.groups.length === 0 ? criteria.byValues.families : await familiesUnder(queries, criteria);
  for (const own of groups.filter(({ isLocked }) => !isLocked))
    countsByType.set(
      own.typeId,
      countMeeting(
        families,
        groups.filter((group) => group !== own),
      ),
    );
  return { openCounts: countMeeting(families, groups), countsByType };
}

/** Each filter is counted without its own choices, so that its other choices show what they would add. */
function without(criteria: Criteria, own: Group | undefined): Criteria {
  return { ...criteria, groups: criteria.groups.filter((group) => group !== own) };
}

/**
 * A chosen id stays in its filter when it counts nothing, so that it can be unticked. But only if a product
 * that the caller may see has it, or guessing ids would read out names from drafts and others' exclusives.
 */
async function chosenIds(queries: Queries, kind: FacetKind, criteria: Criteria): Promise<number[]> {
  const visible: number[] = [];
  for (const id of [...criteria.groups, ...(criteria.byValues?.groups ?? [])].flatMap((group) =>
    group.kind === kind && !group.isLocked ? group.ids : [],
  )) {
    const product = await queries
      .selectFrom('listingFacet')
      .select('productId')
      .where((eb) => eb.and({ kind, facetId: id }))
      .where('status', 'in', criteria.statuses)
      .where((eb) =>
        eb.and(conditionsOn('productId', { ...criteria, found: null, groups: [], byValues: undefined })),
      )
      .limit(1)
      .executeTakeFirst();
    if (product) visible.push(id);
  }
  return visible;
}

async function countLookup(
  queries: Queries,
  countProducts: Count,
  kind: 'category' | 'material',
  criteria: Criteria,
) {
  const own = criteria.groups.find((group) => group.kind === kind && !group.isLocked);
  const counts = await countProducts(kind, without(criteria, own));
  const ids = [...counts.keys(), ...(await chosenIds(queries, kind, criteria))];
  const nameOf = await loadTranslator(queries, criteria.audience.languageId, kind, ids);
  const counted = <Row extends { id: number; name: string }>(rows: Row[]) =>
    rows
      .map((row) => ({ ...row, name: nameOf(row), count: counts.get(row.id) ?? 0 }))
      .toSorted((a, b) => collator.compare(a.name, b.name));
  return { ids, counted };
}

async function countTypes(
  queries: Queries,
  countProducts: Count,
  criteria: Criteria,
): Promise<Facets['variationTypes']> {
  const { openCounts, countsByType } = await countValues(queries, countProducts, criteria);
  const chosen = await chosenIds(queries, 'value', criteria);
  const countedIds = [openCounts, ...countsByType.values()].flatMap((counts) => [...counts.keys()]);
  const loaded = await loadValuesById(queries, [...countedIds, ...chosen]);
  const values = [...(await translateValues(queries, criteria.audience.languageId, loaded)).values()]
    .map((value) => ({ ...value, count: (countsByType.get(value.typeId) ?? openCounts).get(value.id) ?? 0 }))
    .filter(({ id, count }) => count > 0 || chosen.includes(id))
    .toSorted((a, b) => a.typeId - b.typeId || a.position - b.position);

  return [...groupBy(values, ({ typeId }) => typeId)].map(([typeId, ofType]) => ({
    id: typeId,
    name: ofType[0]?.typeName ?? '',
    values: ofType.map(({ id, name, swatch, count }) => ({ id, name, swatch, count })),
  }));
}

export async function countFacets(queries: Queries, dialect: Dialect, criteria: Criteria): Promise<Facets> {
  const count = await counterFor(queries, dialect, criteria);
  const category = await countLookup(queries, count, 'category', criteria);
  const categories = await selectInBatches(category.ids, (ids) =>
    queries.selectFrom('category').select(['id', 'name', 'parentId']).where('id', 'in', ids),
  );
  const material = await countLookup(queries, count, 'material', criteria);
  const materials = await selectInBatches(material.ids, (ids) =>
    queries.selectFrom('material').select(['id', 'name']).where('id', 'in', ids),
  );
  return {
    categories: category.counted(categories),
    materials: material.counted(materials),
    variationTypes: await countTypes(queries, count, criteria),
  };
}
