import type { PageInput } from '@varia/core/api/paging.ts';
import type { Facets } from '@varia/core/catalogue/facets.ts';
import { atWordStarts, searchTerms } from '@varia/core/search/terms.ts';
import { sql } from 'kysely';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { matchesQuery, selectPage } from '../../platform/db/paging.ts';
import { criteriaOf, type Criteria, type ListingRequest } from './criteria.ts';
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

/** Walking the index of names finds a page soon if at least this share of the products match. */
const COMMON = 1 / 20;

/** `isByName` says that the rows will be wanted in the order of that index. */
function selectMatching(
  queries: Queries,
  dialect: Dialect,
  { statuses, matching, visible, isNarrowed }: Criteria,
  isByName: boolean,
) {
  const all = queries.selectFrom('listing').select('id');
  if (!isNarrowed) return all.where('status', 'in', statuses);
  const ids = matching.ids();
  if (!isByName || ids.length <= visible.size * COMMON) return all.where('id', 'in', dialect.listOf(ids));
  const flags = Buffer.alloc((ids.at(-1) ?? 0) + 1);
  for (const id of ids) flags[id] = 1;
  return all.where((eb) => dialect.isFlagged(flags, eb.ref('id')));
}

export async function findAllProductIds(
  queries: Queries,
  dialect: Dialect,
  request: ListingRequest,
): Promise<number[]> {
  const rows = await selectMatching(queries, dialect, await criteriaOf(queries, dialect, request), true)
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
  const { sort, direction = 'asc', page, pageSize } = request;
  const criteria = await criteriaOf(queries, dialect, request);
  const isByRelevance = request.q.trim() !== '' && !sort;
  const isByName = !isByRelevance && (sort ?? 'name') === 'name';
  let query = selectMatching(queries, dialect, criteria, isByName);
  if (request.updatedSince !== undefined) {
    const since = new Date(request.updatedSince).toISOString();
    const changed = queries.selectFrom('product').select('id').where('updatedAt', '>=', since);
    query = query.where((eb) => eb.or([eb('updatedAt', '>=', since), eb('id', 'in', changed)]));
  }

  if (isByRelevance) {
    const isExact = sql`id in (${sql.join([0, ...criteria.exactIds])})`;
    const inName = matchesQuery('nameText', request.q);
    const words = atWordStarts(searchTerms(request.q));
    // "chair" means a chair before it means an armchair.
    const atStarts = words.length > 0 ? sql`id in ${dialect.productsMatching(words, request)}` : sql`false`;
    query = query
      .orderBy(sql`case when ${isExact} then 0 when ${atStarts} then 1 else 2 end`)
      .orderBy(sql`case when ${inName} then 0 else 1 end`);
  }
  const known = request.updatedSince === undefined ? criteria.matching.size : undefined;
  const facets = request.facets ? await countFacets(queries, criteria) : undefined;
  // A page past the middle is reached sooner from the end.
  if (isByName && known !== undefined && (page - 1) * pageSize > known / 2) {
    const [after, opposite] = [known - page * pageSize, direction === 'asc' ? 'desc' : 'asc'] as const;
    const rows = await query
      .orderBy('sortName', opposite)
      .orderBy('id', opposite)
      .limit(Math.max(0, pageSize + Math.min(0, after)))
      .offset(Math.max(0, after))
      .execute();
    return { ids: rows.map(({ id }) => id).toReversed(), total: known, facets };
  }
  // Products without a price come last either way.
  if (sort === 'price') query = query.orderBy((eb) => eb('lowestPrice', 'is', null));
  query = query.orderBy(sortColumns[sort ?? 'name'], direction).orderBy('id', direction);

  const { items, total } = await selectPage(query, request, known);
  return { ids: items.map(({ id }) => id), total, facets };
}
