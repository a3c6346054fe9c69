import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { photograph } from '../../server/src/testing/workbook.ts';
import { test } from './set-up/fixtures.ts';
import { holdRequest, intercept } from './set-up/network.ts';
import { button, callAs, dialog, expectAccessible, field, openScreen, save } from './set-up/steps.ts';

const saveBar = (page) => page.getByRole('region', { name: 'Unsaved changes' });
const picture = async (name, colour) => ({ name, mimeType: 'image/png', buffer: await photograph(colour) });

const history = (page) => page.getByRole('region', { name: 'History' });

test('a new product waits for its photographs, and is not saved without one that failed', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/product/detail/new');
  await field(page, 'Name').fill('Stool');
  await button(page, 'Save').click();
  await expect(saveBar(page)).toContainText('Not saved. Code: Field is required');
  await field(page, 'Code').fill('ST');
  const release = await holdRequest(page, 'POST', '/images');
  await field(page, 'Image files').setInputFiles([
    await picture('st_back.png', 'red'),
    await picture('st_front.png', 'blue'),
    { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('No picture') },
  ]);
  await button(page, 'Save').click();
  await expect(saveBar(page)).toContainText('Saving once 3 pictures have been uploaded');
  release();
  await expect(saveBar(page)).toContainText('Not saved. notes.png was not uploaded');
  await button(page, 'Dismiss notes.png').click();
  await save(page);
  await expect(page).toHaveURL(/detail\/\d+$/);
  const { images } = await callAs(page, 'GET', `/products/${page.url().split('/').at(-1)}`);
  expect(images.map(({ name }) => name)).toEqual(['st_front', 'st_back']);
});

test('uploads go on past bad files, can be retried, and are attached after their matches have shown', async ({
  page,
  site,
}) => {
  const file = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer: Buffer.from(buffer) });
  const plain = (background) =>
    sharp({ create: { width: 40, height: 30, channels: 3, background } })
      .png()
      .toBuffer();
  await openScreen(page, site, '/upload/image');
  await intercept(page, '**/api/images', (route) => route.abort(), { times: 1 });
  await field(page, 'Image files').setInputFiles([file('alb-ac-rus-l_side.jpg', await plain('red'))]);
  await button(page, 'Retry alb-ac-rus-l_side.jpg').click();
  await field(page, 'Image files').setInputFiles([
    file('drawing.jpg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    file('phone.jpg', '\0\0\0\u0018ftypheic'),
    file('holiday.jpg', await plain('blue')),
  ]);
  await expect(page.getByRole('list', { name: 'Uploads' }).getByRole('listitem')).toHaveText([
    /Attach to Alba armchair.*Replace the picture that ALB-AC-RUS-L has/,
    /SVG drawing/,
    /HEIC photograph/,
    /fits no SKU/,
  ]);
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Replace the picture' }).click();
  await button(page, 'Attach 1 image').click();
  await expect(
    page.getByRole('list', { name: 'Library' }).getByRole('listitem').filter({ hasText: '_side' }),
  ).toHaveText('alb-ac-rus-l_side40 × 30Alba armchair, ALB-AC-RUS-L');

  await page.goto(`${site.url}/#/product/detail/6`);
  await expect(history(page)).toContainText('attach images');
  await field(page, 'Image files').setInputFiles([file('new.jpg', await plain('green'))]);
  await button(page, 'Move new forward').click();
  await save(page);
  await expect(history(page)).toContainText('new.webp, alb-ac-rus-l_side.webp');
});

test('a folder of pictures is dropped or chosen, each match can be corrected, and leaving asks', async ({
  page,
  site,
}, { outputDir }) => {
  site.importCsv(['Product code,Product name,Option: Size,SKU', 'CAP,Cap,S,CAP-S', 'CAP,Cap,S/M,CAP-S/M']);
  const files = {
    'dropped/CAP-S_M_back.png': 'red',
    'dropped/more/CAP-S_M_front.png': 'blue',
    'dropped/notes.txt': 'white',
    'chosen/holiday.png': 'green',
  };
  for (const [path, colour] of Object.entries(files)) {
    mkdirSync(join(outputDir, path, '..'), { recursive: true });
    writeFileSync(join(outputDir, path), await photograph(colour));
  }
  await openScreen(page, site, '/upload/image');
  await expect(button(page, 'Choose a folder')).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(outputDir, 'dropped')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 200, data });
  await expect(button(page, 'Attach 2 images')).toBeEnabled();
  await field(page, 'Folder').setInputFiles(join(outputDir, 'chosen'));
  await button(page, 'Choose the product for holiday.png').click();
  await page.getByRole('combobox', { name: 'Product or variation for holiday.png' }).fill('CAP-S');
  await page.getByRole('option', { name: 'Cap, S CAP-S', exact: true }).click();

  await page.getByRole('link', { name: 'Products', exact: true }).click();
  await button(dialog(page, 'Leave without saving?'), 'Cancel').click();
  await button(page, 'Attach 3 images').click();
  await expect(page.getByText('Attached 3 images')).toBeVisible();
  const { items } = await callAs(page, 'GET', '/variations?q=cap-s');
  expect(items.map(({ image }) => image.large.replace(/^.*?_/, ''))).toEqual([
    'holiday.webp',
    'CAP-S_M_front.webp',
  ]);
});
