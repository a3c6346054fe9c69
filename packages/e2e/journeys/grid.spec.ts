import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { button, dialog, expectAccessible, field, openScreen, save } from './set-up/steps.ts';

const ALBA = '/product/detail/6';
const COLUMNS = ['SKU', 'Barcode', 'ERP id', 'Price', 'Cost'];
const gridRows = (page) => page.getByRole('grid').getByRole('row');
const cell = (page, row, column) =>
  gridRows(page).nth(row).getByRole('gridcell').nth(COLUMNS.indexOf(column));

/** The first rows of a column, whether or not the active cell is among them. */
const expectColumn = (page, column, expected) =>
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

const history = (page) => page.getByRole('region', { name: 'History' });

async function pasteText(page, text) {
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

test('the grid with a real keyboard and clipboard: typing, paste, fill down, undo, an error in its cell, and one save', async ({
  page,
  site,
}) => {
  await openScreen(page, site, ALBA);
  await expect(page.getByRole('columnheader', { name: 'Price USD' })).toBeVisible();
  await cell(page, 1, 'Price').click();
  await pasteText(page, '$400.00\t200\r\n1.234,50\t€5\r\n');
  await expect(cell(page, 2, 'Cost')).toHaveAttribute('title', 'Enter a number');
  for (const key of ['ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown', 'ControlOrMeta+d'])
    await page.keyboard.press(key);
  await expectColumn(page, 'Cost', ['200', '200', '200', '308.14']);
  await page.keyboard.type('77');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('88');
  await page.keyboard.press('Escape');
  await expectColumn(page, 'Cost', ['77', '200', '200']);
  await page.keyboard.press('ControlOrMeta+z');

  await cell(page, 4, 'SKU').click();
  await page.keyboard.type('osl-ch-oak-l');
  await field(page, 'Name').press('ControlOrMeta+Enter');
  const clash = field(page, 'SKU of Ivory bouclé · Large');
  await expect(clash).toBeFocused();
  await expect(clash).toHaveAccessibleDescription('OSL-CH-OAK-L of “Oslo chair” has this SKU already');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+z');
  await save(page);
  await page.reload();
  await expectColumn(page, 'Price', ['400.00', '1234.50', '431.00']);
  await expectColumn(page, 'Cost', ['200.00', '200.00', '200.00']);

  await expect(history(page).getByRole('article').first()).toContainText(
    /admin.*ALB-AC-RUS-STD › Price 443 → 400/,
  );
  await button(history(page), 'Restore this state').first().click();
  await button(dialog(page), 'Restore').click();
  await expectColumn(page, 'Price', ['443.00', '511.00']);
});
