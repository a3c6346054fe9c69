import type { StoredPriceRow } from '@varia/core/catalogue/price-rows.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Currency } from '@varia/core/platform/money/exchange.ts';
import { amountFromMillionths } from '@varia/core/platform/money/millionths.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import type { Price } from '@varia/core/pricing/customer-price.ts';
import type { PriceRow } from '@varia/core/pricing/line-price.ts';
import { catalogueRules, type Change } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import type { NamedRow } from '../../platform/db/tables.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';

/** The columns that every new lookup entry has. `aliases` are other words to find it by. */
export function newNamedRow(id: number, name: string, ...aliases: string[]): NamedRow {
  return {
    id,
    name,
    nameKey: nameKey(name),
    searchText: searchText([name, ...aliases]),
    status: 'active',
    version: 1,
  };
}

const selectCurrencies = (queries: Queries) =>
  queries.selectFrom('currency').select(['code', 'digits', 'rate', 'perBase']);

export async function loadCurrencies(queries: Queries): Promise<Map<string, Currency>> {
  const currencies = await selectCurrencies(queries).execute();
  return new Map(currencies.map((currency) => [currency.code, currency]));
}

/** What a new record gets when nobody says otherwise: the base currency and the oldest active unit. */
export async function loadDefaults(queries: Queries): Promise<{ currency: string; unitId: number }> {
  const currency = await queries
    .selectFrom('currency')
    .select('code')
    .where('isBase', '=', 1)
    .executeTakeFirstOrThrow();
  const unit = await queries
    .selectFrom('unit')
    .select('id')
    .orderBy('status')
    .orderBy('id')
    .limit(1)
    .executeTakeFirstOrThrow();
  return { currency: currency.code, unitId: unit.id };
}

/** The change record of a new entry: its plain fields, without those derived from them. */
export function lookupCreated(entity: string, entry: NamedRow, rules = catalogueRules): Change {
  const shown = ['name', 'status', 'code', 'digits', 'rate', 'parentId', 'swatch', 'position'];
  const after = Object.fromEntries(Object.entries(entry).filter(([field]) => shown.includes(field)));
  return { entity, rules, entityId: entry.id, label: entry.name, before: null, after };
}

export async function refuseUnknownCurrency(queries: Queries, code: string): Promise<void> {
  if (!(await loadCurrencies(queries)).has(code))
    throw invalidInput({ currency: t('There is no currency {code}', { code }) });
}

/** For a new record that names no currency. */
export const inBaseCurrency = async (queries: Queries) => ({
  currency: (await loadDefaults(queries)).currency,
});

/** A stored amount with its currency. */
export function storedPrice(
  { price, currency: code }: { price: number | null; currency: string },
  currencies: ReadonlyMap<string, Currency>,
): Price {
  const currency = mustGet(currencies, code);
  return { amount: price === null ? null : amountFromMillionths(price, currency.digits), currency };
}

export const withCurrencies = (
  rows: readonly StoredPriceRow[],
  currencies: ReadonlyMap<string, Currency>,
): PriceRow[] =>
  rows.map(({ currency, minQuantity, price }) => ({
    currency: mustGet(currencies, currency),
    minQuantity,
    price,
  }));
