import { screen, waitFor } from '@testing-library/react';
import { upsertVariations } from '@varia/core/contract/sync.ts';
import { api, logOut } from '@varia/ui/session/session-state.ts';
import { expect } from 'chai';
import { navigate } from '../platform/navigation/location.ts';
import { closeScreen, expectTexts, fill, openScreen, press } from '../testing/shell.tsx';

const realFetch = window.fetch;

describe('the shell', () => {
  afterEach(() => {
    window.fetch = realFetch;
    closeScreen();
  });

  it('shows the nearest list for an address that is out of range or mistyped', async () => {
    await openScreen('/product/tag');
    const items = Array.from({ length: 51 }, (_, index) => ({
      sku: `S${index}`,
      name: index ? `Stool ${index}` : 'Oslo chair',
    }));
    await api.call(upsertVariations, { items });
    navigate('/product/list/page/99');
    await waitFor(() => expect(location.hash).to.equal('#/product/list/page/2'));
    navigate('/product/list/search/page/x?q=oslo&sort=nonsense&category=oak');
    await expectTexts(() => [...document.querySelectorAll('main tbody tr')], [/Oslo chair/]);
  });

  it('lets a visitor open a path that contains register, and no other', async () => {
    await openScreen('/product/tag');
    logOut();
    await screen.findByLabelText('Username');
    navigate('/no/register/here');
    await screen.findByRole('heading', { name: 'Page not found' });
    navigate('/no/such?register');
    await screen.findByLabelText('Username');
  });

  it('logs a login request that fails, and shows it as a server error', async () => {
    await openScreen('/product/tag');
    logOut();
    await fill('Username', 'admin');
    await fill('Password', 'correct horse battery');
    window.fetch = () => Promise.reject(new TypeError('Failed to fetch'));
    const { error } = console;
    const logged = new Promise((resolve) => (console.error = (...parts) => resolve(parts.join())));
    await press('Log in');
    expect(await logged.finally(() => (console.error = error))).to.include('ApiError');
    const dialog = await screen.findByRole('dialog', { name: 'Error:' });
    expect(dialog.textContent).to.include('Server Error: The server cannot be reached.');
  });
});
