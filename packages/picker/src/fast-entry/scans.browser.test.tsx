import { screen, waitFor, within } from '@testing-library/dom';
import { intercept, mendNetwork, startFrom } from '@varia/ui/testing/server.ts';
import { expect } from 'chai';
import {
  button,
  order,
  quantity,
  removePicker,
  renderPicker,
  scan,
  type,
  user,
} from '../testing/render-picker.tsx';

const OAK = '4006381333931';
const expectOrder = (lines) => waitFor(() => expect(order()).to.equal(lines));
const misses = () => screen.findByRole('alert', { name: 'Scans that were not added' });

before(() => startFrom('small'));

describe('a scan', () => {
  beforeEach(renderPicker);
  afterEach(removePicker);

  it('leaves the quantity that was being typed, also of the scanned line', async () => {
    await user.click(quantity('CH-ASH'));
    await type('12');
    await scan(OAK);
    await expectOrder('12 × CH-ASH, 1 × CH-OAK');
    await scan('036000291452');
    await expectOrder('13 × CH-ASH, 1 × CH-OAK');
    expect(quantity('CH-ASH').value).to.equal('13');
  });

  it('leaves an empty quantity empty, also when the barcode could be a quantity', async () => {
    await user.click(quantity('CH-ASH'));
    await scan('LA/77-X');
    await expectOrder('1 × LA-RED');
    await scan('4711');
    await expectOrder('1 × LA-RED, 1 × LA-BLUE');
    expect([quantity('CH-ASH').value, document.activeElement]).to.deep.equal(['', quantity('CH-ASH')]);
  });

  it('presses no button and unticks no line', async () => {
    await user.click(screen.getByRole('checkbox', { name: 'Order CH-ASH' }));
    await scan(OAK);
    await expectOrder('1 × CH-ASH, 1 × CH-OAK');
    for (const name of ['One more of CH-ASH', 'Remove CH-ASH']) {
      button(name).focus();
      await scan('LA/77-X');
    }
    await expectOrder('1 × CH-ASH, 1 × CH-OAK, 2 × LA-RED');
    await user.click(button('Clear'));
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Clear' }).focus();
    await scan(OAK);
    await expectOrder('1 × CH-ASH, 2 × CH-OAK, 2 × LA-RED');
    await user.click(button('Cancel'));
  });

  it('leaves a search as it was', async () => {
    for (const [label, text] of [
      ['Find a variation of Sofa', 'c1'],
      ['Search', 'sofa'],
    ]) {
      await user.click(screen.getByLabelText(label));
      await type(text);
      await scan(OAK);
      await scan('LA/77-X');
      expect(screen.getByLabelText(label).value).to.equal(text);
    }
    await waitFor(() => expect(order().split(', ')).to.have.members(['2 × CH-OAK', '2 × LA-RED']));
  });

  it('finds a UPC-A as an EAN-13, behind a prefix and on a GS1 label', async () => {
    for (const code of ['0036000291452', ']E00036000291452', ']C1010003600029145210LOT1']) await scan(code);
    await expectOrder('3 × CH-ASH');
  });

  it('of a shared barcode offers both variations', async () => {
    await scan('5901234123457');
    await scan('5901234123457');
    await screen.findByText(/scanned 2 times/);
    within(await misses()).getByRole('button', { name: /POT-S/ });
    await user.click(within(await misses()).getByRole('button', { name: /POT-L/ }));
    expect([order(), screen.queryByRole('alert')]).to.deep.equal(['2 × POT-L', null]);
  });

  it('that failed stays listed until it is dismissed or has worked', async () => {
    await scan('99999999');
    await misses();
    intercept('/lookup', async () => new Response('', { status: 500 }));
    await scan(OAK);
    await screen.findByRole('button', { name: 'Try again' });
    mendNetwork();
    await user.click(button('Try again'));
    await expectOrder('1 × CH-OAK');
    expect((await misses()).textContent).to.match(/^99999999 was not added/);
    await user.click(button('Dismiss the scan 99999999'));
    expect(screen.queryByRole('alert')).to.equal(null);
  });
});
