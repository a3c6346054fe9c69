import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { test } from './set-up/fixtures.ts';
import {
  button,
  dialog,
  expectAccessible,
  field,
  openScreen,
  quantity,
  searchField,
  toggle,
} from './set-up/steps.ts';

const VARIATIONS = '/product/variation-follow-product';

test('the list’s columns are chosen, and remembered', async ({ page, site }) => {
  await openScreen(page, site, '/product/list');
  await button(page, 'Columns').click();
  await field(dialog(page), 'Status').uncheck();
  await field(dialog(page), 'Margin').check();
  await page.reload();
  await expect(page.getByRole('columnheader', { name: 'Margin' })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Status' })).toBeHidden();
  await expect(page.getByRole('row', { name: 'Alba armchair' }).getByRole('cell').last()).toContainText('%');
});

test('an input method neither searches nor picks in mid-word', async ({ page, context, site }) => {
  site.importCsv(['SKU,Product name,Status', 'CN-1,餐椅,active']);
  await openScreen(page, site, '/product/list');
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).searchParams.get('q')));
  const browser = await context.newCDPSession(page);
  async function compose() {
    await browser.send('Input.imeSetComposition', { text: 'canyi', selectionStart: 5, selectionEnd: 5 });
    await browser.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    // Longer than the pause after which a search is made.
    await page.waitForTimeout(400);
    await browser.send('Input.insertText', { text: '餐椅' });
  }
  await searchField(page).focus();
  await compose();
  await expect(page.getByRole('table', { name: 'Products' }).getByRole('link')).toHaveText(['餐椅']);
  await page.keyboard.press('Control+k');
  await field(page, 'What to go to').focus();
  await compose();
  await expect(page.getByRole('option', { name: '餐椅' })).toBeVisible();
  expect(new Set(asked.filter(Boolean))).toEqual(new Set(['餐椅']));
});

test('a phone ticks into one list at a time, and scans with its camera from our own server', async ({
  page,
  site,
}) => {
  prepareZXingModule({
    overrides: {
      wasmBinary: readFileSync(fileURLToPath(import.meta.resolve('zxing-wasm/writer/zxing_writer.wasm'))),
    },
  });
  const { image } = await writeBarcode('4006381333931', { format: 'EAN13', scale: 4 });
  site.importCsv(['SKU,Product name,Status,Price,Barcode', 'PEN-1,Pen,active,2,4006381333931']);
  await page.addInitScript(
    (bytes) => {
      navigator.mediaDevices.enumerateDevices = async () => [{ kind: 'videoinput' }];
      navigator.mediaDevices.getUserMedia = async () => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
        const pen = Object.assign(canvas.getContext('2d'), { fillStyle: 'white' });
        setInterval(() => (pen.fillRect(0, 0, 640, 480), pen.drawImage(picture, 80, 80)), 50);
        return (window.camera = canvas.captureStream());
      };
    },
    [...new Uint8Array(await image.arrayBuffer())],
  );
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openScreen(page, site, `${VARIATIONS}?q=PEN-1`);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole('article').getByRole('checkbox', { name: 'PEN-1' })).toHaveCount(1);
  await page.getByRole('radiogroup', { name: 'Tick into' }).getByText('Packing list').click();

  expect(fetched.filter((url) => /camera|wasm/.test(url))).toEqual([]);
  await button(page, 'Scan with the camera').click();
  await expect(dialog(page)).toContainText('Added 1 × Pen');
  await button(dialog(page), 'Done').click();
  await expect(toggle(page, 'PEN-1', 'Packing list')).toBeChecked();
  await expect(quantity(page, 'PEN-1')).toHaveValue('1');
  await expect.poll(() => page.evaluate(() => camera.active)).toBe(false);
  expect(fetched.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test.describe('an empty installation', () => {
  test.use({ withDemo: false });

  test('shows the steps to the first order, and ticks them off', async ({ page, site }) => {
    await openScreen(page, site, '/');
    const done = page
      .getByRole('region', { name: 'First steps' })
      .getByRole('listitem')
      .filter({ has: page.getByLabel('Done') });
    await expect(page.getByRole('link', { name: 'Enter your company' })).toBeVisible();
    await expect(done).toHaveCount(0);
    await expectAccessible(page);
    site.importCsv(['SKU,Product name', 'PEN-1,Pen']);
    await page.reload();
    await expect(done).toHaveText([/currency/, /products/]);
    await button(page, 'Hide').click();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Pen' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'First steps' })).toBeHidden();
  });
});
