import { atWordStarts, searchTerms } from '@varia/core/platform/search/terms.ts';
import { sql, type RawBuilder } from 'kysely';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import { fromJson } from '../../platform/db/rows.ts';

/** The answer of a search index. One text leaves the database far sooner than thousands of rows. */
export async function foundBy(queries: Queries, products: RawBuilder<number>): Promise<IdSet> {
  const { rows } = await sql<{ ids: string | null }>`select string_agg(cast(id as text), ',') as ids
    from ${products} as found`.execute(queries);
  return IdSet.of(fromJson(`[${rows[0]?.ids ?? ''}]`));
}

/**
 * A search's matches in groups of equal worth, the best first. An exact code leads. Then "chair" means a chair, then
 * what has that word outside its name, and last an armchair. A group is worked out only when it is asked for.
 */
export async function* byRelevance(
  queries: Queries,
  dialect: Dialect,
  request: { q: string; includeArchived: boolean },
  { matching, exactIds }: { matching: IdSet; exactIds: number[] },
): AsyncGenerator<IdSet> {
  const terms = searchTerms(request.q);
  if (terms.length === 0 || matching.size < 2) return yield matching;
  const words = atWordStarts(terms);
  let left = matching;
  function take(products: IdSet): IdSet {
    const taken = left.and(products);
    left = left.without(taken);
    return taken;
  }
  let named: IdSet | undefined;
  /** Splits a group in two: the products whose names hold the terms, even within a word, and the rest. */
  async function* namedFirst(products: IdSet): AsyncGenerator<IdSet> {
    if (products.size < 2) return yield products;
    named ??= await foundBy(queries, dialect.productsNamed(terms));
    yield* [products.and(named), products.without(named)];
  }

  yield* namedFirst(take(IdSet.of(exactIds)));
  yield take(await foundBy(queries, dialect.productsNamed(words)));
  if (left.size > 1)
    yield* namedFirst(take(await foundBy(queries, dialect.productsMatching(words, request))));
  yield* namedFirst(left);
}
