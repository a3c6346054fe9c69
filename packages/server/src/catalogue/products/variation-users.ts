import { t } from '@varia/core/platform/i18n/translate.ts';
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
    {
      counted: (count: number) => t('{count, plural, one {# bundle} other {# bundles}}', { count }),
      names: bundles.map(({ name }) => name),
    },
    {
      counted: (count: number) =>
        t('{count, plural, one {# customer’s agreed prices} other {# customers’ agreed prices}}', { count }),
      names: customers.map(({ name }) => name),
    },
  ];
}
