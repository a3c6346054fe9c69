import { waitFor } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectCount,
  expectText,
  nth,
  see,
  the,
  theDialog,
  theField,
} from '@varia/ui/testing/find.ts';
import { holdRequest, loseAnswer } from '@varia/ui/testing/server.ts';
import { choose, click, fill, fillIn, press, select, user } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { addType, ALBA_PAGE, cell, expectColumn, gridRows } from '../../testing/grid.ts';
import { call, goTo, openScreen, reopen, save, saveBar } from '../../testing/shell.ts';

describe('a product’s grid', () => {
  it('reads pasted numbers as an import does, asks about the rest, and Discard ends its search', async () => {
    await openScreen(ALBA_PAGE);
    await click(cell(1, 'Price'));
    await user.paste('1.200 $\n1.200,50 $\n');
    await expectColumn('Price', ['1200', '1200.50']);
    await click(cell(3, 'Price'));
    await user.paste('2.400');
    await press('2400', theDialog('How much is 2.400?'));
    await expectColumn('Price', ['1200', '1200.50', '2400']);

    await press('Change types and values');
    await addType('Legs', ['Round', 'Square']);
    await press('Apply');
    await fill('Find a variation', 'square');
    await press('Discard');
    await expectColumn('Price', ['443.00', '511.00']);
  });

  it('reads dong as whole, as the bulk dialog does, and asks about dollars', async () => {
    await openScreen(ALBA_PAGE);
    await click(cell(1, 'Price'));
    await user.keyboard('1.250{Enter}2.500{Enter}');
    await press('Save');
    await expectText(saveBar, 'Say how much 1.250 is');
    await expectAccessible();
    await press('1250');
    await expectColumn('Price', ['1250', '2500']);
    await save();

    const [{ id, version }] = (await call('GET', '/products/6')).variations;
    await call('PUT', `/variations/${id}`, { version, price: '100', currency: 'VND' });
    await reopen();
    await click(cell(1, 'Price'));
    await user.keyboard('850.000{Enter}');
    await save();
    await expectColumn('Price', ['850000']);

    await goTo('/product/list?q=alba');
    await click(theField('Select this page'));
    await press('Price', the('region', 'Bulk actions'));
    await fill('Change by', '150.000');
    await select('In', 'VND');
    await expectText(theDialog(), '850,000 → 1,000,000 VND');
  });

  it('gets a column for a quantity break', async () => {
    await openScreen(ALBA_PAGE);
    await press('Price column');
    await fillIn({ 'From quantity': '100', 'Fill in with the price ± %': '-5' });
    await press('Add');
    await click(nth(allOf('[role=gridcell]', nth(gridRows, 2)), 4));
    await user.keyboard('{Delete}');
    await save();
    const [first, second] = (await call('GET', '/products/6')).variations;
    expect([first.priceRows, second.priceRows]).to.eql([
      [{ currency: 'USD', minQuantity: 100, price: (first.price * 0.95).toFixed(2) }],
      [],
    ]);
  });

  it('packs several variations at once, and shows their volume, cost and margin', async () => {
    const panel = the('region', 'Packing');
    await openScreen(ALBA_PAGE);
    await click(cell(1, 'SKU'));
    await user.keyboard('{Shift>}{ArrowDown}{/Shift}');
    await press('Edit the packing of 2 rows', panel);
    await fillIn({ 'Length (cm)': '60', 'Width (cm)': '40', 'Height (cm)': '30' });
    await expectAccessible();
    await press('Apply');
    await save();
    await reopen();
    await click(cell(2, 'SKU'));
    await expectText(panel, /0\.072.*Double wall.*1\.255.*Margin/);
  });

  it('keeps what is typed into new rows during a slow save, and does not double them after a lost answer', async () => {
    await openScreen('/product/tag');
    const { id } = await call('POST', '/products', { code: 'ST', name: 'Stool' });
    await goTo(`/product/detail/${id}`);
    await press('Generate variations');
    await addType('Legs', ['Three', 'Four']);
    await press('Apply');
    const release = holdRequest('PUT', `/products/${id}`);
    await press('Save');
    await click(cell(2, 'Price'));
    await user.keyboard('77');
    release();
    await see('Saved');
    await expectColumn('Price', ['', '77']);

    await press('Change types and values');
    await choose('Legs', 'Five');
    await waitFor(the('button', 'Remove Five'));
    await user.keyboard('{Escape}');
    await press('Apply');
    void loseAnswer('PUT', `/products/${id}`);
    await press('Save');
    await press('OK');
    await click(cell(3, 'Price'));
    await user.keyboard('88');
    await save();
    await reopen();
    await expectColumn('Price', ['', '77.00', '88.00']);
    await expectCount(gridRows, 4);
  });
});
