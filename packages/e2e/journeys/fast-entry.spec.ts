import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { button, logIn, openBare, orders, quantity, scan, searchField, tray } from './set-up/steps.ts';

const [OSLO, BARCODE] = ['OSL-CH-OAK-STD', '2004170100018'];

async function openPicker(page, site, query = '') {
  const picker = await openBare(page, site, `/picker/${query}`);
  await logIn(picker);
  return picker;
}

test('pasted lines are added as one edit, and those that did not match stay to be mended', async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  const picker = await openPicker(page, site, '?category=Seating');
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `SKU\tQty\r\n${OSLO}\t4\r\nOSL-CH-OAK\t2\r\nAMP-VS-CEL-S\t12\r\n${BARCODE}\t2\r\n`,
  );
  await searchField(picker).click();
  await page.keyboard.press('ControlOrMeta+V');
  await button(picker, 'Add lines').click();
  await expect(picker.getByRole('list', { name: 'Not added' }).getByRole('listitem')).toHaveText([
    /OSL-CH-OAK\s+2 Not in/,
    /AMP-VS/,
  ]);
  const field = picker.getByLabel('Lines', { exact: true });
  await expect(field).toHaveValue('SKU\tQty\nOSL-CH-OAK\t2\nAMP-VS-CEL-S\t12');

  await field.fill('osl-ch-oak-l, 2');
  await button(picker, 'Add lines').click();
  await expect(picker.getByRole('dialog')).toBeHidden();
  expect(await orders(page)).toEqual([`user: 6 × ${OSLO}`, `user: 6 × ${OSLO}, 2 × OSL-CH-OAK-L`]);
});

test('each scan adds one, however quickly they follow, and an odd quantity gets a hint', async ({
  page,
  site,
}) => {
  const picker = await openPicker(page, site);
  await searchField(picker).click();
  await page.keyboard.type('oslo\n');
  for (const code of ['99999999', BARCODE, BARCODE, BARCODE]) await scan(page, code);
  await expect(picker.getByText('Added 1 × Oslo chair, Oak, Standard, now 3')).toBeVisible();
  await expect(picker.getByText('99999999 was not added')).toBeVisible();
  await expect(tray(picker)).toContainText('The minimum order is 4');
  await quantity(picker, OSLO).fill('5');
  await expect(tray(picker)).toContainText('Cartons hold 2: try 4 or 6');
  expect(await orders(page)).toEqual([1, 2, 3, 5].map((count) => `user: ${count} × ${OSLO}`));
});

test('a scan counts wherever the focus is, and the host never hears its digits as a quantity', async ({
  page,
  site,
}) => {
  const picker = await openPicker(page, site, '?q=alba');
  const last = async () => (await orders(page)).at(-1);
  await picker.getByRole('checkbox', { name: 'Order ALB-AC-RUS-L' }).click();
  await scan(page, BARCODE);
  await expect.poll(last).toBe(`user: 1 × ALB-AC-RUS-L, 1 × ${OSLO}`);
  await picker.getByLabel('Line quantity, ALB-AC-RUS-L').fill('12');
  await scan(page, BARCODE);
  await expect.poll(last).toBe(`user: 12 × ALB-AC-RUS-L, 2 × ${OSLO}`);
  await quantity(picker, 'ALB-AC-RUS-STD').fill(BARCODE);
  await page.keyboard.press('Enter');
  await expect.poll(last).toBe(`user: 12 × ALB-AC-RUS-L, 3 × ${OSLO}`);
  expect(await orders(page)).toHaveLength(5);
  await expect(quantity(picker, 'ALB-AC-RUS-STD')).toHaveValue('');
});
