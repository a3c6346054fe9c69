import type { PageInput } from '@varia/core/api/paging.ts';
import { atWordStarts, searchTerms } from '@varia/core/search/terms.ts';
import { sql, expressionBuilder } from 'kysely';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { matchesQuery, containsTerm } from '../../platform/db/paging.ts';
import { criteriaOf, type Criteria, type ListingRequest } from './criteria.ts';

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

/** Walking the index of names finds a page soon if at least this share of the products match. */
const COMMON = 1 / 20;
/** Fewer matches than this are ranked in no time. */
const MANY = 1000;
/** So many matches are looked at to judge a word, and so many of them must have it in their name. */
const [SAMPLE, ENOUGH] = [20, 5];

export const selectIds = (queries: Queries) => queries.selectFrom('listing').select('id');

/** For reading in the order of names: it tests each entry of that index, and so can stop when the page is full. */
function selectFlagged(queries: Queries, dialect: Dialect, ids: readonly number[]) {
  const flags = Buffer.alloc((ids.at(-1) ?? 0) + 1);
  for (const id of ids) flags[id] = 1;
  return selectIds(queries).where((eb) => dialect.isFlagged(flags, eb.ref('id')));
}

function selectMatching(
  queries: Queries,
  dialect: Dialect,
  { statuses, matching, visible, isNarrowed }: Criteria,
  isByName: boolean,
) {
  if (!isNarrowed) return selectIds(queries).where('status', 'in', statuses);
  const ids = matching.ids();
  return isByName && ids.length > visible.size * COMMON
    ? selectFlagged(queries, dialect, ids)
    : selectIds(queries).where('id', 'in', dialect.listOf(ids));
}

type Matching = ReturnType<typeof selectMatching>;

export const idsOf = async (query: Matching) => (await query.execute()).map(({ id }) => id);

export async function findAllProductIds(
  queries: Queries,
  dialect: Dialect,
  request: ListingRequest,
): Promise<number[]> {
  return idsOf(
    selectMatching(queries, dialect, await criteriaOf(queries, dialect, request), true)
      .orderBy('sortName')
      .orderBy('id'),
  );
}

/** A page past the middle is reached sooner from the end. */
async function pageByName(
  query: Matching,
  { page, pageSize, direction = 'asc' }: PageRequest,
  total: number,
) {
  const [before, after] = [(page - 1) * pageSize, total - page * pageSize];
  if (before <= after)
    return idsOf(
      query.orderBy('sortName', direction).orderBy('id', direction).limit(pageSize).offset(before),
    );
  const opposite = direction === 'asc' ? 'desc' : 'asc';
  const count = Math.max(0, Math.min(pageSize, total - before));
  return (
    await idsOf(
      query.orderBy('sortName', opposite).orderBy('id', opposite).limit(count).offset(Math.max(0, after)),
    )
  ).toReversed();
}

/** 1 if every term begins a word of the name, and else 0. */
const beginsName = (q: string) =>
  sql<number>`case when ${expressionBuilder().and(atWordStarts(searchTerms(q)).map((word) => containsTerm('nameText', word)))} then 1 else 0 end`;

/** An exact code comes first. Then "chair" means a chair, then what has that word outside its name, and last an armchair. */
function byRelevance(query: Matching, dialect: Dialect, request: PageRequest, { exactIds }: Criteria) {
  const words = atWordStarts(searchTerms(request.q));
  const isExact = sql`id in (${sql.join([0, ...exactIds])})`;
  const atStarts = words.length > 0 ? sql`id in ${dialect.productsMatching(words, request)}` : sql`false`;
  return query
    .orderBy(
      sql`case when ${isExact} then 0 when ${beginsName(request.q)} > 0 then 1 when ${atStarts} then 2 else 3 end`,
    )
    .orderBy(sql`case when ${matchesQuery('nameText', request.q)} then 0 else 1 end`);
}

/** A common word fills the page with the best kind of match, and the thousands of others need not be ranked. */
async function pageOfBest(
  queries: Queries,
  dialect: Dialect,
  { q, page, pageSize, direction = 'asc' }: PageRequest,
  { matching, exactIds }: Criteria,
) {
  if (matching.size < MANY || exactIds.length > 0) return undefined;
  const ids = matching.ids();
  // A sample comes first, because for a word that few names have, such as a colour, the whole index would be walked in vain.
  const sample = await idsOf(
    selectIds(queries)
      .where('id', 'in', dialect.listOf(ids.slice(0, SAMPLE)))
      .where(beginsName(q), '>', 0),
  );
  if (sample.length < ENOUGH) return undefined;
  const best = await idsOf(
    selectFlagged(queries, dialect, ids)
      .where(beginsName(q), '>', 0)
      .orderBy('sortName', direction)
      .orderBy('id', direction)
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  );
  return best.length === pageSize ? best : undefined;
}

export async function findPage(queries: Queries, dialect: Dialect, request: PageRequest, criteria: Criteria) {
  const { sort, direction = 'asc', page, pageSize } = request;
  const isByRelevance = request.q.trim() !== '' && !sort;
  if (!isByRelevance && (sort ?? 'name') === 'name')
    return pageByName(selectMatching(queries, dialect, criteria, true), request, criteria.matching.size);
  const best = isByRelevance && (await pageOfBest(queries, dialect, request, criteria));
  if (best) return best;
  let query = selectMatching(queries, dialect, criteria, false);
  if (isByRelevance) query = byRelevance(query, dialect, request, criteria);
  // Products without a price come last either way.
  if (sort === 'price') query = query.orderBy((eb) => eb('lowestPrice', 'is', null));
  return idsOf(
    query
      .orderBy(sortColumns[sort ?? 'name'], direction)
      .orderBy('id', direction)
      .limit(pageSize)
      .offset((page - 1) * pageSize),
  );
}
