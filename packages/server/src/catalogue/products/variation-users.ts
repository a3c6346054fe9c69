import type { Queries } from '../../platform/db/dialect.ts';
import type { Users } from '../../platform/errors/refusals.ts';

/** What refers to any variation of a product. Documents do not: their lines are snapshots. */
export async function usersOfVariations(queries: Queries, productId: number): Promise<Users[]> {
  const variations = queries.selectFrom('variation').select('id').where('productId', '=', productId);
  const customers = await queries
    .selectFrom('customer')
    .select('name')
    .where(
      'id',
      'in',
      queries.selectFrom('agreedPrice').select('customerId').where('variationId', 'in', variations),
    )
    .execute();
  const bundles = await queries
    .selectFrom('bundle')
    .select('name')
    .where(
      'id',
      'in',
      queries.selectFrom('bundlePart').select('bundleId').where('variationId', 'in', variations),
    )
    .execute();
  return [
    { noun: 'bundle', names: bundles.map(({ name }) => name) },
    {
      noun: 'customer’s agreed prices',
      plural: 'customers’ agreed prices',
      names: customers.map(({ name }) => name),
    },
  ];
}
