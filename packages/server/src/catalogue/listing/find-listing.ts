import type { PageInput } from '@varia/core/api/paging.ts';
import type { Facets } from '@varia/core/catalogue/facets.ts';
import { atWordStarts, searchTerms } from '@varia/core/search/terms.ts';
import { sql } from 'kysely';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { matchesQuery, selectPage } from '../../platform/db/paging.ts';
import { conditionsOn, criteriaOf, type Criteria, type ListingRequest } from './criteria.ts';
import { countFacets } from './facets.ts';

const sortColumns = {
  name: 'sortName',
  code: 'sortCode',
  status: 'status',
  variationCount: 'variationCount',
  price: 'lowestPrice',
  completeness: 'completeness',
  updatedAt: 'updatedAt',
} as const;

interface Request extends ListingRequest, PageInput {
  facets: boolean;
  sort?: keyof typeof sortColumns;
  direction?: 'asc' | 'desc';
  updatedSince?: string;
}

function selectMatching(queries: Queries, criteria: Criteria) {
  return queries
    .selectFrom('listing')
    .select('id')
    .where('status', 'in', criteria.statuses)
    .where((eb) => eb.and(conditionsOn('listing.id', criteria)));
}

export async function findAllProductIds(
  queries: Queries,
  dialect: Dialect,
  request: ListingRequest,
): Promise<number[]> {
  const rows = await selectMatching(queries, await criteriaOf(queries, dialect, request))
    .orderBy('sortName')
    .orderBy('id')
    .execute();
  return rows.map(({ id }) => id);
}

/**
 * The ids of one page of products. Paging narrow rows first and loading the page's products afterwards
 * keeps the last page as quick as the first.
 */
export async function findListing(
  queries: Queries,
  dialect: Dialect,
  request: Request,
): Promise<{ ids: number[]; total: number; facets?: Facets }> {
  const { sort, direction = 'asc' } = request;
  const criteria = await criteriaOf(queries, dialect, request);
  let query = selectMatching(queries, criteria);
  if (request.updatedSince !== undefined) {
    const since = new Date(request.updatedSince).toISOString();
    const changed = queries.selectFrom('product').select('id').where('updatedAt', '>=', since);
    query = query.where((eb) => eb.or([eb('updatedAt', '>=', since), eb('id', 'in', changed)]));
  }

  if (criteria.found && !sort) {
    const isExact = sql`id in (${sql.join([0, ...criteria.exactIds])})`;
    const inName = matchesQuery('nameText', request.q);
    const words = atWordStarts(searchTerms(request.q));
    // "chair" means a chair before it means an armchair.
    const atStarts = words.length > 0 ? sql`id in ${dialect.productsMatching(words, request)}` : sql`false`;
    query = query
      .orderBy(sql`case when ${isExact} then 0 when ${atStarts} then 1 else 2 end`)
      .orderBy(sql`case when ${inName} then 0 else 1 end`);
  }
  // Products without a price come last either way.
  if (sort === 'price') query = query.orderBy((eb) => eb('lowestPrice', 'is', null));
  query = query.orderBy(sortColumns[sort ?? 'name'], direction).orderBy('id', direction);

  // The values have counted their products already, unless something else narrows them further.
  const isCounted = criteria.groups.length === 0 && request.updatedSince === undefined;
  const { items, total } = await selectPage(
    query,
    request,
    isCounted ? criteria.byValues?.productIds.length : undefined,
  );
  const facets = request.facets ? await countFacets(queries, dialect, criteria) : undefined;
  return { ids: items.map(({ id }) => id), total, facets };
}
