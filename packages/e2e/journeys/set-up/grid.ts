import { expect } from '@playwright/test';
import { button, choose } from './steps.ts';

export const ALBA = '/product/detail/6';
const COLUMNS = ['SKU', 'Barcode', 'ERP id', 'Price', 'Cost'];
export const gridRows = (page) => page.getByRole('grid').getByRole('row');
export const cell = (page, row, column) =>
  gridRows(page).nth(row).getByRole('gridcell').nth(COLUMNS.indexOf(column));

/** The first rows of a column, whether or not the active cell is among them. */
export const expectColumn = (page, column, expected) =>
  expect
    .poll(() =>
      Promise.all(
        expected.map((_, index) =>
          cell(page, index + 1, column).evaluate(
            (element) => element.querySelector('input')?.value ?? element.textContent,
          ),
        ),
      ),
    )
    .toEqual(expected);

export async function addType(page, name, values) {
  await choose(page, 'Varies by', name);
  await choose(page, name, values.join(';'));
  await expect(button(page, `Remove ${values.at(-1)}`)).toBeVisible();
  await page.keyboard.press('Escape');
}
