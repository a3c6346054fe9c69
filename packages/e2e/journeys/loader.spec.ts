import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { startBareHost } from './set-up/bare-host.ts';
import { expectEvents, mountPicker, openHost, selection, storedKeys } from './set-up/loader.ts';
import { catchNext, intercept } from './set-up/network.ts';
import { button, inFrame, logIn, quantity, searchField, toggle, tray } from './set-up/steps.ts';

const [A, B] = ['ALB-AC-RUS-STD', 'ALB-AC-RUS-L'];

test('early calls queue and take effect in order, and a plain listener sees no comlink traffic', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const answers = await page.evaluate(async (sku) => {
    await start();
    return Promise.all([
      picker.setSelection([
        { sku, quantity: 2, price: '9' },
        { sku: 'NOPE', quantity: 1 },
      ]),
      picker.search('alba'),
      picker.getSelection(),
      picker.clearSelection(),
      failureOf(picker.setSelection('A')),
    ]);
  }, A);
  const given = {
    lines: [{ sku: A, name: 'Alba armchair, Rust velvet, Standard', price: '9' }],
    unknownLines: [{ line: { sku: 'NOPE' }, reason: 'unknown' }],
  };
  expect(answers).toMatchObject([
    given,
    undefined,
    given,
    { lines: [], unknownLines: [] },
    expect.stringMatching(/^invalid_order/),
  ]);
  await expect(searchField(page.frameLocator('iframe'))).toHaveValue('alba');
  await expectEvents(page, ['ready', `host: 2 × ${A}`, 'host: ']);
  await expect
    .poll(() => page.evaluate(() => messages.map(({ type }) => type)))
    .toEqual(['pickerReady', 'selectedOrder', 'selectedOrder']);
});

test('a reload or a move restores options and selection, posts nothing, and adds no history', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const history = await page.evaluate(() => window.history.length);
  const picker = await mountPicker(page, { selection: [{ sku: A, quantity: 2 }] });
  await page.evaluate(() => window.picker.setOptions({ theme: 'dark', query: 'alba' }));
  await toggle(picker, B).click();
  await expectEvents(page, ['ready', `user: 2 × ${A}, 1 × ${B}`]);

  // The call is made to a frame that is already gone, and is made again to the next.
  const afterMove = await page.evaluate(async () => {
    document.body.appendChild(document.createElement('section')).append(window.picker.frame.parentElement);
    return brief(await window.picker.getSelection());
  });
  expect(afterMove).toBe(`2 × ${A}, 1 × ${B}`);
  await inFrame(page).evaluate(() => location.reload());
  await expectEvents(page, ['ready', `user: ${afterMove}`, 'ready', 'ready']);
  await expect(picker.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(searchField(picker)).toHaveValue('alba');

  await button(picker, 'Cancel').click();
  await button(picker, 'Discard').click();
  await expectEvents(page, ['ready', `user: ${afterMove}`, 'ready', 'ready', `user: 2 × ${A}`, 'cancel']);
  expect(await page.evaluate(() => window.history.length)).toBe(history);
});

test('a draft is kept by context until it is confirmed, and Cancel goes back no further than that', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const picker = await mountPicker(page, { contextId: 7 });
  await toggle(picker, A).click();
  await page.reload();
  await mountPicker(page, { contextId: 7 });
  await expect(button(picker, 'Send to order')).toBeVisible();
  expect(await storedKeys(page)).toEqual(['orderDrafts', expect.stringMatching(/^orderForErp:.+:7$/)]);

  await button(picker, 'Confirm').click();
  await expectEvents(page, ['ready', `user: 1 × ${A}`, `confirm: 1 × ${A}`]);
  expect(await storedKeys(page)).toEqual(['orderDrafts']);
  await quantity(picker, A).fill('5');
  await page.evaluate(() => window.picker.cancel());
  expect(await selection(page)).toBe(`1 × ${A}`);
  expect(await storedKeys(page)).toEqual(['orderDrafts']);
});

test('two pickers on a page never cross, and without a context store no order', async ({ page, site }) => {
  await openHost(page, site);
  await logIn(await mountPicker(page, { sso: false }));
  await page.evaluate(() => (window.first = picker));
  await mountPicker(page, { sso: false });
  await toggle(page.frameLocator('iframe').first(), A).click();
  await page.evaluate((sku) => picker.setSelection([{ sku, quantity: 3 }]), B);
  expect(
    await page.evaluate(async () => [brief(await first.getSelection()), brief(await picker.getSelection())]),
  ).toEqual([`1 × ${A}`, `3 × ${B}`]);
  expect((await page.evaluate(() => events)).toSorted()).toEqual([
    `host: 3 × ${B}`,
    'ready',
    'ready',
    `user: 1 × ${A}`,
  ]);
  expect((await storedKeys(page)).join()).not.toContain('order');
});

test('a call that cannot be answered fails with a code that says why', async ({ page, site }) => {
  await openHost(page, site);
  const picker = await mountPicker(page, { sso: false, timeout: 2500 });
  await expect(button(picker, 'Log in')).toBeVisible();
  expect(
    await page.evaluate((sku) => failureOf(window.picker.setSelection([{ sku, quantity: 4 }])), A),
  ).toMatch(/^login_required/);
  await logIn(picker);
  await expect(quantity(picker, A)).toHaveValue('4');

  await page.evaluate(() => window.picker.logOut());
  await expect(button(picker, 'Log in')).toBeVisible();
  await page.evaluate(() => window.picker.frame.remove());
  expect(await page.evaluate(() => failureOf(window.picker.getSelection()))).toMatch(
    /^timeout: .*in the document/,
  );
  const afterDestroy = await page.evaluate(() => {
    const open = failureOf(window.picker.getSelection());
    window.picker.destroy();
    return Promise.all([open, failureOf(window.picker.search('a'))]);
  });
  expect(afterDestroy).toEqual(Array(2).fill(expect.stringMatching(/^destroyed/)));
});

test('a host that is not listed is told what to add, and where', async ({ page, site }) => {
  const stranger = await startBareHost();
  await openHost(page, site, stranger.origin);
  await mountPicker(page);
  const failure = `origin_not_allowed: This origin is not in VARIA_EMBED_ORIGINS. Add ${stranger.origin} to it.`;
  expect(await page.evaluate(() => failureOf(picker.getSelection()))).toBe(failure);
  await expectEvents(page, [failure]);
  await expect(page.getByRole('alert')).toContainText('VARIA_EMBED_ORIGINS');
  expect(
    await page.evaluate(async (url) => failureOf((await import(`${url}/picker/embed.js`)).open()), site.url),
  ).toBe(failure);
  await expect(page.locator('dialog')).toHaveCount(0);
  stranger.close();
});

test('the frame admits only calls of its listed methods', async ({ page, site }) => {
  await page.goto(`${site.bare}/?${new URLSearchParams({ frame: `${site.url}/picker/?loader=inline` })}`);
  await page.waitForFunction(() => messages.length > 0);
  const answered = await page.evaluate(() => {
    const [calls, toHost] = [new MessageChannel(), new MessageChannel()];
    frames[0].postMessage({ type: 'connect', bootId: messages[0].bootId }, '*', [calls.port2, toHost.port2]);
    calls.port1.postMessage({ id: 'write', type: 'SET', path: ['ping'], value: { type: 'RAW', value: 1 } });
    calls.port1.postMessage({ id: 'unlisted', type: 'APPLY', path: ['toString'], argumentList: [] });
    calls.port1.postMessage({ id: 'release', type: 'RELEASE' });
    calls.port1.postMessage({ id: 'listed', type: 'APPLY', path: ['ping'], argumentList: [] });
    return new Promise((resolve) => {
      calls.port1.addEventListener('message', ({ data }) => resolve(data));
      calls.port1.start();
    });
  });
  expect(answered).toMatchObject({ id: 'listed', type: 'RAW' });
});

test('a modal whose host cannot save says why, keeps its lines, and closes once it can', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const result = page.evaluate(async (url) => {
    const { open } = await import(`${url}/picker/embed.js`);
    const save = (chosen) =>
      events.push(brief(chosen)) > 1 ? null : Promise.reject(new Error('The order is locked'));
    await open({ getToken, save, selection: [{ sku: 'OSL-CH-OAK-STD', quantity: 4 }] });
    return events;
  }, site.url);
  const confirm = button(page.frameLocator('iframe'), 'Confirm');
  await confirm.click();
  await expect(page.getByText('The order is locked')).toBeVisible();
  await confirm.click();
  expect(await result).toEqual(['4 × OSL-CH-OAK-STD', '4 × OSL-CH-OAK-STD']);
});

test('the modal resolves to the selection, or to nothing on Cancel, Close or Escape', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const picker = page.frameLocator('iframe');
  async function outcomeOf(leave) {
    const outcome = page.evaluate(async (url) => {
      const result = await (await import(`${url}/picker/embed.js`)).open({ getToken, contextId: 'SO-1' });
      return result && brief(result);
    }, site.url);
    await expect(tray(picker)).toContainText('No lines yet');
    await toggle(picker, A).click();
    await leave();
    const result = await outcome;
    await expect(page.locator('dialog, iframe')).toHaveCount(0);
    return result;
  }
  expect(await outcomeOf(() => button(picker, 'Confirm').click())).toBe(`1 × ${A}`);
  expect(await outcomeOf(() => button(picker, 'Cancel').click())).toBeUndefined();
  const escape = () => page.keyboard.press('Escape');
  const close = () => button(page, 'Close').click();
  const escapeOnTitle = () => page.getByText('Pick products').click().then(escape);
  for (const leave of [close, escape, escapeOnTitle]) {
    const think = async () => {
      await leave();
      await button(picker, 'Keep picking').click();
      await expect(toggle(picker, A)).toBeChecked();
      await leave();
      await button(picker, 'Discard').click();
    };
    expect(await outcomeOf(think)).toBeUndefined();
  }
});

test('Confirm waits for a scan, stops at a mistyped quantity, and once refused never happens later', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const picker = await mountPicker(page, { query: 'alba' });
  await quantity(picker, A).fill('2,000');
  await button(picker, 'Confirm').click();
  await expect(picker.getByRole('button', { name: '2000' })).toBeVisible();
  await expect(picker.getByText('Nothing was confirmed')).toBeVisible();
  await button(picker, 'Dismiss').click();

  const held = await catchNext(page, '**/lookup');
  await searchField(picker).fill('2004170100018');
  await page.keyboard.press('Enter');
  await button(picker, 'Confirm').click();
  await (await held.route).continue();
  const confirmed = ['ready', 'user: 1 × OSL-CH-OAK-STD', 'confirm: 1 × OSL-CH-OAK-STD'];
  await expectEvents(page, confirmed);

  await site.stop();
  const refusal = await page.evaluate((sku) => {
    window.picker.setSelection([{ sku, quantity: 2 }]).catch(() => null);
    return failureOf(window.picker.confirm());
  }, B);
  expect(refusal).toMatch(/^unreachable/);
  await site.start();
  await expectEvents(page, [...confirmed, `host: 2 × ${B}`]);
});

test('while requests hang, Confirm times out and says so, and Cancel works at once', async ({
  page,
  site,
}) => {
  await openHost(page, site);
  const picker = await mountPicker(page, { timeout: 60_000 });
  await toggle(picker, A).click();
  await intercept(page, '**/lookup', () => undefined);
  await page.evaluate(() => window.picker.scan('2004170100018'));
  await button(picker, 'Confirm').click();
  await expect(button(picker, 'Confirming…')).toBeVisible();
  await expect(picker.getByText('Nothing was confirmed. The scan 2004170100018')).toBeVisible();
  await expect(picker.getByText('did not answer within 10 seconds')).toBeVisible();

  await page.evaluate(() => window.picker.scan('2004170100018'));
  await button(picker, 'Confirm').click();
  await button(picker, 'Cancel').click();
  await button(picker, 'Discard').click();
  const cancelled = ['ready', `user: 1 × ${A}`, 'user: ', 'cancel'];
  await expectEvents(page, cancelled);
  await page.evaluate((sku) => {
    window.picker.setSelection([{ sku, quantity: 2 }]).catch(() => null);
    return window.picker.cancel();
  }, B);
  await expectEvents(page, [...cancelled, 'cancel']);
  await expect(picker.getByText('Waiting for the server')).toBeVisible();
});
