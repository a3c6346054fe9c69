import { screen, waitFor } from '@testing-library/dom';
import { startFrom } from '@varia/ui/testing/server.ts';
import { expect } from 'chai';
import {
  button,
  order,
  quantity,
  removePicker,
  renderPicker,
  type,
  user,
} from '../testing/render-picker.tsx';

before(() => startFrom('small'));

describe('a quantity field', () => {
  beforeEach(renderPicker);
  afterEach(removePicker);

  it('keeps what it refused, marked, through Enter, Tab and another search', async () => {
    await user.click(quantity('CH-OAK'));
    await type('7{Tab}');
    await user.tripleClick(quantity('CH-OAK'));
    await type('2.5{Enter}{Tab}');
    await user.click(quantity('LA-RED'));
    await type('1,000{Tab}');
    expect(screen.getAllByRole('alert').map(({ textContent }) => textContent)).to.deep.equal([
      'Enter a whole number: pcs has no decimals',
      '1 or 1000?',
    ]);
    expect([quantity('CH-OAK').value, quantity('CH-OAK').ariaInvalid, order()]).to.deep.equal([
      '2.5',
      'true',
      '7 × CH-OAK',
    ]);

    await type('/sofa{Enter}');
    await waitFor(() => expect(screen.queryByLabelText('Quantity of CH-OAK')).to.equal(null));
    screen.getByText(/“2.5” for CH-OAK, “1,000” for LA-RED/);
    await user.click(button('One more of CH-OAK'));
    screen.getByText(/quantity: “1,000” for LA-RED/);
    await user.click(button('Dismiss'));
    expect(screen.queryByText(/Not taken/)).to.equal(null);
  });

  it('takes 1.200 pieces as 1200, and asks about 2.000 without passing on the 2 that began it', async () => {
    await user.click(quantity('CH-OAK'));
    await type('1.200{Tab}');
    await user.click(quantity('LA-RED'));
    await type('2.000{Enter}');
    expect(order()).to.equal('1200 × CH-OAK');
    await user.click(button('2000'));
    expect([order(), quantity('LA-RED').value, screen.queryByRole('alert')]).to.deep.equal([
      '1200 × CH-OAK, 2000 × LA-RED',
      '2000',
      null,
    ]);
  });

  it('goes back on Escape', async () => {
    await user.click(quantity('CH-OAK'));
    await type('2.5{Escape}');
    expect([quantity('CH-OAK').value, order(), screen.queryByRole('alert')]).to.deep.equal(['', '', null]);
  });

  it('keeps its line when a slash follows, which goes to the search', async () => {
    await user.click(quantity('CH-OAK'));
    await type('12/');
    expect([order(), document.activeElement]).to.deep.equal(['12 × CH-OAK', screen.getByLabelText('Search')]);
  });
});
