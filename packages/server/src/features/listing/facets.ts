import type { Facets } from '@varia/core/catalogue/facets.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Dialect, Queries } from '../../db/dialect.ts';
import { groupBy } from '../../db/rows.ts';
import type { FacetKind } from '../../db/tables.ts';
import { loadValuesById } from '../variations/values.ts';
import { conditionsOn, hasValue, type Criteria, type Group } from './criteria.ts';

type Counts = Map<number, number>;

const collator = new Intl.Collator('en', { numeric: true });

const countsOf = (rows: { id: number; count: string | number | bigint }[]): Counts =>
  new Map(rows.map(({ id, count }) => [id, Number(count)]));

async function countProducts(
  queries: Queries,
  dialect: Dialect,
  kind: FacetKind,
  criteria: Criteria,
): Promise<Counts> {
  const conditions = conditionsOn('counted.productId', criteria.found, criteria.groups);
  const rows = await queries
    .selectFrom('listingFacet as counted')
    .select((eb) => ['facetId as id', eb.fn.countAll().as('count')])
    // With conditions, going from the products that meet them beats reading the whole index.
    .where((eb) => eb(conditions.length > 0 ? dialect.unindexed(eb.ref('kind')) : eb.ref('kind'), '=', kind))
    .where('status', 'in', criteria.statuses)
    .where((eb) => eb.and(conditions))
    .groupBy('facetId')
    .execute();
  return countsOf(rows);
}

/** Once a value is chosen, another counts only where the two meet in one variation. */
async function countValues(queries: Queries, dialect: Dialect, criteria: Criteria): Promise<Counts> {
  const [first, ...others] = criteria.groups.filter(({ kind }) => kind === 'value');
  if (!first) return countProducts(queries, dialect, 'value', criteria);

  const productGroups = criteria.groups.filter(({ kind }) => kind !== 'value');
  const rows = await queries
    .selectFrom('listingOption as chosen')
    .innerJoin('listing', 'listing.id', 'chosen.productId')
    .innerJoin('listingOption as counted', (join) =>
      join
        .onRef('counted.productId', '=', 'chosen.productId')
        .onRef('counted.position', '=', 'chosen.position'),
    )
    .select((eb) => ['counted.valueId as id', eb.fn.count('counted.productId').distinct().as('count')])
    .where('chosen.valueId', 'in', first.ids)
    .where('chosen.isActive', '=', 1)
    .where('listing.status', 'in', criteria.statuses)
    .whereRef('counted.valueId', '<>', 'chosen.valueId')
    .where((eb) =>
      eb.and([
        ...conditionsOn('chosen.productId', criteria.found, productGroups),
        ...others.map((group) => hasValue('chosen', group)),
      ]),
    )
    .groupBy((eb) => dialect.unindexed(eb.ref('counted.valueId')))
    .execute();
  return countsOf(rows);
}

/** Each filter is counted without its own choices, so that its other choices show what they would add. */
export async function countFacets(queries: Queries, dialect: Dialect, criteria: Criteria): Promise<Facets> {
  const without = (isOwn: (group: Group) => boolean) => ({
    ...criteria,
    groups: criteria.groups.filter((group) => !isOwn(group)),
  });
  const chosen = (kind: FacetKind) =>
    criteria.groups.flatMap((group) => (group.kind === kind ? group.ids : []));

  async function named(kind: 'category' | 'material') {
    const counts = await countProducts(
      queries,
      dialect,
      kind,
      without((group) => group.kind === kind),
    );
    return { ids: [...counts.keys(), ...chosen(kind)], count: (id: number) => counts.get(id) ?? 0 };
  }
  const byName = (a: { name: string }, b: { name: string }) => collator.compare(a.name, b.name);

  const category = await named('category');
  const categories = await selectInBatches(category.ids, (ids) =>
    queries.selectFrom('category').select(['id', 'name', 'parentId']).where('id', 'in', ids),
  );
  const material = await named('material');
  const materials = await selectInBatches(material.ids, (ids) =>
    queries.selectFrom('material').select(['id', 'name']).where('id', 'in', ids),
  );

  const openCounts = await countValues(queries, dialect, criteria);
  const countsByType = new Map<number | undefined, Counts>();
  for (const own of criteria.groups.filter(({ kind }) => kind === 'value')) {
    countsByType.set(
      own.typeId,
      await countValues(
        queries,
        dialect,
        without((group) => group === own),
      ),
    );
  }
  const valueIds = [openCounts, ...countsByType.values()].flatMap((counts) => [...counts.keys()]);
  const values = [...(await loadValuesById(queries, [...valueIds, ...chosen('value')])).values()]
    .map((value) => ({ ...value, count: (countsByType.get(value.typeId) ?? openCounts).get(value.id) ?? 0 }))
    .filter(({ id, count }) => count > 0 || chosen('value').includes(id))
    .toSorted((a, b) => a.typeId - b.typeId || a.position - b.position);

  return {
    categories: categories.map((row) => ({ ...row, count: category.count(row.id) })).toSorted(byName),
    materials: materials.map((row) => ({ ...row, count: material.count(row.id) })).toSorted(byName),
    variationTypes: [...groupBy(values, ({ typeId }) => typeId)].map(([id, ofType]) => ({
      id,
      name: ofType[0]?.typeName ?? '',
      values: ofType.map((value) => ({
        id: value.id,
        name: value.name,
        swatch: value.swatch,
        count: value.count,
      })),
    })),
  };
}
