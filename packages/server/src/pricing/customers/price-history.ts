import { AgreedPriceSchema } from '@varia/core/contract/lookups.ts';
import { getAgreedPriceHistory } from '@varia/core/contract/prices.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import * as v from 'valibot';
import type { Queries } from '../../platform/db/dialect.ts';
import { fromJson } from '../../platform/db/rows.ts';

const LISTED = 10;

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
  const items = rows.map(({ before, after, ...change }) => ({
    ...change,
    removed: pricesIn(before),
    added: pricesIn(after),
  }));
  return { items: items.filter(({ removed, added }) => removed.length + added.length > 0) };
}
