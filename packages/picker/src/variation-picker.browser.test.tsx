import { screen, waitFor } from '@testing-library/dom';
import { intercept, mendNetwork, startFrom } from '@varia/ui/testing/server.ts';
import { expect } from 'chai';
import { button, removePicker, renderPicker, user } from './testing/render-picker.tsx';

before(() => startFrom('small'));

describe('the picker', () => {
  afterEach(removePicker);

  it('says that the bundles could not be loaded, and tries again', async () => {
    intercept('/bundle-options', async () => new Response('', { status: 500 }));
    await renderPicker();
    await screen.findByText(/The bundles could not be loaded/);
    mendNetwork();
    await user.click(button('Retry'));
    await waitFor(() => expect(screen.queryByText(/could not be loaded/)).to.equal(null));
  });

  it('stores every line with its id, its product and all three flags', async () => {
    await renderPicker();
    const stored = (key) => JSON.parse(localStorage[key])[0];
    for (const list of ['Packing list', 'Order'])
      await user.click(screen.getByRole('checkbox', { name: `${list} CH-OAK` }));
    for (const key of ['pakd', 'orderForErp']) {
      expect(stored(key)).to.include({ isInOrder: true, isInPakd: true, isInBundle: false });
      expect([typeof stored(key).id, stored(key).product.name]).to.deep.equal(['string', 'Chair']);
    }
    await user.click(button('Remove CH-OAK'));
    expect(stored('pakd').isInOrder).to.equal(false);
  });
});
