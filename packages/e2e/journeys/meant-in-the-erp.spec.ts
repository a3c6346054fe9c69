import { expect } from '@playwright/test';
import { test } from './set-up/fixtures.ts';
import { holdRequest, intercept } from './set-up/network.ts';
import { PASSWORD } from '../../tooling/scripts/test-data.mjs';
import { button, dialog, field, logIn, quantity, scan, searchField, toggle, tray } from './set-up/steps.ts';

const CHAIR = 'MAR-CH-DEN-STD';
const CLOTH = 'TAY-FB-OAT';
const lines = (page) => page.getByRole('table', { name: 'Order lines' }).locator('tbody tr');
const notice = (page) => page.locator('#notice');
const requests = (page) => dialog(page, 'What this order would send');

async function sent(page) {
  const { items } = JSON.parse(
    await page.getByLabel('ERPNext request').filter({ visible: true }).innerText(),
  );
  return items.map(({ qty, description, rate }) => `${qty} ${description.split(' ')[0]} at ${rate}`);
}

async function openPicker(page, mode) {
  if (mode === 'modal') await button(page, 'Pick products…').click();
  const picker = page.frameLocator(mode === 'modal' ? 'dialog iframe' : 'iframe');
  await expect(searchField(picker).or(picker.getByLabel('Username'))).toBeVisible();
  if (await picker.getByLabel('Username').isVisible()) await logIn(picker);
  return picker;
}

async function typeQuantity(picker, sku, text) {
  await searchField(picker).fill(sku);
  await expect(picker.getByRole('article').getByRole('checkbox')).toHaveCount(1);
  await expect(toggle(picker, sku)).toBeVisible();
  await quantity(picker, sku).click();
  await quantity(picker, sku).pressSequentially(text);
}

async function changeVariation(site, sku, fields) {
  const call = async (method, path, body, token) =>
    (
      await fetch(`${site.url}/api${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      })
    ).json();
  const { jwtToken } = await call('POST', '/login', { username: 'admin', password: PASSWORD });
  const [{ id, version }] = (await call('GET', `/variations?sku=${sku}`, undefined, jwtToken)).items;
  expect(await call('PUT', `/variations/${id}`, { version, ...fields }, jwtToken)).toMatchObject({ sku });
}

for (const mode of ['frame', 'inline', 'modal'])
  test(`${mode}: breaks, metres and thousands come out right through reloads and edits on both sides`, async ({
    page,
    site,
  }) => {
    page.on('dialog', (question) => void question.accept());
    await page.goto(`${site.example}/?mode=${mode}`);
    let picker = await openPicker(page, mode);
    await typeQuantity(picker, CLOTH, '37,5');
    await typeQuantity(picker, CHAIR, '2.000');
    const confirming = mode === 'modal' ? picker : page;
    await button(confirming, 'Confirm').click();
    await expect(
      confirming.getByRole('alert').filter({ hasText: `“2.000”, the quantity of ${CHAIR}` }),
    ).toBeVisible();
    await button(picker, '2000').click();
    await button(confirming, 'Confirm').click();
    expect(await sent(page)).toEqual([`37.5 ${CLOTH} at 24`, `2000 ${CHAIR} at 134.32`]);

    await page.reload();
    await field(page, `Quantity ${CHAIR}`).fill('4');
    await field(page, `Quantity ${CLOTH}`).fill('62,5');
    await button(page, 'Save').click();
    await expect(page.locator('#state')).toHaveText('Saved');
    await expect(lines(page)).toHaveText([/21.60.*1,350.00/, /146.00.*584.00/]);

    await page.reload();
    picker = await openPicker(page, mode);
    await field(picker, `Line quantity, ${CHAIR}`).fill('1.200');
    await field(picker, `Line quantity, ${CLOTH}`).fill('12.25');
    await button(mode === 'modal' ? picker : page, 'Confirm').click();
    expect(await sent(page)).toEqual([`12.25 ${CLOTH} at 24`, `1200 ${CHAIR} at 134.32`]);
    await button(requests(page), 'Done').click();

    // The catalogue changes while the order is open.
    await changeVariation(site, CLOTH, { price: '25' });
    await button(page, 'Confirm').dblclick();
    await expect(notice(page)).toContainText(/not confirmed.*TAY-FB-OAT/);
    await expect(lines(page).first()).toContainText('25.00');
    await changeVariation(site, CHAIR, { status: 'archived' });
    await button(page, 'Confirm').click();
    await expect(notice(page)).toContainText(/not confirmed.*MAR-CH-DEN-STD/);
    await button(page, `Remove ${CHAIR}`).click();
    await button(page, 'Confirm').click();
    expect(await sent(page)).toEqual([`12.25 ${CLOTH} at 25`]);
  });

test('the host saves nothing past unfinished input, and late results take no digit from a quantity', async ({
  page,
  site,
}) => {
  await page.goto(site.example);
  const picker = await openPicker(page, 'frame');
  await typeQuantity(picker, CHAIR, '2.5');
  await expect(picker.getByRole('alert')).toContainText('whole number');
  await button(page, 'Save').click();
  await expect(notice(page)).toContainText('not saved. Correct or dismiss “2.5”');
  await button(picker, 'Dismiss').click();

  const release = await holdRequest(page, 'GET', '/variation-lists?*');
  const asked = page.waitForRequest(/variation-lists\?.*oslo/);
  await searchField(picker).fill('oslo');
  await asked;
  await quantity(picker, CHAIR).click();
  await page.keyboard.type('12');
  const answered = page.waitForResponse(/variation-lists\?.*oslo/);
  release();
  await (await answered).finished();
  await expect(field(page, `Quantity ${CHAIR}`)).toHaveValue('12');
  await page.keyboard.type('0');
  await expect(field(page, `Quantity ${CHAIR}`)).toHaveValue('120');
  await page.keyboard.press('Enter');
  await expect(picker.getByRole('heading', { name: 'Oslo chair' })).toBeVisible();

  await searchField(picker).fill(CHAIR);
  // Each key comes about when the one before it is passed on.
  for (const delay of [90, 100, 110]) {
    await quantity(picker, CHAIR).selectText();
    await page.keyboard.type(`125${delay}`, { delay });
    await expect(field(page, `Quantity ${CHAIR}`)).toHaveValue(`125${delay}`);
    await page.keyboard.press('Enter');
  }
});

test('on a phone a tick moves nothing, and Cancel asks before it empties the order', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${site.example}/?mode=inline`);
  const picker = await openPicker(page, 'inline');
  await searchField(picker).fill('MAR-CH');
  await expect(picker.getByRole('article')).toHaveCount(1);
  await page.locator('iframe').evaluate((frame) => frame.scrollIntoView());
  const boxes = await picker.getByRole('article').getByRole('checkbox').all();
  const places = () => Promise.all(boxes.map(async (box) => Math.round((await box.boundingBox()).y)));
  const before = await places();
  for (const [index, box] of boxes.slice(0, 3).entries()) {
    await box.click();
    await expect(lines(page)).toHaveCount(index + 1);
    await expect
      .poll(async () => (await places()).every((y, row) => Math.abs(y - before[row]) <= 1))
      .toBe(true);
  }

  await button(picker, 'Cancel').click();
  await button(picker, 'Keep picking').click();
  await expect(lines(page)).toHaveCount(3);
  await button(picker, 'Cancel').click();
  await button(picker, 'Discard').click();
  await expect(lines(page)).toHaveCount(0);
});

test('the host tells a quick quantity from a scan, whether that stalls or ends in Tab', async ({
  page,
  site,
}) => {
  await page.goto(`${site.example}/?mode=inline`);
  const picker = await openPicker(page, 'inline');
  const barcode = '4006381333931';
  await changeVariation(site, CHAIR, { barcode });
  await typeQuantity(picker, CLOTH, '5');
  const metres = field(page, `Quantity ${CLOTH}`);
  const session = await page.context().newCDPSession(page);
  let now = Date.now() / 1000;
  /** Each text is typed at a scanner's pace, with a stall between two. */
  async function press(texts, end) {
    await metres.selectText();
    for (const text of texts) {
      now += 0.4;
      for (const key of text)
        await session.send('Input.dispatchKeyEvent', {
          type: 'keyDown',
          key,
          text: key,
          timestamp: (now += 0.005),
        });
    }
    const last = end === 'Enter' ? { text: '\r', windowsVirtualKeyCode: 13 } : { windowsVirtualKeyCode: 9 };
    await session.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: end,
      ...last,
      timestamp: (now += 0.005),
    });
  }

  await press(['37.5'], 'Enter');
  await expect(field(picker, `Line quantity, ${CLOTH}`)).toHaveValue('37.5');
  await press([barcode.slice(0, 6), barcode.slice(6)], 'Enter');
  await expect(field(page, `Quantity ${CHAIR}`)).toHaveValue('1');
  await press([barcode], 'Tab');
  await expect(field(page, `Quantity ${CHAIR}`)).toHaveValue('2');
  await changeVariation(site, CHAIR, { barcode: '12345678901' });
  await press(['12', '345678901'], 'Enter');
  await expect(field(page, `Quantity ${CHAIR}`)).toHaveValue('3');
  await expect(metres).toHaveValue('37.5');
  await expect(tray(picker).getByRole('listitem')).toHaveCount(2);
  await expect(toggle(picker, CLOTH)).toBeChecked();
});

test('the bare frame’s Confirm stops at a scan that fails while it waits', async ({ page, site }) => {
  await page.goto(`${site.example}/?mode=frame`);
  const picker = await openPicker(page, 'frame');
  await typeQuantity(picker, CHAIR, '4');
  const release = await holdRequest(page, 'POST', '/variation-lists/lookup');
  const asked = page.waitForRequest('**/variation-lists/lookup');
  await searchField(picker).click();
  await scan(page, '99999999');
  await asked;
  await button(page, 'Confirm').click();
  await expect(notice(page)).toContainText('checking the lines');
  release();
  await expect(notice(page)).toContainText('The order was not confirmed. The scan 99999999 was not added.');
});

test('beside the modal, Save asks for the prices again after they could not be had', async ({
  page,
  site,
}) => {
  await page.clock.install();
  await page.goto(`${site.example}/?order=SO-1042&mode=modal`);
  const picker = await openPicker(page, 'modal');
  await typeQuantity(picker, CHAIR, '400');
  await button(picker, 'Confirm').click();
  await expect(requests(page)).toBeVisible();
  await page.keyboard.press('Escape');
  let isDown = true;
  await intercept(page, '**/variation-lists/lookup', (route) => (isDown ? route.abort() : route.continue()));
  const failed = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/lookup'));
  await field(page, `Quantity ${CHAIR}`).fill('4');
  await page.keyboard.press('Enter');
  await failed;
  await page.clock.fastForward(20_000);
  await expect(notice(page)).toContainText('could not be checked');
  isDown = false;
  await button(page, 'Save').click();
  await expect(page.locator('#state')).toHaveText('Saved');
  await expect(lines(page).filter({ hasText: CHAIR })).toContainText('146.00');
});
