import type { Page, PageInput } from '@varia/core/platform/api/paging.ts';
import { searchTerms } from '@varia/core/platform/search/terms.ts';
import { expressionBuilder, sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { countRows } from './count.ts';
import type { Dialect, SearchedTable } from './dialect.ts';

/** One page of an ordered query, and how many rows there are in all. `count` may know a quicker way to that. */
export async function selectPage<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  { page, pageSize }: Pick<PageInput, 'page' | 'pageSize'>,
  count = () => countRows(query),
) {
  const offset = (page - 1) * pageSize;
  const items = await query.limit(pageSize).offset(offset).execute();
  const isLastPage = items.length < pageSize && (items.length > 0 || page === 1);
  if (isLastPage) return { items, total: offset + items.length } satisfies Page<unknown>;

  return { items, total: await count() } satisfies Page<unknown>;
}

/** Terms hold no punctuation, so none of `like`'s wildcards. */
export function containsTerm(searchTextColumn: string, term: string): Expression<SqlBool> {
  return sql`${sql.ref(searchTextColumn)} like ${`%${term}%`}`;
}

/** Search by scanning, for small tables and for rows that an index has already narrowed. */
export function matchesQuery(searchTextColumn: string, q: string): Expression<SqlBool> {
  const eb = expressionBuilder();
  const terms = searchTerms(q);
  if (terms.length === 0) return eb.lit(q.trim() === '');
  return eb.and(terms.map((term) => containsTerm(searchTextColumn, term)));
}

/** Search through a document's index. */
export function documentMatches(dialect: Dialect, table: SearchedTable, q: string): Expression<SqlBool> {
  const terms = searchTerms(q);
  if (terms.length === 0) return expressionBuilder().lit(q.trim() === '');
  return sql`${sql.ref(`${table}.id`)} in ${dialect.documentsMatching(table, terms)}`;
}
