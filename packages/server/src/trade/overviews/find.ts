import type { findAnything } from '@varia/core/contract/overviews.ts';
import type { OutputOf } from '@varia/core/platform/api/endpoint.ts';
import { searchTerms } from '@varia/core/platform/search/terms.ts';
import type { Dialect, Queries } from '../../platform/db/dialect.ts';
import { matchesQuery, documentMatches } from '../../platform/db/paging.ts';

const OF_A_KIND = 4;

/** The newest of each kind. */
export async function findAcross(
  queries: Queries,
  { q }: { q: string },
  dialect: Dialect,
): Promise<OutputOf<typeof findAnything>> {
  if (searchTerms(q).length === 0) return { items: [] };
  const customers = await queries
    .selectFrom('customer')
    .select(['id', 'name', 'code as detail'])
    .where(matchesQuery('searchText', q))
    .orderBy('status')
    .orderBy('nameKey')
    .limit(OF_A_KIND)
    .execute();
  const orders = await queries
    .selectFrom('savedOrder')
    .select(['id', 'name', 'customerName', 'reference'])
    .where(documentMatches(dialect, 'savedOrder', q))
    .orderBy('id', 'desc')
    .limit(OF_A_KIND)
    .execute();
  const invoices = await queries
    .selectFrom('invoice')
    .innerJoin('customer', 'customer.id', 'customerId')
    .select(['packingListId as id', 'number as name', 'customer.name as detail'])
    .where(documentMatches(dialect, 'invoice', q))
    .orderBy('invoice.id', 'desc')
    .limit(OF_A_KIND)
    .execute();
  const lists = await queries
    .selectFrom('packingList')
    .leftJoin('savedOrder', 'savedOrder.id', 'packingList.orderId')
    .select(['packingList.id', 'packingList.name', 'customerName'])
    .where(documentMatches(dialect, 'packingList', q))
    .orderBy('packingList.id', 'desc')
    .limit(OF_A_KIND)
    .execute();
  return {
    items: [
      ...customers.map((customer) => ({ kind: 'customer' as const, ...customer })),
      ...orders.map(({ id, name, customerName, reference }) => ({
        kind: 'order' as const,
        id,
        name,
        detail: [customerName, reference].filter(Boolean).join(' · '),
      })),
      ...invoices.map((invoice) => ({ kind: 'invoice' as const, ...invoice })),
      ...lists.map(({ id, name, customerName }) => ({
        kind: 'packingList' as const,
        id,
        name,
        detail: customerName ?? '',
      })),
    ],
  };
}
