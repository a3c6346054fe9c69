import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { expect } from '@playwright/test';
import { startBareHost } from './set-up/bare-host.ts';
import { test } from './set-up/fixtures.ts';
import { logIn, openBare, orders, searchField, setOrder, toggle } from './set-up/steps.ts';

const SKU = 'ALB-AC-RUS-STD';

test('the frame has storage of its own: a login at the top is not seen in it, and its own lasts', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await logIn(page);
  await expect(searchField(page)).toBeVisible();
  const picker = await openBare(page, site, '/picker/');
  await logIn(picker);
  await expect(searchField(picker)).toBeVisible();
  await page.reload();
  await expect(searchField(picker)).toBeVisible();
});

test('a host that is not listed cannot frame the picker', async ({ page, site }) => {
  const stranger = await startBareHost();
  const refusal = page.waitForEvent('requestfailed');
  await openBare(page, { ...site, bare: stranger.origin }, '/picker/');
  expect((await refusal).failure().errorText).toBe('net::ERR_BLOCKED_BY_RESPONSE');
  expect(await page.evaluate(() => messages)).toEqual([]);
  stranger.close();
});

test('behind a proxy that drops that header, it still hears nothing and is not obeyed', async ({
  page,
  site,
}) => {
  const proxy = createServer((request, response) => {
    const forwarded = forward(
      site.url + request.url,
      { method: request.method, headers: request.headers },
      (answer) => {
        const { 'content-security-policy': _policy, ...headers } = answer.headers;
        answer.pipe(response.writeHead(answer.statusCode, headers));
      },
    );
    request.pipe(forwarded.on('error', () => response.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const stranger = await startBareHost();
  const picker = await openBare(
    page,
    { url: `http://127.0.0.1:${proxy.address().port}`, bare: stranger.origin },
    '/picker/',
  );
  await logIn(picker);
  await toggle(picker, SKU).click();
  await page.evaluate(() => frames[0].postMessage({ type: 'setOrder', data: [] }, '*'));
  await toggle(picker, 'ALB-AC-RUS-L').click();
  await expect(toggle(picker, SKU)).toBeChecked();
  expect(await orders(page)).toEqual([]);
  stranger.close();
  proxy.close();
});

test('a sibling frame of the host’s own origin is not obeyed', async ({ page, site }) => {
  const picker = await openBare(page, site, '/picker/');
  await logIn(picker);
  await setOrder(page, [{ sku: SKU, quantity: 3 }]);
  await expect(toggle(picker, SKU)).toBeChecked();
  await page.evaluate(() => {
    const sibling = document.body.appendChild(document.createElement('iframe'));
    sibling.contentWindow.eval("parent.frames[0].postMessage({ type: 'setOrder', data: [] }, '*')");
  });
  await toggle(picker, 'ALB-AC-RUS-L').click();
  expect(await orders(page)).toEqual([`host: 3 × ${SKU}`, `user: 3 × ${SKU}, 1 × ALB-AC-RUS-L`]);
});

test('the example host believes no message but its own frame’s', async ({ page, site }) => {
  await page.goto(`${site.example}/?order=SO-1042`);
  await expect(page.getByLabel('Last message')).toContainText('pickerReady');
  await page.evaluate(async () => {
    postMessage({ type: 'selectedOrder', data: [] }, '*');
    await new Promise((resolve) => addEventListener('message', resolve));
  });
  await expect(page.getByLabel('Net total')).toHaveText('6,074.00 USD');
});
