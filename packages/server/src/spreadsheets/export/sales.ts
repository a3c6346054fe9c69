import type { exportSales } from '@varia/core/contract/sales.ts';
import type { ParsedInputOf } from '@varia/core/platform/api/endpoint.ts';
import { Big } from 'big.js';
import { loadDefaults } from '../../catalogue/stored/currencies.ts';
import { type Caller, permissionsOf } from '../../platform/callers/caller.ts';
import type { TaskContext } from '../../platform/jobs/task-context.ts';
import { loadNames, periodOf } from '../../trade/sales/sales.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { lineOfRow } from '../../trade/orders/stored.ts';
import { categoryOfLine, type SalesFilter, selectSoldLines } from '../../trade/sales/sold-lines.ts';
import { writeSpreadsheet } from './spreadsheet.ts';
import { exactQuantity } from '@varia/core/platform/money/quantities.ts';

/** An unknown figure is an empty cell. */
const figure = (amount: string | number | null, less: string | number | null = 0) =>
  amount === null || less === null ? null : new Big(amount).minus(less).round(6).toNumber();

/** Oldest first, a few orders at a time. */
async function* soldLines(queries: Queries, filter: SalesFilter) {
  const sold = selectSoldLines(queries, { ...filter, ...periodOf(filter) })
    .orderBy('date')
    .orderBy('savedOrder.id');
  for (const orders of batchesOf(await sold.select(['savedOrder.id', 'date']).distinct().execute(), 100)) {
    const ids = orders.map(({ id }) => id);
    const rows = await sold
      .innerJoin('orderLine', 'orderLine.id', 'lineId')
      .selectAll('orderLine')
      .select(['name', 'date', 'customerName', 'reference', categoryOfLine.as('categoryId')])
      .select(['share', 'amount', 'unshipped', 'goodsCost', 'fullCost'])
      .where('savedOrder.id', 'in', ids)
      .orderBy('position')
      .execute();
    const categories = await loadNames(
      queries,
      'category',
      rows.map(({ categoryId }) => categoryId),
    );
    yield rows.map((row) => ({
      ...row,
      line: lineOfRow(row),
      category: categories.get(row.categoryId) ?? '',
    }));
  }
}
type SoldLine = ReturnType<typeof soldLines> extends AsyncGenerator<(infer Line)[]> ? Line : never;

type Cell = string | number | null;
type Column = [header: string, cell: (sold: SoldLine) => Cell];

const columnsIn = (base: string): Column[] => [
  ['Order', ({ name }) => name],
  ['Date', ({ date }) => date],
  ['Customer', ({ customerName }) => customerName],
  ['Reference', ({ reference }) => reference],
  ['SKU', ({ line }) => line.sku],
  ['Name', ({ line }) => line.name],
  ['Category', ({ category }) => category],
  ['Ordered', ({ line }) => line.quantity],
  ['Sold', ({ line, share }) => exactQuantity(line.quantity * share)],
  ['Unit', ({ line }) => line.unit],
  ['Price', ({ line }) => (line.price === null ? null : Number(line.price))],
  ['Currency', ({ line }) => line.currency],
  [`Amount (${base})`, ({ amount }) => figure(amount)],
  [`Not yet shipped (${base})`, ({ unshipped }) => figure(unshipped)],
];

const costColumnsIn = (base: string): Column[] => [
  [`Cost of goods (${base})`, ({ goodsCost }) => figure(goodsCost)],
  [`Other costs (${base})`, ({ goodsCost, fullCost }) => figure(fullCost, goodsCost)],
  [`Margin (${base})`, ({ amount, fullCost }) => figure(amount, fullCost)],
];

export function writeSales(
  { format, caller, ...filter }: ParsedInputOf<typeof exportSales> & { caller: Caller },
  { database }: TaskContext,
) {
  return database.read(async (queries) => {
    const { currency } = await loadDefaults(queries);
    const columns = [
      ...columnsIn(currency),
      ...(permissionsOf(caller).seesCosts ? costColumnsIn(currency) : []),
    ];
    const rows: Cell[][] = [];
    for await (const lines of soldLines(queries, filter))
      for (const sold of lines) rows.push(columns.map(([, cell]) => cell(sold)));
    return writeSpreadsheet({ name: 'Sales', headers: columns.map(([header]) => header), rows }, format);
  });
}
