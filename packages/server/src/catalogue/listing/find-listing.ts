import type { Facets } from '@varia/core/catalogue/facets.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { IdSet } from '../../platform/db/id-set.ts';
import { criteriaOf } from './criteria.ts';
import { countFacets } from './facets.ts';
import { findPage, idsOf, selectIds, type PageRequest } from './page-of-ids.ts';

async function changedSince(queries: Queries, updatedSince: string): Promise<IdSet> {
  const since = new Date(updatedSince).toISOString();
  const changed = queries.selectFrom('product').select('id').where('updatedAt', '>=', since);
  return IdSet.of(
    await idsOf(
      selectIds(queries).where((eb) => eb.or([eb('updatedAt', '>=', since), eb('id', 'in', changed)])),
    ),
  );
}

/**
 * The ids of one page of products. Paging narrow rows first and loading the page's products afterwards
 * keeps the last page as quick as the first.
 */
export async function findListing(
  queries: Queries,
  dialect: Dialect,
  request: PageRequest,
): Promise<{ ids: number[]; total: number; facets?: Facets }> {
  const criteria = await criteriaOf(queries, dialect, request);
  const listed =
    request.updatedSince === undefined
      ? criteria
      : {
          ...criteria,
          isNarrowed: true,
          matching: criteria.matching.and(await changedSince(queries, request.updatedSince)),
        };
  return {
    ids: await findPage(queries, dialect, request, listed),
    total: listed.matching.size,
    facets: request.facets ? await countFacets(queries, criteria) : undefined,
  };
}
