import { screen, waitFor } from '@testing-library/dom';
import { store } from '@varia/ui/app/store.ts';
import { sessionAtom } from '@varia/ui/session/session-state.ts';
import { intercept, startFrom } from '@varia/ui/testing/server.ts';
import { expect } from 'chai';
import {
  button,
  logInAsAdmin,
  order,
  removePicker,
  renderPicker,
  scan,
  type,
  user,
} from '../testing/render-picker.tsx';

async function paste(text) {
  await user.click(button('Paste lines'));
  await user.click(screen.getByLabelText('Lines'));
  await user.paste(text);
}

before(() => startFrom('small'));

describe('"Paste lines"', () => {
  beforeEach(renderPicker);
  afterEach(removePicker);

  it('adds what is plain, and asks about the rest', async () => {
    await paste('SKU, Quantity\nCH-OAK, 12\nLA-RED, 2,000');
    await user.click(button('Add lines'));
    await user.click(await screen.findByRole('button', { name: '2000' }));
    await waitFor(() => expect(order()).to.equal('12 × CH-OAK, 2000 × LA-RED'));
  });

  it('adds nothing after Cancel, though the answer still comes', async () => {
    const answered = new Promise((resolve) => {
      intercept('/lookup', async (call) => {
        const answer = Response.json(await (await call()).json());
        await new Promise((release) => resolve(release));
        return answer;
      });
    });
    await paste('CH-OAK\t5');
    await user.click(button('Add lines'));
    const release = await answered;
    await user.click(button('Cancel'));
    intercept('/lookup', (call) => call());
    release();
    await scan('036000291452');
    await waitFor(() => expect(order()).to.equal('1 × CH-ASH'));
  });

  it('keeps its text through Escape, and through a login that has expired', async () => {
    await paste('CH-OAK\t5\nNOPE\t2');
    await type('{Escape}');
    await user.click(button('Paste lines'));
    await fetch('/api/logout', {
      method: 'POST',
      headers: { authorization: `Bearer ${store.get(sessionAtom).jwt}` },
    });
    await user.click(button('Add lines'));
    await screen.findByText('Logged out');
    await logInAsAdmin();
    await screen.findByText('Nothing was added. Your session had ended. Try again.');
    await user.click(button('Add lines'));
    await screen.findByRole('list', { name: 'Not added' });
    expect([order(), screen.getByLabelText('Lines').value]).to.deep.equal(['5 × CH-OAK', 'NOPE\t2']);
  });

  it('refuses a row that would pass the greatest quantity, rather than cut it short', async () => {
    await paste('CH-OAK\t999999\nCH-OAK\t2');
    await user.click(button('Add lines'));
    expect((await screen.findByRole('list', { name: 'Not added' })).textContent).to.match(
      /at most 1,000,000/,
    );
    expect(order()).to.equal('999999 × CH-OAK');
  });
});
