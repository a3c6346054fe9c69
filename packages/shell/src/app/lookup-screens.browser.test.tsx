import { waitFor } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectError,
  expectFocus,
  expectTexts,
  expectValue,
  the,
  theField,
  theText,
} from '@varia/ui/testing/find.ts';
import { choose, chooseInMenu, click, fill, fillIn, press, user } from '@varia/ui/testing/steps.ts';
import { navigate } from '../platform/navigation/location.ts';
import { openScreen, save } from '../testing/shell.ts';

const rows = allOf('main tbody tr');

async function expectNameRefused(error) {
  await expectError('Name', error);
  await expectFocus(theField('Name'));
}

/** What every lookup's screen must do. `codes` and `others` are for those that need more than a name. */
function testScreen(path, noun, codes, others = {}) {
  it(`${path}: add, refuse a duplicate, edit, merge, archive and delete`, async () => {
    async function startAdding(name, code) {
      await press(`New ${noun}`);
      await fill('Name', name);
      if (code) await fill('Code', code);
      await fillIn(others);
    }
    async function saveAndReturn() {
      await save();
      navigate(`${path}?q=zz`);
    }
    await openScreen(path, 'empty');
    await startAdding('Zz one', codes?.[0]);
    await expectAccessible();
    await saveAndReturn();

    await startAdding(' ', codes?.[1]);
    await press('Save');
    await expectNameRefused(/^Field is required$/);
    await fill('Name', 'ZZ  ONE');
    await user.keyboard('{Control>}{Enter}{/Control}');
    await expectNameRefused(/“Zz one” has this name already/);
    await fill('Name', 'Zz 2');
    await saveAndReturn();

    await click(theText('Zz 2', the('table')));
    await fill('Name', 'Zz two');
    await saveAndReturn();
    await expectTexts(rows, [/Zz one/, /Zz two/]);
    await expectAccessible();

    await chooseInMenu('Actions for Zz two', /Merge into/);
    await choose('Merge into', 'zz');
    await press('Merge');
    await expectTexts(rows, [/Zz one/]);
    await chooseInMenu('Actions for Zz one', 'Archive');
    await waitFor(theText('No matches'));
    await click(the('radio', 'Archived'));
    await chooseInMenu('Actions for Zz one', 'Delete');
    await press('Delete');
    await waitFor(theText('No matches'));
  });
}

describe('in an empty installation', () => {
  it('gives a new currency the decimals of its code, whichever field is filled first, and asks about a pasted 1.200', async () => {
    await openScreen('/price/currency', 'empty');
    await press('New currency');
    await fill('Name', 'Dong');
    await fill('Code', 'vnd');
    await expectValue('Decimal places', '0');
    await fill('Decimal places', '1');
    await fill('Code', 'KWD');
    await expectValue('Decimal places', '1');
    await click(theField('Rate'));
    await user.paste('1.200');
    await press('1200');
    await expectValue('Rate', '1200');
  });

  testScreen('/product/material', 'material');
  testScreen('/product/tag', 'tag');
  testScreen('/product/unit', 'unit');
  testScreen('/product/source', 'source');
  testScreen('/product-segment', 'segment');
  testScreen('/supplier', 'supplier');
  testScreen('/language', 'language', ['de', 'fr']);
  testScreen('/price/currency', 'currency', ['EUR', 'GBP'], { Rate: '2' });
  testScreen('/customer', 'customer', ['A', 'B']);
  testScreen('/variation-type', 'variation type');
  testScreen('/product/category', 'category');
  testScreen('/admin/product/template', 'template');
  testScreen('/packing/carton-type', 'carton type', null, { 'Price per m²': '0,80' });
  testScreen('/packing/partial-cost/list', 'partial cost', null, { Rate: '2' });
  testScreen('/packing/style', 'packing style');
  testScreen('/packing/container-type', 'container type', null, {
    'Inside length (mm)': '2800',
    'Inside width (mm)': '2350',
    'Inside height (mm)': '2390',
    'Door width (mm)': '2340',
    'Door height (mm)': '2270',
    'Payload (kg)': '9000',
    'Loadable (CBM)': '13',
  });
});
