import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { root } from '../../tooling/scripts/project.mjs';
import { test } from './set-up/fixtures.ts';
import { button, logIn, quantity, toggle } from './set-up/steps.ts';

/* The docs' snippets, run as they stand. */

const A = 'ALB-AC-RUS-STD';

function snippet(file, heading, site) {
  const [, section] = readFileSync(join(root, file), 'utf8').split(`# ${heading}\n`);
  return /```\w+\n(.*?)```/s.exec(section)[1].replaceAll('https://varia.example.com', site.url);
}

async function openSnippet(page, site, file, heading) {
  await page.goto(site.bare);
  await page.setContent(snippet(file, heading, site));
  return page.frameLocator('iframe');
}

test.beforeEach(async ({ page, site }) => {
  process.env.VARIA_ERP_KEY = site.erpKey;
  const source = `${snippet('docs/embedding.md', 'Single sign-on', site)}\nexport { pickerToken };`;
  const { pickerToken } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  await page.route('**/picker-token', async (route) =>
    route.fulfill({ body: await pickerToken('mai', route.request().postDataJSON()?.customer) }),
  );
});

test('the README’s embed', async ({ page, site }) => {
  const picker = await openSnippet(page, site, 'README.md', 'Embed it');
  await logIn(picker);
  await toggle(picker, A).click();
  await expect(page.locator('pre')).toHaveText(`1 × ${A} at 443.00`);
});

test('the bare iframe that reopens an order', async ({ page, site }) => {
  const picker = await openSnippet(page, site, 'docs/embedding.md', 'A bare iframe');
  await logIn(picker);
  await toggle(picker, A).click();
  await expect(page.locator('pre')).toHaveText(`24 × OSL-CH-OAK-L, 1 × ${A}`);
});

test('the loader in an element', async ({ page, site }) => {
  const picker = await openSnippet(page, site, 'docs/embedding.md', 'In an element');
  await quantity(picker, A).fill('2');
  await expect(page.locator('pre')).toHaveText(`24 × OSL-CH-OAK-L, 2 × ${A}`);
});

test('the same without a customer asks for a token that names none', async ({ page, site }) => {
  await page.goto(site.bare);
  await page.setContent(
    snippet('docs/embedding.md', 'In an element', site).replace("customer: 'HARBOUR',", ''),
  );
  await expect(quantity(page.frameLocator('iframe'), A)).toBeVisible();
});

test('the classic script and the modal', async ({ page, site }) => {
  const picker = await openSnippet(page, site, 'docs/embedding.md', 'As a modal, from a classic script');
  await button(page, 'Choose').click();
  await logIn(picker);
  await picker.getByRole('radio', { name: `Order ${A}` }).click();
  await button(picker, 'Confirm').click();
  await expect(page.getByLabel('Item')).toHaveValue(A);
});

test('the package’s export loads, and its types accept the snippet and refuse a mistake', ({ site }, {
  outputDir,
}) => {
  mkdirSync(join(outputDir, 'node_modules'), { recursive: true });
  symlinkSync(root, join(outputDir, 'node_modules/varia'), 'junction');
  const run = (...args) => execFileSync(process.execPath, args, { cwd: outputDir, encoding: 'utf8' });
  const mistake = "// @ts-expect-error\nmount('#picker', { theme: 'blue' });";
  writeFileSync(
    join(outputDir, 'host.mts'),
    snippet('docs/embedding.md', 'From the package', site) + mistake,
  );
  writeFileSync(
    join(outputDir, 'tsconfig.json'),
    JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, module: 'nodenext', types: [] },
      files: ['host.mts'],
    }),
  );
  expect(run(join(root, 'node_modules/typescript/bin/tsc'))).toBe('');
  expect(
    run('--input-type=module', '-e', "console.log(Object.keys(await import('varia/embed')).join())"),
  ).toBe('mount,open\n');
});
