import type { Facets } from '@varia/core/catalogue/facets.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { IdSet } from '../../platform/db/id-set.ts';
import type { FacetKind } from '../../platform/db/listing-tables.ts';
import { loadTranslator } from '../../platform/records/translations.ts';
import { loadValuesById, translateValues } from '../stored/values.ts';
import { valuesMeeting } from './combinations.ts';
import { type Criteria, passing, withValues } from './criteria.ts';
import { loadSets } from './sets.ts';

/* Each filter is counted without its own choices, so that its other choices show what they would add. */

const collator = new Intl.Collator('en', { numeric: true });

/** The products of each choice of one filter, by its id. */
type Choices = Map<string, IdSet>;

/** Only the choices that have any of these products. */
function countsAmong(products: IdSet, choices: Choices): Map<number, number> {
  const counts = Array.from(choices, ([id, own]) => [Number(id), own.overlap(products)] as const);
  return new Map(counts.filter(([, count]) => count > 0));
}

/**
 * A chosen id stays in its filter when it counts nothing, so that it can be unticked. But only if a product
 * that the caller may see has it, or guessing ids would read out names from drafts and others' exclusives.
 */
function chosenIds(kind: FacetKind, choices: Choices, { filters, valueGroups, visible }: Criteria): number[] {
  return [...filters, ...valueGroups]
    .flatMap((group) => (group.kind === kind && !group.isLocked ? group.ids : []))
    .filter((id) => (choices.get(String(id))?.overlap(visible) ?? 0) > 0);
}

async function countLookup(
  queries: Queries,
  kind: 'category' | 'material',
  choices: Choices,
  criteria: Criteria,
) {
  const others = criteria.filters.filter((filter) => filter.kind !== kind || filter.isLocked);
  const counts = countsAmong(passing(withValues(criteria.found, criteria), others), choices);
  const ids = [...counts.keys(), ...chosenIds(kind, choices, criteria)];
  const nameOf = await loadTranslator(queries, criteria.audience.languageId, kind, ids);
  const counted = <Row extends { id: number; name: string }>(rows: Row[]) =>
    rows
      .map((row) => ({ ...row, name: nameOf(row), count: counts.get(row.id) ?? 0 }))
      .toSorted((a, b) => collator.compare(a.name, b.name));
  return { ids, counted };
}

async function countTypes(
  queries: Queries,
  choices: Choices,
  criteria: Criteria,
): Promise<Facets['variationTypes']> {
  const { found, filters, valueGroups, combinations } = criteria;
  const products = passing(found, filters);
  // Once a value is chosen, another counts only where the two meet in one variation.
  const countUnder = (groups: typeof valueGroups) =>
    countsAmong(products, groups.length > 0 ? valuesMeeting(combinations, groups) : choices);
  const openCounts = countUnder(valueGroups);
  const countsByType = new Map(
    valueGroups
      .filter(({ isLocked }) => !isLocked)
      .map((own) => [own.typeId, countUnder(valueGroups.filter((group) => group !== own))]),
  );
  const chosen = chosenIds('value', choices, criteria);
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

/** Only as much of each choice as can count, but the whole of one that is chosen. */
function loadChoices(queries: Queries, { found, filters, valueGroups }: Criteria) {
  const blocks = found.blocks();
  // Where every count of values is under some other value, the combinations give them.
  const countsValues = valueGroups.length < 2;
  return loadSets(queries, (eb) =>
    eb.or([
      eb.and([
        eb('kind', 'in', countsValues ? ['category', 'material', 'value'] : ['category', 'material']),
        blocks.length > 0 ? eb('block', 'in', blocks) : eb.lit(false),
      ]),
      ...[...filters, ...valueGroups]
        .filter(({ isLocked }) => !isLocked)
        .map(({ kind, ids }) => eb.and([eb('kind', '=', kind), eb('key', 'in', ids.map(String))])),
    ]),
  );
}

export async function countFacets(queries: Queries, criteria: Criteria): Promise<Facets> {
  const sets = await loadChoices(queries, criteria);
  const category = await countLookup(queries, 'category', sets('category'), criteria);
  const categories = await selectInBatches(category.ids, (ids) =>
    queries.selectFrom('category').select(['id', 'name', 'parentId']).where('id', 'in', ids),
  );
  const material = await countLookup(queries, 'material', sets('material'), criteria);
  const materials = await selectInBatches(material.ids, (ids) =>
    queries.selectFrom('material').select(['id', 'name']).where('id', 'in', ids),
  );
  return {
    categories: category.counted(categories),
    materials: material.counted(materials),
    variationTypes: await countTypes(queries, sets('value'), criteria),
  };
}
