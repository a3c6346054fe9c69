import type { FacetFilter } from '@varia/core/catalogue/facets.ts';
import type { ProductStatus } from '@varia/core/catalogue/product.ts';
import { groupBy } from '@varia/core/collections/group-by.ts';
import { barcodeForms } from '@varia/core/search/barcode.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { searchTerms } from '@varia/core/search/terms.ts';
import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import type { FacetKind, Tables } from '../../platform/db/tables.ts';
import { productsBelowMargin } from '../costs/margins.ts';
import { selectCovered, selectExpiring } from '../files/store.ts';
import { type Family, loadFamilies, productsMeeting } from './combinations.ts';

/** Who is looking. A customer sees no other customer's exclusives, and names are shown in the language. */
interface Viewer {
  customer: { id: number } | null;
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

export interface Criteria {
  statuses: readonly ProductStatus[];
  /** A subquery of the ids that the search finds, or null without a search. */
  found: Expression<number> | null;
  /** Products whose code, or a variation's SKU or barcode, is the whole query. */
  exactIds: number[];
  /** All but those of variation values. */
  groups: Group[];
  /** Given if values are chosen or locked: those of each type, and what the search finds that meets them all. */
  byValues?: { groups: Group[]; families: Family[]; productIds: number[] };
  /** If only these can match. */
  onlyIds?: number[];
  audience: Viewer;
}

const eb = expressionBuilder<Tables>();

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

/** What the filters leave that the listing's tables cannot serve, if there are any. */
async function unindexedMatches(
  queries: Queries,
  { marginBelow, productFile = [], expiringFiles }: ListingRequest,
): Promise<number[] | undefined> {
  const coveredBy = async (files: Parameters<typeof selectCovered>[1]) =>
    (await selectCovered(queries, files).execute()).map(({ productId }) => productId);
  const [first, ...others] = [
    marginBelow !== undefined && (await productsBelowMargin(queries, marginBelow)),
    productFile.length > 0 && (await coveredBy(productFile)),
    expiringFiles === true && (await coveredBy(selectExpiring(queries))),
  ].filter((ids) => ids !== false);
  const sets = others.map((ids) => new Set(ids));
  return first?.filter((id) => sets.every((set) => set.has(id)));
}

async function searchAndFilters(
  queries: Queries,
  dialect: Dialect,
  request: ListingRequest,
): Promise<Criteria> {
  const criteria = {
    statuses: request.statuses,
    groups: [...(await groupsOf(queries, request)), ...(request.locks ?? [])],
    audience: request.audience ?? anyone,
    onlyIds: await unindexedMatches(queries, request),
  };
  if (request.q.trim() === '') return { ...criteria, found: null, exactIds: [] };

  const exactIds = await exactMatches(queries, request);
  const terms = searchTerms(request.q);
  // A query of nothing but punctuation can still be a code. No product has the id 0.
  const found =
    terms.length > 0
      ? dialect.productsMatching(terms, request)
      : sql<number>`(${sql.join([0, ...exactIds])})`;
  return { ...criteria, found, exactIds };
}

export async function criteriaOf(
  queries: Queries,
  dialect: Dialect,
  request: ListingRequest,
): Promise<Criteria> {
  const all = await searchAndFilters(queries, dialect, request);
  const groups = all.groups.filter(({ kind }) => kind === 'value');
  if (groups.length === 0) return all;
  // Without the other filters, since each of those is also counted without its own choices.
  const families = await familiesUnder(queries, { ...all, groups: [] });
  return {
    ...all,
    groups: all.groups.filter(({ kind }) => kind !== 'value'),
    byValues: { groups, families, productIds: productsMeeting(families, groups) },
  };
}

export const familiesUnder = (queries: Queries, criteria: Criteria) =>
  loadFamilies(queries, [
    sql`status in (${sql.join(criteria.statuses)})`,
    ...conditionsOn('listing.id', { ...criteria, byValues: undefined }),
  ]);

/** The conditions that search and filters put on the product whose id is in `idColumn`. */
export function conditionsOn(
  idColumn: string,
  { found, groups, audience, onlyIds, byValues }: Omit<Criteria, 'statuses' | 'exactIds'>,
): Expression<SqlBool>[] {
  const id = sql.ref<number>(idColumn);
  const conditions: Expression<SqlBool>[] = found ? [eb(id, 'in', found)] : [];
  // They may be more than a statement can have parameters.
  for (const ids of [onlyIds, byValues?.productIds])
    if (ids) conditions.push(sql<SqlBool>`${id} in (${sql.raw([0, ...ids].join())})`);
  if (audience.customer) conditions.push(eb(id, 'not in', othersExclusives(audience.customer.id)));
  for (const { kind, ids } of groups) {
    const facet = eb
      .selectFrom('listingFacet')
      .select('productId')
      .where('kind', '=', kind)
      .where('facetId', 'in', ids);
    conditions.push(eb(id, 'in', facet));
  }

  return conditions;
}

/** A subquery: the ids of the products that this customer must not see. */
function othersExclusives(customerId: number) {
  return expressionBuilder<Tables>()
    .selectFrom('product as exclusive')
    .select('exclusive.id')
    .where('exclusive.exclusiveCustomerId', 'is not', null)
    .where('exclusive.exclusiveCustomerId', '<>', customerId);
}
