import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { button, expectAccessible, openScreen, openSettings } from './set-up/steps.ts';

test('system info has a snippet for this server and its hosts, and makes a backup', async ({
  page,
  site,
}) => {
  await openScreen(page, site, '/');
  await openSettings(page);
  await page.getByRole('main').getByText('System info').click();
  await expect(page.getByRole('list', { name: 'Allowed origins' })).toContainText(site.example);
  await expect(page.getByRole('code')).toContainText(`${site.url}/picker/embed.js`);
  await button(page, 'Back up now').click();
  await expect(page.getByText(/daily\.tar\.gz$/)).toBeVisible();
  await expectAccessible(page);
});
