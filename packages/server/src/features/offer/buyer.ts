import type { Queries } from '../../db/dialect.ts';
import { invalidInput } from '../../http/errors.ts';
import type { Audience } from '../customers/audience.ts';
import { refuseUnknownCurrency } from '../lookups/store.ts';
import { GONE } from '../products/check-product.ts';

interface Wishes {
  customerId: number | null;
  languageId?: number | null;
  currency?: string | null;
}

/** Whom a file is for. A language or currency that is not given is the customer's. */
export async function loadBuyer(
  queries: Queries,
  { customerId, languageId, currency }: Wishes,
): Promise<{ audience: Audience; languageCode: string }> {
  const customer =
    customerId === null
      ? null
      : await queries.selectFrom('customer').selectAll().where('id', '=', customerId).executeTakeFirst();
  if (customer === undefined) throw invalidInput({ customerId: GONE });
  const languages = await queries.selectFrom('language').select(['id', 'code', 'isDefault']).execute();
  const wanted = languageId ?? customer?.languageId;
  const language = languages.find(({ id, isDefault }) => (wanted ? id === wanted : isDefault));
  if (!language) throw invalidInput({ languageId: GONE });
  if (currency) await refuseUnknownCurrency(queries, currency);
  return {
    audience: {
      customer,
      currency: currency ?? customer?.currency ?? null,
      languageId: language.isDefault ? null : language.id,
    },
    languageCode: language.code,
  };
}
