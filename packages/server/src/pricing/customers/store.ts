import { t } from '@varia/core/platform/i18n/translate.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { unknownReference } from '../../platform/errors/refusals.ts';

export type Customer = Tables['customer'];

export async function customerWithCode(queries: Queries, code: string): Promise<Customer> {
  const customer = await queries
    .selectFrom('customer')
    .selectAll()
    .where('codeKey', '=', nameKey(code))
    .executeTakeFirst();
  if (!customer)
    throw unknownReference('customer', t('There is no customer with the code "{code}".', { code }));
  return customer;
}

export function customerWithId(queries: Queries, id: number): Promise<Customer> {
  return queries.selectFrom('customer').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}
