import type { OutputOf, ParsedInputOf } from '@varia/core/api/endpoint.ts';
import * as endpoints from '@varia/core/api/endpoints/catalogues.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Dialect, Queries } from '../../db/dialect.ts';
import { byId, given } from '../../db/rows.ts';
import { asDownload } from '../../files/made-file.ts';
import { readRoute, route } from '../../http/route.ts';
import { runJob } from '../jobs/run-job.ts';
import { selectedIds } from '../products/selection.ts';

const { blankDesign, renderCatalogue, pickForCatalogue } = endpoints;

const designOf = ({
  greeting = '',
  jobId: _id,
  ...fields
}: ParsedInputOf<typeof renderCatalogue>): endpoints.Design => ({
  ...blankDesign,
  ...given(fields),
  greeting: typeof greeting === 'string' ? { ...blankDesign.greeting, message: greeting } : greeting,
});

async function pick(
  queries: Queries,
  { variationIds, ...selection }: ParsedInputOf<typeof pickForCatalogue>,
  dialect: Dialect,
): Promise<OutputOf<typeof pickForCatalogue>> {
  const select = queries.selectFrom('variation').select(['id', 'productId']);
  const named = byId(await selectInBatches(variationIds, (ids) => select.where('id', 'in', ids)));
  const theirProducts = variationIds.flatMap((id) => named.get(id)?.productId ?? []);
  const siblings = await selectInBatches(theirProducts, (ids) =>
    select.where('productId', 'in', ids).where('status', '=', 'active'),
  );
  return {
    productIds: [...new Set([...(await selectedIds(queries, dialect, selection)), ...theirProducts])],
    leftOut: siblings.filter(({ id }) => !named.has(id)),
  };
}

export const catalogueRoutes = [
  route(renderCatalogue, async (input, call) =>
    asDownload(await runJob(call, 'renderCatalogue', designOf(input), input.jobId)),
  ),
  route(endpoints.previewCatalogue, ({ firstPage, pages, ...input }, call) =>
    runJob(call, 'previewCatalogue', { design: designOf(input), firstPage, pages }, input.jobId),
  ),
  route(endpoints.outlineCatalogue, (input, call) =>
    runJob(call, 'outlineCatalogue', designOf(input), input.jobId),
  ),
  readRoute(pickForCatalogue, pick),
  route(endpoints.downloadProductSheet, async (input, call) =>
    asDownload(await runJob(call, 'renderProductSheet', input)),
  ),
];
