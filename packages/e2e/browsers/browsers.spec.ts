import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { root } from '../../tooling/scripts/project.mjs';
import { PASSWORD, prepareTestData } from '../../tooling/scripts/test-data.mjs';
import { openSite } from '../journeys/set-up/site.ts';
import { browsers, ENTER, stepsIn, TAB } from './drivers.ts';
import sharp from 'sharp';

const CHAIR = 'OSL-CH-OAK-STD';
const results = join(root, '.test-results/browsers');
mkdirSync(results, { recursive: true });
await prepareTestData();

for (const [name, start] of Object.entries(browsers))
  describe(name, () => {
    let site, browser, user;
    const look = async (what) =>
      writeFileSync(join(results, `${name} ${what}.png`), await browser.driver.takeScreenshot(), 'base64');

    /** Any uncaught error fails it, and its last screen is kept. */
    const journey = (title, steps) =>
      void test(title, async () => {
        await steps().finally(() => user.leaveFrame().then(() => look(title)));
        assert.deepEqual(await user.faults(), []);
      });

    async function logIn() {
      await user.type('Username', 'admin');
      await user.type('Password', PASSWORD, ENTER);
    }
    const showsPictures = (selector) =>
      user.until(`No picture at ${selector}.`, () =>
        browser.driver.executeScript((each) => document.querySelector(each)?.naturalWidth > 0, selector),
      );

    before(async () => {
      site = await openSite(true);
      browser = await start();
      user = stepsIn(browser.driver);
      await browser.driver.manage().window().setRect({ width: 1440, height: 1000 });
      console.log(name, (await browser.driver.getCapabilities()).getBrowserVersion());
    });
    after(() => Promise.all([browser?.close(), site?.close()]));

    journey('an embedded order', async () => {
      await user.open(`${site.example}/?order=SO-1042`);
      await user.enterFrame();
      await logIn();
      await user.type('Search', 'OSL-CH-WAL-L');
      await user.type('Quantity of OSL-CH-WAL-L', '12', TAB);
      await showsPictures('article img');
      await user.leaveFrame();
      await user.see(/1,992\.00/);
      await look('bare frame');
      await user.click('Save');
      await user.click('Loader with single sign-on');
      await user.see(/Freight to port/);
      await user.enterFrame();
      await user.type('Search', 'ALB-AC-RUS-STD');
      await user.type('Quantity of ALB-AC-RUS-STD', '2', TAB);
      await user.click('Confirm');
      await user.leaveFrame();
      await user.see(/What this order would send[^]*OSL-CH-WAL-L[^]*ALB-AC-RUS-STD/);
    });

    journey('a product with pictures', async () => {
      const picture = join(results, 'front.png');
      await sharp({ create: { width: 400, height: 300, channels: 3, background: 'teal' } }).toFile(picture);
      await user.open(`${site.url}/`);
      await logIn();
      await user.click('New product');
      await user.type('Name', 'Teak stool');
      await user.type('Code', 'TEAK');
      await user.upload('Image files', picture);
      await showsPictures('main img');
      await user.click('Save');
      await user.see(/History[^]*create/);
      await look('product');
      await user.open(`${site.url}/#/?q=teak+stool&status=all`);
      await user.see(/Teak stool/);
      await showsPictures('main tbody img');
    });

    journey('from an order to its invoice', async () => {
      await user.open(`${site.url}/#/order/list`);
      await user.click('New order');
      await user.type('Customer', 'harbour');
      await user.click('Harbour Street Hotel.*');
      await user.click('Add lines');
      await user.type('Search', CHAIR);
      await user.type(`Quantity of ${CHAIR}`, '48', TAB);
      await look('order picker');
      await user.click('Back to the order');
      await user.click('Save');
      await user.click('Issue the quote');
      await user.click('Confirm');
      await look('order');
      await user.click('Make a packing list');
      await user.click('Save');
      await user.click('Issue an invoice');
      await look('invoice');
      await user.click('Issue.*');
      await user.see(/INV-\d+/);
    });

    journey('a buyer’s link', async () => {
      await user.open(`${site.url}/#/offer/detail/new`);
      await user.click('.*Harbour.*');
      await user.click('Make the links');
      const url = await user.until('No link.', () =>
        browser.driver.executeScript(
          () => [...document.querySelectorAll('input')].find(({ value }) => value.includes('/buyer/'))?.value,
        ),
      );
      await user.open(url);
      await browser.driver.manage().window().setRect({ width: 500, height: 900 });
      await user.type('Search', CHAIR);
      await user.type(`Quantity of ${CHAIR}`, '40', ENTER);
      await showsPictures('article img');
      await user.see(/Fits in 1 × 20GP/);
      await look('range');
      await user.click('Review and send');
      await user.type('Your name', 'Buyer');
      await user.click('Send the order');
      await user.see(/Thank you\. We have OR-/);
    });
  });
