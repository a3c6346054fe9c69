import type { OutputOf } from '@varia/core/api/endpoint.ts';
import { agreedKey, AgreedPriceSchema, type AgreedPrice } from '@varia/core/api/endpoints/lookups.ts';
import { getAgreedPriceHistory } from '@varia/core/api/endpoints/prices.ts';
import * as v from 'valibot';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';

const LISTED = 10;

/** Version 1 logged the whole list on both sides of a change. */
function without(prices: AgreedPrice[], others: AgreedPrice[]): AgreedPrice[] {
  const known = new Set(others.map((other) => `${agreedKey(other)} ${other.price}`));
  return prices.filter((each) => !known.has(`${agreedKey(each)} ${each.price}`));
}

export async function findPriceHistory(
  queries: Queries,
  { id }: { id: number },
): Promise<OutputOf<typeof getAgreedPriceHistory>> {
  const rows = await queries
    .selectFrom('changeRecord')
    .innerJoin('changeSet', 'changeSet.id', 'changeSetId')
    .select(['changeRecord.id', 'at', 'actor', 'before', 'after'])
    .where('entity', '=', 'customer')
    .where('entityId', '=', String(id))
    .where('after', 'like', '%"agreedPrices":%')
    .orderBy('changeRecord.id', 'desc')
    .limit(LISTED)
    .execute();
  const pricesIn = (side: string | null) =>
    (fromJson<{ agreedPrices?: unknown[] }>(side ?? '{}').agreedPrices ?? []).flatMap((price) => {
      const result = v.safeParse(AgreedPriceSchema, price);
      return result.success ? result.output : [];
    });
  const items = rows.map(({ before, after, ...change }) => {
    const [was, is] = [pricesIn(before), pricesIn(after)];
    return { ...change, removed: without(was, is), added: without(is, was) };
  });
  return { items: items.filter(({ removed, added }) => removed.length + added.length > 0) };
}
