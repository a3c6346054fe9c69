import type { getGoodsNames } from '@varia/core/contract/overviews.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { loadValues, valueIdsOf, translateValues } from '../../catalogue/stored/values.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { loadTranslator } from '../../platform/records/translations.ts';
import { loadBuyer } from '../../pricing/offer/buyer.ts';
import { languageOf } from '../../pricing/variation-lists/scope.ts';

export async function findGoodsNames(
  queries: Queries,
  { ids, language }: ParsedInputOf<typeof getGoodsNames>,
): Promise<OutputOf<typeof getGoodsNames>> {
  const wanted = await languageOf(queries, language, null);
  const { audience, languageCode } = await loadBuyer(queries, { customerId: null, languageId: wanted?.id });
  const { languageId } = audience;
  const other = await queries
    .selectFrom('language')
    .select('id')
    .where('isDefault', '=', 0)
    .executeTakeFirst();
  if (!other) return { language: languageCode, items: [] };
  const rows = await selectInBatches(ids, (batch) =>
    queries
      .selectFrom('variation')
      .innerJoin('product', 'product.id', 'productId')
      .select(['variation.id', 'productId', 'name', 'valueIds'])
      .where('variation.id', 'in', batch),
  );
  const nameOf = await loadTranslator(
    queries,
    languageId,
    'product',
    rows.map(({ productId }) => productId),
  );
  const values = await translateValues(queries, languageId, await loadValues(queries, rows));
  return {
    language: languageCode,
    items: rows.map((row) => ({
      id: row.id,
      name: [
        nameOf({ id: row.productId, name: row.name }),
        ...valueIdsOf(row).map((id) => mustGet(values, id).name),
      ].join(', '),
    })),
  };
}
