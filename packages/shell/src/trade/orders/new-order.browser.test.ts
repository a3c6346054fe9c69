import { waitFor } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectSoon,
  expectText,
  expectTexts,
  expectValue,
  isTicked,
  the,
  theDialog,
  theField,
  theRow,
} from '@varia/ui/testing/find.ts';
import { loseAnswer } from '@varia/ui/testing/server.ts';
import {
  choose,
  chooseInMenu,
  downloaded,
  fileOf,
  fill,
  fillIn,
  follow,
  press,
  pressTwice,
  select,
  upload,
} from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import {
  ALBA,
  call,
  card,
  goTo,
  heading,
  openScreen,
  OSLO,
  pick,
  save,
  toggle,
  tray,
  upsert,
  VARIATIONS,
} from '../../testing/shell.ts';

async function saveTickedForLinden() {
  await press('Save for a customer', tray);
  await choose('Customer', 'linden');
}

describe('a new order', () => {
  it('is saved at a customer’s prices, downloaded, reordered at today’s, and packed', async () => {
    await openScreen(VARIATIONS);
    await pick(OSLO);
    await chooseInMenu('Copy the list', 'Copy into the packing list');
    await expectSoon(() => isTicked(toggle(OSLO, 'Packing list')()), true);
    await saveTickedForLinden();
    await fill('Customer’s reference', 'PO 9');
    await press('Save the order');
    await heading(/OR-00002/);
    await expectAccessible();
    const { name, text } = await downloaded(() => chooseInMenu('Download', /CSV/));
    expect(name).to.equal('OR-00002.csv');
    expect(text).to.include(`${OSLO},10001,`);

    await upsert({ sku: OSLO, price: '200' });
    await chooseInMenu('Actions for OR-00002', /Reorder/);
    await expectText(theDialog(), `${OSLO} 86.23 GBP → 146.15 GBP`);
    await press('Save the order');
    await heading(/OR-00003/);

    await goTo('/order/detail/2');
    await heading(/OR-00002/);
    expect(theField('Valid until')().value).to.match(/^\d\d-\d\d-\d{4}$/);
    await chooseInMenu('Actions for OR-00002', /Confirm/);
    await expectText(theDialog(), 'is less than its minimum order');
    await press('Confirm anyway');
    await press('Make a packing list');
    await waitFor(() => expect(theField('Consignee')().value).to.match(/^Linden Row/));
    await expectValue(`Buyer’s order of ${OSLO}`, 'PO 9');
  });

  it('is made once though its answer was lost, on the user’s day, and its lines are unticked', async () => {
    await openScreen(VARIATIONS);
    await pick(OSLO);
    await saveTickedForLinden();
    const sent = loseAnswer('POST', '/orders');
    await press('Save the order');
    expect(JSON.parse(await sent).date).to.equal(new Date().toLocaleDateString('sv'));
    await press('OK');
    await press('Save the order');
    await heading(/OR-00002/);
    expect((await call('GET', '/orders')).total).to.equal(2);
    history.back();
    await expectSoon(() => isTicked(toggle(OSLO)()), false);
  });

  it('is made from a buyer’s file, as a quote that the list finds', async () => {
    await openScreen('/order/list');
    await press('New order');
    await choose('Customer', 'linden');
    await upload('Upload their file: file', fileOf('order.csv', `SKU,Wanted,Price\n${OSLO},4,80\nNOPE,1,2`));
    await press('Wanted');
    await expectText(
      theDialog('The order of Linden Row Interiors'),
      /Row 3: NOPE: There is no such SKU.*The file has 80.00 GBP, and our price is 86.23 GBP/,
    );
    await expectAccessible();
    await pressTwice('Make the quote');
    await follow('Back to orders');
    await select('Stage', 'Quote');
    await expectTexts(allOf('main tr'), [/Number/, /OR-00002.*Linden/]);
    await expectAccessible();
  });

  it('is picked at the customer’s prices, revised, confirmed and shipped in two', async () => {
    const line = theRow(OSLO, the('table', 'Lines'));
    await openScreen(VARIATIONS);
    await pick(ALBA);
    await follow('Orders');
    await press('New order');
    await choose('Customer', 'harbour');
    await press('Add lines');

    await expectText(tray, 'No lines yet');
    await press('Paste lines');
    await fill('Lines', 'H-111\t121');
    await press('Add lines');
    await expectText(tray, OSLO);
    history.back();
    await press('Cancel', theDialog());
    await press('Back to the order');
    await expectText(line, /their no. H-111.*Last paid 118.00 USD/);

    await fill(`Price of ${OSLO}`, '100');
    await expectText(line, /Catalogue: 118.00.*12,100.00 USD/);
    await fill('Discount', '1');
    await press('Add a charge, such as freight');
    await fillIn({ 'Charge 1': 'Freight', 'Amount of charge 1': '500' });
    await expectText(card('Total'), '12,479.00 USD');
    await expectAccessible();
    await save();

    expect((await downloaded(() => pressTwice('Issue the quote'))).name).to.equal('OR-00002 revision 1.pdf');
    await fill(`Quantity of ${OSLO}`, '120');
    await save();
    await expectText(card('Changed since it was last issued'), '121 pcs → 120 pcs');
    await chooseInMenu('Actions for OR-00002', /Confirm/);

    await press('Make a packing list');
    await waitFor(theField('Consignee'));
    await fill(`Quantity of ${OSLO}`, '60');
    await save();
    await follow(/Open the order/);
    await expectText(line, /60 packed.*60 remaining/);
    await fill(`Quantity of ${OSLO}`, '50');
    await press('Save');
    await expectText(theDialog(), `${OSLO}: 60 packed, and 50 ordered in OR-00002.`);
    await press('Cancel');
    await press('Discard');
    await chooseInMenu('Actions for OR-00002', /Delete/);
    await press('Delete');
    await expectText(theDialog(), 'Papers have been issued for OR-00002');
    await press('Cancel');

    await repack(OSLO, 4);
    await press('Pack the rest');
    await expectValue(`Quantity of ${OSLO}`, '60');
    await fill(`Quantity of ${OSLO}`, '64');
    await press('Save');
    await expectText(theDialog(), /124 packed, and 120 ordered.*ordered as 2 in .* now packed as 4 in/);
    await press('Save anyway');
    await heading(/PL-00003/);
    expect((await downloaded(() => chooseInMenu('Download', /Commercial invoice, PDF/))).name).to.equal(
      'PL-00003 invoice.pdf',
    );

    await follow('Variations');
    await expectTexts(allOf('li', tray), [new RegExp(ALBA)]);
  });
});

async function repack(sku, piecesPerCarton) {
  const { packing } = (await call('GET', '/products/1')).variations.find(
    (variation) => variation.sku === sku,
  );
  await upsert({ sku, packing: { ...packing, piecesPerCarton } });
}
