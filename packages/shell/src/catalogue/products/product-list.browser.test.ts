import { waitFor } from '@testing-library/dom';
import {
  all,
  allOf,
  expectAccessible,
  expectCount,
  expectNo,
  expectSoon,
  expectText,
  expectTexts,
  expectValue,
  isDisabled,
  nth,
  the,
  theDialog,
  theField,
  theRow,
} from '@varia/ui/testing/find.ts';
import { choose, click, fill, fillIn, press, select, tick, user } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { call, goTo, openScreen, upsert } from '../../testing/shell.ts';

const rows = allOf('tbody tr', the('table', 'Products'));
const bar = the('region', 'Bulk actions');

describe('the list of products', () => {
  it('keeps search, filters, sort and page in the address, and Back walks through them', async () => {
    await openScreen('/');
    await expectText(nth(rows, 0), /Alba armchair.*ALB-AC.*385.00 – 511.00 USD.*\d\d\.\d\d\.\d{4} \d\d:\d\d/);
    await press('Next page');
    await expectCount(rows, 10);

    await press('Variations');
    await press('Variations');
    await expectSoon(() => location.hash, '#/product/list/search/page/1?sort=variationCount&direction=desc');
    await expectText(nth(rows, 0), 'Avery sofa');
    await tick(the('radio', /^Draft/));
    await expectCount(rows, 2);

    history.back();
    await expectText(nth(rows, 0), 'Avery sofa');
  });

  it('is at its top again on another page', async () => {
    await openScreen('/product/tag');
    await upsert(...Array.from({ length: 40 }, (_, index) => ({ sku: `Z${index}`, name: `Zed ${index}` })));
    await goTo('/product/list');
    await expectCount(rows, 50);
    scrollTo(0, 900);
    expect(scrollY).to.equal(900);
    await press('Next page');
    await expectText(nth(rows, -1), 'Zed 39');
    expect(scrollY).to.equal(0);
  });

  it('has a remembered search follow a merge', async () => {
    await openScreen('/product/list/search/page/1?material=1');
    await waitFor(the('table', 'Products'));
    await goTo('/product/tag');
    await call('POST', '/materials/1/merge', { intoId: 2 });
    await goTo('/product/list');
    await expectSoon(() => location.hash.split('?')[1], 'material=2');
  });

  it('previews, applies and undoes a bulk action on all matches', async () => {
    await openScreen('/');
    await click(theField('Select Alba armchair'));
    await user.keyboard('{Shift>}');
    await click(theField('Select Ansa table lamp'));
    await user.keyboard('{/Shift}');
    await expectText(bar, '3 selected');
    await press('Select all 60', bar);
    await press('Price', bar);
    await fill('Change by', '10');
    await expectText(theField('Preview'), 'prices of 60 products');
    await press('Apply');
    await expectText(nth(rows, 0), '423.50 – 562.10');
    await press('Undo');
    await expectText(nth(rows, 0), '385.00 – 511.00');

    await press('More filters');
    await choose('Supplier', 'halcyon');
    await select('Completeness', 'Lacks: HS code');
    await expectTexts(rows, [/91 %/]);
  });

  it('sets prices from cost after a preview, and shows the margins', async () => {
    await openScreen('/product/list');
    await expectCount(rows, 50);
    await click(theField('Select this page'));
    await press(/^Select all/, bar);
    await press('From cost', bar);
    await fill('Margin (%)', '100');
    await expectText(theDialog(/from cost/), 'Enter less than 100');
    await fillIn({ 'Margin (%)': '45', 'Charge per CBM': '12' });
    await expectText(theDialog(), '15 variations cannot be priced. No packing data: 15.');
    await expectSoon(() => isDisabled(the('button', 'Apply')()), false);
    await expectAccessible();
    await press('Apply');
    await expectText(the('region', 'Last bulk action'), 'Changed');
    await tick(theField('Show costs'));
    await expectText(theRow('Alba'), /Halcyon Upholstery.*45\.0 %/);
    await press('More filters');
    await fill('Margin below (%)', '44.9');
    await expectNo('table');
    await press('Undo');
    await waitFor(theRow('Alba'));
  });

  it('shows the prices that move with one from cost, and opens again with the last run’s settings', async () => {
    await openScreen('/product/list?q=TAY-FB');
    for (const [before, margin] of [
      ['30', '45'],
      ['45', '60'],
      ['60', '50'],
    ]) {
      await tick(theField('Select this page'));
      await press('From cost');
      await expectValue('Margin (%)', before);
      await fill('Margin (%)', margin);
      await expectText(theDialog(), `${margin}.0 % margin`);
      await expectText(nth(all('list', 'Other prices'), 0), /EUR: [\d.]+ → .*EUR from 50: .*USD from 50: /);
      await press('Apply');
      await expectNo('dialog');
    }
  });
});
