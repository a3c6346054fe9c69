import type { FacetFilter } from '@varia/core/catalogue/facets.ts';
import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import { groupBy } from '@varia/core/platform/collections/group-by.ts';
import { barcodeForms } from '@varia/core/platform/search/barcode.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchTerms } from '@varia/core/platform/search/terms.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import type { FacetKind, SetKind } from '../../platform/db/listing-tables.ts';
import { productsBelowMargin } from '../costs/margins.ts';
import { selectCovered, selectExpiring } from '../files/store.ts';
import { type Combination, loadCombinations, productsMeeting } from './combinations.ts';
import { foundBy } from './relevance.ts';
import { loadSets } from './sets.ts';

/** Who is looking. A customer sees no other customer's exclusives, and names are shown in the language. */
interface Viewer {
  customer: { id: number } | null;
  /** Without a customer they see nobody's exclusives. */
  isOutsider?: boolean;
  /** They see no product outside it. */
  range?: { productIds: readonly number[] };
  languageId: number | null;
}

const anyone: Viewer = { customer: null, languageId: null };

export interface ListingRequest extends FacetFilter {
  q: string;
  statuses: readonly ProductStatus[];
  /** Whether the SKU of an archived variation finds its product. */
  includeArchived: boolean;
  /** Filters that the user cannot lift. */
  locks?: Group[];
  audience?: Viewer;
  marginBelow?: number;
  productFile?: number[];
  expiringFiles?: boolean;
}

/** The choices within one filter. Each variation type is a filter of its own. */
export interface Group {
  kind: FacetKind;
  typeId?: number;
  ids: number[];
  isLocked?: boolean;
}

/** A filter, and the products that it lets through. */
interface Filter extends Group {
  products: IdSet;
}

export interface Criteria {
  statuses: readonly ProductStatus[];
  /** All that the viewer may see with these statuses. */
  visible: IdSet;
  /** Those of them that the search finds, and that pass the filters which have no counts. */
  found: IdSet;
  /** Products whose code, or a variation's SKU or barcode, is the whole query. */
  exactIds: number[];
  /** All but those of variation values. */
  filters: Filter[];
  /** The chosen and locked values of each type. */
  valueGroups: Group[];
  combinations: Combination[];
  /** What is left after everything. */
  matching: IdSet;
  /** Whether any product with one of the statuses is left out. */
  isNarrowed: boolean;
  audience: Viewer;
}

async function exactMatches(queries: Queries, { q, includeArchived }: ListingRequest): Promise<number[]> {
  const variations = queries
    .selectFrom('variation')
    .select('productId as id')
    .$if(!includeArchived, (query) => query.where('status', '=', 'active'));
  const rows = await queries
    .selectFrom('product')
    .select('id')
    .where('codeKey', '=', nameKey(q))
    .union(variations.where('skuKey', '=', nameKey(q)))
    .union(variations.where('barcode', 'in', barcodeForms(q)))
    .limit(100)
    .execute();
  return rows.map(({ id }) => id);
}

async function groupsOf(queries: Queries, { category, material, value }: FacetFilter): Promise<Group[]> {
  const known = await selectInBatches(value, (ids) =>
    queries.selectFrom('variationValue').select(['id', 'typeId']).where('id', 'in', ids),
  );
  const typeOf = new Map(known.map(({ id, typeId }) => [id, typeId]));
  const groups: Group[] = [
    { kind: 'category', ids: category },
    { kind: 'material', ids: material },
  ];
  for (const [typeId, ids] of groupBy(value, (id) => typeOf.get(id)))
    groups.push({ kind: 'value', typeId, ids });
  return groups.filter(({ ids }) => ids.length > 0);
}

/** What the filters leave that the listing's tables cannot serve, one set for each. */
async function unindexedMatches(
  queries: Queries,
  { marginBelow, productFile = [], expiringFiles }: ListingRequest,
): Promise<IdSet[]> {
  const coveredBy = async (files: Parameters<typeof selectCovered>[1]) =>
    (await selectCovered(queries, files).execute()).map(({ productId }) => productId);
  return [
    marginBelow !== undefined && (await productsBelowMargin(queries, marginBelow)),
    productFile.length > 0 && (await coveredBy(productFile)),
    expiringFiles === true && (await coveredBy(selectExpiring(queries))),
  ].flatMap((ids) => (ids ? IdSet.of(ids) : []));
}

async function search(queries: Queries, dialect: Dialect, request: ListingRequest) {
  if (request.q.trim() === '') return { exactIds: [], sets: [] };
  const exactIds = await exactMatches(queries, request);
  const terms = searchTerms(request.q);
  // A query of nothing but punctuation can still be a code.
  if (terms.length === 0) return { exactIds, sets: [IdSet.of(exactIds)] };
  return { exactIds, sets: [await foundBy(queries, dialect.productsMatching(terms, request))] };
}

/** From the products' own rows, so that not even a count can give one away. */
async function exclusiveToOthers(queries: Queries, customer: Viewer['customer']): Promise<IdSet> {
  const rows = await queries
    .selectFrom('product')
    .select(['id', 'exclusiveCustomerId'])
    .where('exclusiveCustomerId', 'is not', null)
    .execute();
  return IdSet.of(
    rows.flatMap(({ id, exclusiveCustomerId }) => (exclusiveCustomerId === customer?.id ? [] : id)),
  );
}

/** `listed` has the products with these statuses, and `visible` those of them that the viewer may see. Each group becomes a filter. */
async function loadFilters(
  queries: Queries,
  statuses: readonly ProductStatus[],
  groups: readonly Group[],
  { customer, isOutsider, range }: Viewer,
) {
  const sets = await loadSets(queries, (eb) =>
    eb.or([
      eb('kind', '=', 'status'),
      ...groups.map(({ kind, ids }) => eb.and([eb('kind', '=', kind), eb('key', 'in', ids.map(String))])),
    ]),
  );
  const unionOf = (kind: SetKind, isTaken: (key: string) => boolean) =>
    IdSet.union([...sets(kind)].flatMap(([key, products]) => (isTaken(key) ? products : [])));
  const listed = unionOf('status', (key) => statuses.some((status) => status === key));
  const open = customer || isOutsider ? listed.without(await exclusiveToOthers(queries, customer)) : listed;
  return {
    listed,
    visible: range ? open.and(IdSet.of(range.productIds)) : open,
    filters: groups.map((group): Filter => ({
      ...group,
      products: unionOf(group.kind, (key) => group.ids.includes(Number(key))),
    })),
  };
}

export const passing = (products: IdSet, filters: readonly Filter[]) =>
  filters.reduce((left, filter) => left.and(filter.products), products);

export async function criteriaOf(
  queries: Queries,
  dialect: Dialect,
  request: ListingRequest,
): Promise<Criteria> {
  const { statuses, audience = anyone, locks = [] } = request;
  const groups = [...(await groupsOf(queries, request)), ...locks];
  const valueGroups = groups.filter(({ kind }) => kind === 'value');
  const { listed, visible, filters } = await loadFilters(
    queries,
    statuses,
    groups.filter(({ kind }) => kind !== 'value'),
    audience,
  );
  const { exactIds, sets } = await search(queries, dialect, request);
  const found = [...sets, ...(await unindexedMatches(queries, request))].reduce(
    (left, set) => left.and(set),
    visible,
  );
  const combinations = valueGroups.length > 0 ? await loadCombinations(queries, valueGroups) : [];
  const matching = passing(withValues(found, { valueGroups, combinations }), filters);
  const isNarrowed = matching.size < listed.size;
  return {
    statuses,
    visible,
    found,
    exactIds,
    filters,
    valueGroups,
    combinations,
    matching,
    isNarrowed,
    audience,
  };
}

export const withValues = (
  products: IdSet,
  { valueGroups, combinations }: Pick<Criteria, 'valueGroups' | 'combinations'>,
) => (valueGroups.length > 0 ? products.and(productsMeeting(combinations, valueGroups)) : products);
