import type { SalesFilterSchema } from '@varia/core/contract/sales.ts';
import { sql } from 'kysely';
import type * as v from 'valibot';
import type { Queries } from '../../platform/db/dialect.ts';
import { NONE } from '../orders/record-sales.ts';

export type SalesFilter = v.InferOutput<typeof SalesFilterSchema>;

export const BUNDLES = -1;

/** A product counts under its first category of today. */
export const categoryOfLine = sql<number>`case when "soldLine"."productId" < 0 then ${sql.lit(BUNDLES)} else coalesce((
    select "targetId" from "productCategory" as link where link."productId" = "soldLine"."productId" and link.position = 0
  ), ${sql.lit(NONE)}) end`;

/** The lines that a filter asks for, each with its order, and with no column selected yet. */
export function selectSoldLines(
  queries: Queries,
  { from, to, customerId, productId, categoryId, unshipped }: SalesFilter & { from: string; to: string },
) {
  let query = queries
    .selectFrom('savedOrder')
    .innerJoin('soldLine', 'soldLine.orderId', 'savedOrder.id')
    .where('stage', '=', 'confirmed')
    .where('date', '>=', from)
    .where('date', '<=', to);
  if (customerId) query = query.where('customerId', '=', customerId);
  if (productId !== undefined) query = query.where('soldLine.productId', '=', productId);
  if (categoryId !== undefined) query = query.where(categoryOfLine, '=', categoryId);
  if (unshipped)
    query = query
      .where('progress', 'in', ['open', 'partShipped', 'closed'])
      .where((eb) => eb.or([eb('unshipped', 'is', null), eb('unshipped', '<>', 0)]));
  return query;
}
