import { waitFor } from '@testing-library/dom';
import { allOf, expectSoon, nth, the } from '@varia/ui/testing/find.ts';
import { choose, user } from '@varia/ui/testing/steps.ts';

export const ALBA_PAGE = '/product/detail/6';
const COLUMNS = ['SKU', 'Barcode', 'ERP id', 'Price', 'Cost'];

export const gridRows = allOf('[role=grid] [role=row]');
export const cell = (row, column) =>
  nth(allOf('[role=gridcell]', nth(gridRows, row)), COLUMNS.indexOf(column));
const textOf = (element) => element.querySelector('input')?.value ?? element.textContent;

/** The first rows of a column, whether or not the active cell is among them. */
export const expectColumn = (column, expected) =>
  expectSoon(() => expected.map((_, index) => textOf(cell(index + 1, column)())), expected);

export async function addType(name, values) {
  await choose('Varies by', name);
  await choose(name, values.join(';'));
  await waitFor(the('button', `Remove ${values.at(-1)}`));
  await user.tab();
}
