import { type Expression, sql, type SqlBool } from 'kysely';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';

/*
 * Values of several types must meet in one variation: a large walnut chair and a small oak one make no large oak
 * chair. Many products come in the same combinations, so each set of them is judged once, for all that share it.
 */

/** The choices within one variation type. */
interface ValueGroup {
  ids: number[];
}

/** The value ids of each active variation, and the products that have just these. */
export interface Family {
  combinations: number[][];
  productIds: number[];
}

/** `conditions` are on the table `listing`. */
export async function loadFamilies(queries: Queries, conditions: Expression<SqlBool>[]): Promise<Family[]> {
  const rows = await queries
    .selectFrom('listingCombinations')
    .innerJoin('listing', 'listing.id', 'productId')
    .select(['combinations', sql<string>`string_agg(cast("productId" as text), ',')`.as('productIds')])
    .where((eb) => eb.and(conditions))
    .groupBy('combinations')
    .execute();
  return rows.map(({ combinations, productIds }) => ({
    combinations: fromJson<number[][]>(`[[${combinations.replaceAll(';', '],[')}]]`),
    productIds: fromJson<number[]>(`[${productIds}]`),
  }));
}

const meetsAll = (groups: readonly ValueGroup[]) => (valueIds: number[]) =>
  groups.every(({ ids }) => ids.some((id) => valueIds.includes(id)));

export const productsMeeting = (families: readonly Family[], groups: readonly ValueGroup[]) =>
  families
    .filter(({ combinations }) => combinations.some(meetsAll(groups)))
    .flatMap(({ productIds }) => productIds);

/** For each value, how many products have it in a variation that also meets these groups. */
export function countMeeting(
  families: readonly Family[],
  groups: readonly ValueGroup[],
): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { combinations, productIds } of families) {
    const met = new Set<number>();
    for (const valueIds of combinations.filter(meetsAll(groups))) for (const id of valueIds) met.add(id);
    for (const id of met) counts.set(id, (counts.get(id) ?? 0) + productIds.length);
  }
  return counts;
}
