import { waitFor } from '@testing-library/dom';
import {
  all,
  allOf,
  expectAccessible,
  expectCount,
  expectError,
  expectNo,
  expectText,
  expectTexts,
  expectValue,
  see,
  the,
  theDialog,
  theField,
  theRow,
  theText,
} from '@varia/ui/testing/find.ts';
import { loseAnswer } from '@varia/ui/testing/server.ts';
import {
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
  user,
} from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import {
  call,
  card,
  CLOTH,
  expectSaved,
  goTo,
  openScreen,
  OSLO,
  reopen,
  save,
  upsert,
} from '../../testing/shell.ts';

const CHAIR = 'MAR-CH-DEN-STD';

/** For the customer of the demo's order. */
async function addOrder(lines, fields) {
  const { customerId } = await call('GET', '/orders/1');
  return call('POST', '/orders', { customerId, lines, ...fields });
}

describe('an order', () => {
  it('has its date typed and shown day first, whatever the browser’s locale', async () => {
    await openScreen('/order/detail/1');
    (await fill('Date', '03/04/2027')).blur();
    await expectError('Date', /^Enter a date such as 25-12-2026$/);
    await fill('Date', '31.2.2027');
    await press('Save');
    await expectError('Date', /^There is no such day$/);
    await fill('Date', '4.3.2027');
    await save();
    await reopen();
    await expectValue('Date', '04-03-2027');
    expect(theField('Date')().parentElement.parentElement.querySelector('[type=date]').value).to.equal(
      '2027-03-04',
    );
  });

  it('loses one line to a double click on Remove, and none to an Enter after it', async () => {
    const removers = all('button', /^Remove /, the('table', 'Lines'));
    await openScreen('/order/detail/1');
    await expectCount(removers, 6);
    for (const [index, left] of [
      [0, 5],
      [-1, 4],
    ]) {
      await user.dblClick(removers().at(index));
      await user.keyboard('{Enter}');
      await waitFor(the('menu'));
      await user.keyboard('{Escape}');
      await expectNo('menu');
      expect(removers()).to.have.length(left);
    }
  });

  it('loses nothing of two people’s edits, and its prices change only when they are updated', async () => {
    await openScreen('/order/detail/1');
    await fill(`Quantity of ${OSLO}`, '130');
    const { version, lines } = await call('GET', '/orders/1');
    await call('PUT', '/orders/1', {
      version,
      notes: 'Theirs',
      lines: [...lines, { sku: CLOTH, quantity: 2.5 }],
    });
    await upsert({ sku: OSLO, price: '200' });
    await press('Save');
    await expectValue(`Quantity of ${CLOTH}`, '2.5');
    await save();
    await reopen();
    await expectValue(`Quantity of ${OSLO}`, '130');
    await expectValue('Notes', 'Theirs');

    await expectValue(`Price of ${OSLO}`, '118.00');
    await press('Update prices');
    await expectText(theDialog(), '118.00 USD → 200.00 USD');
    await press('Update');
    await expectValue(`Price of ${OSLO}`, '200.00');
  });

  it('has a price follow the quantity that wins when two people have changed it', async () => {
    await openScreen('/order/list');
    const { id, version, lines } = await addOrder([{ sku: CHAIR, quantity: 50 }]);
    await goTo(`/order/detail/${id}`);
    await fill(`Quantity of ${CHAIR}`, '400');
    await expectValue(`Price of ${CHAIR}`, '134.32');
    await call('PUT', `/orders/${id}`, { version, lines: [{ ...lines[0], quantity: 60 }] });
    await press('Save');
    await press(/Take theirs/);
    await expectValue(`Price of ${CHAIR}`, '146.00');
  });

  it('lets two editors each keep what they entered, and choose a discount whole', async () => {
    await openScreen('/order/list');
    const order = await addOrder([{ sku: CHAIR, quantity: 4 }], {
      charges: [{ name: 'Freight', amount: '300' }],
    });
    await goTo(`/order/detail/${order.id}`);
    await fillIn({ [`Quantity of ${CHAIR}`]: '400', Discount: '5', 'Amount of charge 1': '350' });
    await call('PUT', `/orders/${order.id}`, {
      version: order.version,
      discount: '200',
      discountKind: 'amount',
      charges: [{ ...order.charges[0], name: 'Sea freight' }],
      lines: [
        { ...order.lines[0], price: '120', priceSource: 'given' },
        { sku: OSLO, quantity: 10 },
      ],
    });
    await press('Save');
    await expectTexts(allOf('li', the('list', 'Changed by both')), [
      /They have “200 USD”, and you have “5 %”/,
    ]);
    await expectTexts(theText(/OSL-CH/, the('list', 'Their changes')), [/Added 10 × Oslo chair/]);
    await press('Take theirs: Discount');
    await save();
    expect(await call('GET', `/orders/${order.id}`)).to.nested.include({
      discount: '200',
      discountKind: 'amount',
      'charges.length': 1,
      'charges[0].name': 'Sea freight',
      'charges[0].amount': '350',
      'lines.length': 2,
      'lines[0].quantity': 400,
      'lines[0].price': '120.00',
      'lines[0].priceSource': 'given',
      'lines[1].quantity': 10,
    });
  });

  it('gets a custom line and an amendment, ships with another, and is invoiced once', async () => {
    const lines = [{ sku: OSLO, quantity: 200 }];
    await openScreen('/order/list');
    const { id } = await addOrder(lines, {
      reference: 'PO 81',
      depositPercent: 30,
      charges: [{ name: 'Freight', amount: '1000' }],
    });
    await addOrder(lines, { reference: 'PO 82' });

    await goTo(`/order/detail/${id}`);
    await press(/^Ship from .* to /);
    await chooseInMenu(`Actions for ${OSLO}`, 'Customise this line…');
    await fillIn({ Name: 'Oslo chair, higher seat', 'Height (cm)': '90' });
    await expectAccessible();
    await press('Packing…');
    await fill('Pieces per carton', '4');
    await press('Apply', theDialog(/^Packing of/));
    await expectText(theDialog(), '4 in');
    await press('Apply');
    await press('Add a free line');
    await fill('Name', 'Spare glides');
    await press('Apply');
    await fill('Price of New line', '0');
    await press('Save');
    await expectText(theDialog(), 'is still in the same carton');
    await press('Save anyway');
    await expectSaved();
    await upload('Attachments', fileOf('PO 81.pdf', '%PDF-1.7 order', 'application/pdf'));
    await expectText(card('History'), 'Attachment: – → PO 81.pdf');
    expect((await downloaded(() => pressTwice('Issue an amendment'))).name).to.equal(
      'OR-00002 amendment 1.pdf',
    );

    await press('Make a packing list');
    await waitFor(theField('Consignee'));
    await fill(/^Quantity of OSL.*-C\d+$/, '192');
    await press('Add from an order');
    await select('Order', /OR-00003/);
    await press('Add');
    await expectNo('dialog');
    await fill('Shipped on', '05-01-2026');
    await save();
    await press('Issue an invoice');
    await expectValue('Freight, OR-00002', '960.00');
    await press(/^All 1,000.00\sUSD$/);
    await expectAccessible();
    await press('Issue');
    await expectText(theDialog('Issue it like this?'), 'lacks');
    void loseAnswer('POST', '/packing-lists/2/invoices');
    await press('Issue anyway');
    await press('OK');
    expect((await downloaded(() => press('Issue'))).name).to.equal('INV-00001.pdf');
    await expectCount(allOf('li', card('Invoices')), 1);

    await fill(`Quantity of ${OSLO}`, '100');
    await press('Save');
    await see(/void INV-00001 first/);
    await press('Discard');
    await follow(/OR-00002/);
    await chooseInMenu('Actions for OR-00002', /Close the remainder/);
    await press('Close the remainder');
    await expectText(theDialog(), 'Deposit: 295.20 USD has not been invoiced');
    await press('Close the remainder');
    await expectText(card('Packing lists'), 'Remainder closed');
    await chooseInMenu('Actions for INV-00001', 'Void…');
    await fill('Reason for voiding', 'Wrong vessel');
    await user.keyboard('{Enter}');
    await expectText(card('Invoices'), 'Wrong vessel');
    await goTo('/order/list');
    await expectText(theRow('OR-00003'), 'Shipped');
  });
});
