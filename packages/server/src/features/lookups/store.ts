import type { PageInput } from '@varia/core/api/paging.ts';
import type { Currency } from '@varia/core/money/customer-price.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { searchText } from '@varia/core/search/terms.ts';
import { selectInBatches } from '../../db/batches.ts';
import type { Queries } from '../../db/dialect.ts';
import { matchesQuery, selectPage } from '../../db/paging.ts';
import { groupBy } from '../../db/rows.ts';
import type { Lookup } from '../../db/tables.ts';
import type { Change } from '../changes/store.ts';

/** The columns that every new lookup entry has. `aliases` are other words to find it by. */
export function newLookup(id: number, name: string, ...aliases: string[]): Lookup {
  return { id, name, nameKey: nameKey(name), searchText: searchText([name, ...aliases]), version: 1 };
}

type LookupTable = 'category' | 'material' | 'currency' | 'variationType' | 'language' | 'customer';

function matching(queries: Queries, table: LookupTable, q: string) {
  return queries
    .selectFrom(table)
    .select(['id', 'name', 'version'])
    .where(matchesQuery('searchText', q))
    .orderBy('searchText')
    .orderBy('id');
}

export function findCategories(queries: Queries, input: PageInput) {
  return selectPage(matching(queries, 'category', input.q).select('parentId'), input);
}

export function findMaterials(queries: Queries, input: PageInput) {
  return selectPage(matching(queries, 'material', input.q), input);
}

export async function findCurrencies(queries: Queries, input: PageInput) {
  const query = matching(queries, 'currency', input.q).select(['code', 'digits', 'isBase', 'rate']);
  const { items, total } = await selectPage(query, input);
  return { items: items.map((currency) => ({ ...currency, isBase: currency.isBase === 1 })), total };
}

export async function findLanguages(queries: Queries, input: PageInput) {
  const { items, total } = await selectPage(
    matching(queries, 'language', input.q).select(['code', 'isDefault']),
    input,
  );
  return { items: items.map((language) => ({ ...language, isDefault: language.isDefault === 1 })), total };
}

export function findCustomers(queries: Queries, input: PageInput) {
  const query = matching(queries, 'customer', input.q).select([
    'code',
    'erpId',
    'address',
    'currency',
    'languageId',
    'pricePercent',
  ]);
  return selectPage(query, input);
}

export async function findVariationTypes(queries: Queries, input: PageInput) {
  const { items, total } = await selectPage(matching(queries, 'variationType', input.q), input);
  const rows = await selectInBatches(
    items.map(({ id }) => id),
    (ids) => queries.selectFrom('variationValue').selectAll().where('typeId', 'in', ids).orderBy('position'),
  );
  const values = groupBy(rows, ({ typeId }) => typeId);
  const valuesOf = (typeId: number) =>
    (values.get(typeId) ?? []).map(({ id, name, code, swatch }) => ({ id, name, code, swatch }));
  return { items: items.map((type) => ({ ...type, values: valuesOf(type.id) })), total };
}

export async function loadCurrencies(queries: Queries): Promise<Map<string, Currency>> {
  const currencies = await queries.selectFrom('currency').select(['code', 'digits', 'rate']).execute();
  return new Map(currencies.map((currency) => [currency.code, currency]));
}

/** What a new record gets when nobody says otherwise: the base currency and the oldest unit. */
export async function loadDefaults(queries: Queries): Promise<{ currency: string; unitId: number }> {
  const currency = await queries
    .selectFrom('currency')
    .select('code')
    .where('isBase', '=', 1)
    .executeTakeFirstOrThrow();
  const unit = await queries.selectFrom('unit').select('id').orderBy('id').limit(1).executeTakeFirstOrThrow();
  return { currency: currency.code, unitId: unit.id };
}

/** The change record of a new entry: its fields, without those derived from them. */
export function lookupCreated(entity: string, entry: Lookup): Change {
  const { id, nameKey: _key, searchText: _text, version: _version, ...after } = entry;
  return { entity, entityId: id, label: entry.name, before: null, after };
}
