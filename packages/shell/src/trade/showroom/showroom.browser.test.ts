import { waitFor } from '@testing-library/dom';
import {
  all,
  expectAccessible,
  expectFocus,
  expectText,
  expectTexts,
  nth,
  see,
  textOf,
  the,
  theDialog,
  theField,
} from '@varia/ui/testing/find.ts';
import { choose, click, fill, follow, tick, user } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { call, goTo, openScreen, toggle, tray } from '../../testing/shell.ts';

const tile = the('link', /Alba armchair/);

const openPalette = () => user.keyboard('{Control>}k{/Control}');

async function goByPalette(text) {
  await openPalette();
  await fill('What to go to', text);
  await user.keyboard('{Enter}');
}

describe('the showroom', () => {
  it('has a chosen customer’s prices and range, and its quantities reach their list', async () => {
    await openScreen('/ui/product/image?q=alba');
    await expectText(tile, 'USD');
    await choose('Ticking for', 'linden');
    await expectText(tile, 'GBP');
    await click(tile);
    const [price] = /^[\d,.]+ GBP/.exec(textOf(await waitFor(theField('Price'))));
    await fill(/^Quantity of/, '1');
    await user.keyboard('{Enter}');
    await follow('Variations');
    await expectText(tray, price);

    const { version } = await call('GET', '/products/6');
    const [{ id: exclusiveCustomerId }] = (await call('GET', '/customers?q=harbour')).items;
    await call('PUT', '/products/6', { version, isExclusive: true, exclusiveCustomerId });
    await goTo('/ui/product/image?q=alba armchair');
    await see('0 products');
  });

  it('leads to a page whose swatches switch the variation, and Ctrl+K finds the rest', async () => {
    await openScreen('/ui/product/image?q=alba');
    await click(tile);
    await tick(the('radio', 'Large'));
    await tick(the('radio', 'Moss wool'));
    await expectTexts(theField('Price'), ['471.00 USD']);
    expect(document.querySelector('main img').src).to.match(/large.*moss/);
    await click(toggle('ALB-AC-MOS-L', 'Packing list'));
    expect(textOf(the('main')())).not.to.match(/Halcyon|cost/i);
    await expectAccessible();

    await goByPalette('sample prod');
    await click(toggle('SAMPLE-SEA-S'));
    expect([JSON.parse(localStorage.pakd).length, localStorage.orderForErp]).to.eql([1, undefined]);
    await goByPalette('osl-ch-ash-l');
    await expectFocus(theField('SKU of Ash · Large'));

    await openPalette();
    await waitFor(nth(all('option', undefined, theDialog()), 0));
    await fill('What to go to', '---');
    await see('Nothing has that name.');
  });
});
