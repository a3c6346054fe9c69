import { t } from '@varia/core/platform/i18n/translate.ts';
import { measureFromMillionths } from '@varia/core/platform/money/millionths.ts';
import { fitsDecimals } from '@varia/core/platform/money/quantities.ts';
import { sql } from 'kysely';
import type { Queries } from '../../platform/db/dialect.ts';
import { byId } from '../../platform/db/rows.ts';
import type { ProductRevision } from './products.ts';

export const loadUnits = async (queries: Queries) =>
  byId(await queries.selectFrom('unit').select(['id', 'name', 'decimals']).execute());

/** The parts of bundles whose quantities have decimals. There are few, so each check reads them all. */
export async function loadFractionalParts(queries: Queries) {
  const rows = await queries
    .selectFrom('bundlePart')
    .innerJoin('bundle', 'bundle.id', 'bundleId')
    .innerJoin('variation', 'variation.id', 'variationId')
    .innerJoin('product', 'product.id', 'productId')
    .select(['bundle.name', 'sku', 'productId', 'unitId', 'quantity'])
    .where(sql<boolean>`quantity % 1000000 <> 0`)
    .execute();
  return rows.map((row) => ({ ...row, quantity: measureFromMillionths(row.quantity) }));
}

/** For each of these products whose new unit has too few decimals for one of its bundles, why. */
export async function unfitUnits(
  queries: Queries,
  revisions: readonly ProductRevision[],
): Promise<Map<number, string>> {
  const changed = byId(revisions.filter(({ before, after }) => before && before.unitId !== after.unitId));
  if (changed.size === 0) return new Map();
  const units = await loadUnits(queries);
  return new Map(
    (await loadFractionalParts(queries)).flatMap(({ name, sku, productId, quantity }) => {
      const unitId = changed.get(productId)?.after.unitId;
      if (unitId === undefined || fitsDecimals(quantity, units.get(unitId)?.decimals ?? 0)) return [];
      return [
        [
          productId,
          t('The bundle “{name}” holds {quantity} of {sku}, which needs a unit with more decimals', {
            name,
            quantity,
            sku,
          }),
        ] as const,
      ];
    }),
  );
}
