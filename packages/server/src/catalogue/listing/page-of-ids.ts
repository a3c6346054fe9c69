import type { PageInput } from '@varia/core/platform/api/paging.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import type { IdSet } from '../../platform/db/id-set.ts';
import type { Criteria, ListingRequest } from './criteria.ts';
import { byRelevance } from './relevance.ts';

const sortColumns = {
  name: 'sortName',
  code: 'sortCode',
  status: 'status',
  variationCount: 'variationCount',
  price: 'lowestPrice',
  completeness: 'completeness',
  updatedAt: 'updatedAt',
} as const;

export interface PageRequest extends ListingRequest, PageInput {
  facets: boolean;
  sort?: keyof typeof sortColumns;
  direction?: 'asc' | 'desc';
  updatedSince?: string;
}

/** Walking the index on `sortName` finds a page soon if at least this share of the products match, or this many. */
const COMMON = 1 / 20;
const MANY = 1000;

export const selectIds = (queries: Queries) => queries.selectFrom('listing').select('id');

/** `isByName` lets it test each entry of the index on `sortName`, and so stop when the page is full. */
function selectAmong(
  queries: Queries,
  dialect: Dialect,
  products: IdSet,
  { visible }: Criteria,
  isByName: boolean,
) {
  return isByName && products.size > Math.min(MANY, visible.size * COMMON)
    ? selectIds(queries).where((eb) => dialect.isFlagged(products.flags(), eb.ref('id')))
    : selectIds(queries).where('id', 'in', dialect.listOf(products.ids()));
}

const selectMatching = (queries: Queries, dialect: Dialect, criteria: Criteria, isByName: boolean) =>
  criteria.isNarrowed
    ? selectAmong(queries, dialect, criteria.matching, criteria, isByName)
    : selectIds(queries).where('status', 'in', criteria.statuses);

type Matching = ReturnType<typeof selectMatching>;

export const idsOf = async (query: Matching) => (await query.execute()).map(({ id }) => id);

const byName = (query: Matching, direction: 'asc' | 'desc') =>
  query.orderBy('sortName', direction).orderBy('id', direction);

async function pageByRelevance(queries: Queries, dialect: Dialect, request: PageRequest, criteria: Criteria) {
  const { page, pageSize, direction = 'asc' } = request;
  const ids: number[] = [];
  let start = (page - 1) * pageSize;
  for await (const group of byRelevance(queries, dialect, request, criteria)) {
    if (group.size > start) {
      const sorted = byName(selectAmong(queries, dialect, group, criteria, true), direction);
      ids.push(...(await idsOf(sorted.offset(Math.max(0, start)).limit(pageSize - ids.length))));
    }
    if (ids.length === pageSize) break;
    start -= group.size;
  }
  return ids;
}

export async function findPage(queries: Queries, dialect: Dialect, request: PageRequest, criteria: Criteria) {
  const { q, sort, direction = 'asc', page, pageSize } = request;
  if (q.trim() !== '' && !sort) return pageByRelevance(queries, dialect, request, criteria);
  const start = (page - 1) * pageSize;
  if (!sort || sort === 'name')
    return idsOf(
      byName(selectMatching(queries, dialect, criteria, true), direction)
        .offset(start)
        .limit(pageSize),
    );
  let query = selectMatching(queries, dialect, criteria, false);
  // Products without a price come last either way.
  if (sort === 'price') query = query.orderBy((eb) => eb('lowestPrice', 'is', null));
  return idsOf(
    query.orderBy(sortColumns[sort], direction).orderBy('id', direction).limit(pageSize).offset(start),
  );
}
