import type { getSales, SalesFigures } from '@varia/core/contract/sales.ts';
import type { OutputOf, ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { today } from '@varia/core/platform/formats/dates.ts';
import { currentLanguage, t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { Big } from 'big.js';
import { type RawBuilder, sql } from 'kysely';
import { loadCurrencies, loadDefaults } from '../../catalogue/stored/currencies.ts';
import { selectInBatches } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { mustGet } from '../../platform/db/rows.ts';
import { invalidInput } from '../../platform/errors/refusals.ts';
import { loadTranslator } from '../../platform/records/translations.ts';
import { languageOf } from '../../pricing/variation-lists/scope.ts';
import { NONE } from '../orders/record-sales.ts';
import { lineOfRow } from '../orders/stored.ts';
import { BUNDLES, categoryOfLine, type SalesFilter, selectSoldLines } from './sold-lines.ts';

type By = ParsedInputOf<typeof getSales>['by'];

/** Months counted from the year 0, so that they can be added. */
const monthOf = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
const monthName = (month: number) =>
  `${String(Math.floor(month / 12)).padStart(4, '0')}-${String((month % 12) + 1).padStart(2, '0')}`;
const monthId = (name: string) => Number(name.replace('-', ''));

export function periodOf({ from, to: last, unshipped }: SalesFilter) {
  if (unshipped) return { from: from ?? '1900-01-01', to: last ?? '2999-12-31' };
  const to = last ?? today();
  const start = from ?? `${monthName(monthOf(to) - 11)}-01`;
  if (start > to) throw invalidInput({ from: t('It is after the last day') });
  if (monthOf(to) - monthOf(start) >= 12 * limits.salesYears)
    throw invalidInput({ from: t('Ask for at most {years} years', { years: limits.salesYears }) });
  return { from: start, to };
}

/** Dates are only compared, so a 29 February that does not exist does no harm. */
function yearBefore({ from, to }: { from: string; to: string }) {
  const earlier = (date: string) => monthName(monthOf(date) - 12) + date.slice(7);
  const endsFebruary = to.endsWith('-02-28') && new Date(`${to.slice(0, 8)}29`).getUTCMonth() !== 1;
  return { from: earlier(from), to: earlier(endsFebruary ? `${to.slice(0, 8)}29` : to) };
}

/** The figures of several lines. The amounts leave out what is not known, and the counts say how much that is. */
const AMOUNTS = {
  amount: sql`sum(amount)`,
  unshipped: sql`sum(unshipped)`,
  goodsCost: sql`sum(case when amount is not null then "goodsCost" end)`,
  knownMargin: sql`sum(amount - "fullCost")`,
};
const COUNTS = {
  lines: sql`count(*)`,
  counted: sql`count(amount)`,
  withGoodsCost: sql`count(amount - "goodsCost")`,
  withFullCost: sql`count(amount - "fullCost")`,
  orders: sql`count(distinct "orderId")`,
};
const COLUMNS = { ...AMOUNTS, ...COUNTS };
type Sums = Partial<Record<keyof typeof COLUMNS | 'yearBefore', Big>>;
type Group = Partial<Record<keyof Sums, string | number | null>> & { id: number };

/** The id of the row that a line counts under. A month's is as 202612. */
const rowIds: Record<By, RawBuilder<number>> = {
  month: sql`cast(substr(date, 1, 4) || substr(date, 6, 2) as integer)`,
  customer: sql`"customerId"`,
  product: sql`"soldLine"."productId"`,
  category: categoryOfLine,
  order: sql`"savedOrder".id`,
};

type Lines = ReturnType<typeof selectSoldLines>;

const groupsOf = (lines: Lines, by: By, columns: Record<string, RawBuilder<unknown>>) =>
  lines
    .select([rowIds[by].as('id'), ...Object.entries(columns).map(([name, column]) => column.as(name))])
    .groupBy(sql`1`)
    .$castTo<Group>()
    .execute();

const ZERO = new Big(0);

function add(sums: Record<string, Big>, { id: _id, ...figures }: Group): void {
  for (const [name, figure] of Object.entries(figures))
    if (figure) sums[name] = (sums[name] ?? ZERO).plus(figure);
}

function figuresOf(sums: Sums, digits: number, compares: boolean): SalesFigures {
  // SQLite adds in floating point, whose noise must not decide a half cent.
  const money = (amount = ZERO) => amount.round(6).round(digits, Big.roundHalfUp).toFixed(digits);
  const count = (name: keyof typeof COUNTS) => sums[name]?.toNumber() ?? 0;
  const counted = count('counted');
  const isKnown = (costed: number) => costed === counted && (counted > 0 || count('lines') === 0);
  return {
    amount: money(sums.amount),
    goodsCost: isKnown(count('withGoodsCost')) ? money(sums.goodsCost) : null,
    margin: isKnown(count('withFullCost')) ? money(sums.knownMargin) : null,
    knownMargin: money(sums.knownMargin),
    uncosted: counted - count('withFullCost'),
    unshipped: money(sums.unshipped),
    orders: count('orders'),
    uncounted: count('lines') - counted,
    ...(compares && { yearBefore: money(sums.yearBefore) }),
  };
}

/** What still exists goes by its name of today, in the caller's language. */
export async function loadNames(
  queries: Queries,
  table: 'customer' | 'product' | 'category',
  ids: Iterable<number>,
) {
  const rows = await selectInBatches(ids, (batch) =>
    queries.selectFrom(table).select(['id', 'name']).where('id', 'in', batch),
  );
  const language = await languageOf(queries, currentLanguage(), null);
  const nameOf =
    table === 'customer'
      ? undefined
      : await loadTranslator(
          queries,
          language?.id ?? null,
          table,
          rows.map(({ id }) => id),
        );
  return new Map(rows.map((row) => [row.id, nameOf?.(row) ?? row.name]));
}

/** A bundle, and a product that has been deleted, go by the name on one of their lines. */
async function loadSoldNames(queries: Queries, productIds: number[]) {
  const rows = await selectInBatches(productIds, (ids) =>
    queries
      .selectFrom('orderLine')
      .selectAll()
      .where('id', 'in', (eb) =>
        eb
          .selectFrom('soldLine')
          .select(({ fn }) => fn.max('lineId').as('id'))
          .where('productId', 'in', ids)
          .groupBy('productId'),
      ),
  );
  return rows.map(lineOfRow).map(({ product }) => [product.id, product.name] as const);
}

async function namesOfRows(queries: Queries, by: By, ids: number[]): Promise<Map<number, string>> {
  if (by === 'month')
    return new Map(ids.map((id) => [id, monthName(Math.floor(id / 100) * 12 + (id % 100) - 1)]));
  if (by === 'order') {
    const orders = await selectInBatches(ids, (batch) =>
      queries.selectFrom('savedOrder').select(['id', 'name', 'customerName']).where('id', 'in', batch),
    );
    return new Map(orders.map(({ id, name, customerName }) => [id, `${name} · ${customerName}`]));
  }
  const names = await loadNames(queries, by, ids);
  if (by === 'category') names.set(BUNDLES, t('Bundles')).set(NONE, t('No category'));
  if (by !== 'product') return names;
  names.set(NONE, t('Custom lines'));
  const others = ids.filter((id) => !names.has(id));
  return new Map([...names, ...(await loadSoldNames(queries, others))]);
}

export async function findSales(
  queries: Queries,
  { by, compare, ...filter }: ParsedInputOf<typeof getSales>,
): Promise<OutputOf<typeof getSales>> {
  const period = periodOf(filter);
  const compares = compare === true && !filter.unshipped && by !== 'order';
  const lines = selectSoldLines(queries, { ...filter, ...period });
  const groups = await groupsOf(lines, by, COLUMNS);
  if (compares) {
    const earlier = selectSoldLines(queries, { ...filter, ...yearBefore(period) });
    // A month of the year before moves onto the one that it is compared with.
    for (const group of await groupsOf(earlier, by, { yearBefore: AMOUNTS.amount }))
      groups.push({ ...group, id: by === 'month' ? group.id + 100 : group.id });
  }
  if (compares && by === 'month')
    for (let month = monthOf(period.from); month <= monthOf(period.to); month += 1)
      groups.push({ id: monthId(monthName(month)) });

  const total: Sums = {};
  const rows = new Map<number, Sums>();
  for (const group of groups) {
    const sums = rows.get(group.id) ?? {};
    rows.set(group.id, sums);
    for (const each of [sums, total]) add(each, group);
  }
  // An order stands in the row of each of its products.
  if (by === 'product' || by === 'category')
    total.orders = new Big(
      (await lines.select(COUNTS.orders.$castTo<number>().as('count')).executeTakeFirstOrThrow()).count,
    );

  const { currency } = await loadDefaults(queries);
  const { digits } = mustGet(await loadCurrencies(queries), currency);
  const names = await namesOfRows(queries, by, [...rows.keys()]);
  const falling = (first: Sums, second: Sums, name: keyof Sums) =>
    (second[name] ?? ZERO).cmp(first[name] ?? ZERO);
  const sorted = [...rows].toSorted(([a, first], [b, second]) =>
    by === 'month'
      ? a - b
      : falling(first, second, 'amount') || falling(first, second, 'yearBefore') || a - b,
  );
  return {
    currency,
    ...period,
    rows: sorted.map(([id, sums]) => ({
      id,
      name: mustGet(names, id),
      ...figuresOf(sums, digits, compares),
    })),
    total: figuresOf(total, digits, compares),
  };
}
