import { screen, waitFor } from '@testing-library/dom';
import { logOut } from '@varia/ui/session/session-state.ts';
import { allOf, expectTexts } from '@varia/ui/testing/find.ts';
import { intercept, PASSWORD, unreachable } from '@varia/ui/testing/server.ts';
import { fill, press } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { navigate } from '../platform/navigation/location.ts';
import { openScreen, upsert } from '../testing/shell.ts';

describe('the shell', () => {
  it('shows the nearest list for an address that is out of range or mistyped', async () => {
    await openScreen('/product/tag', 'empty');
    const items = Array.from({ length: 51 }, (_, index) => ({
      sku: `S${index}`,
      name: index ? `Stool ${index}` : 'Oslo chair',
    }));
    await upsert(...items);
    navigate('/product/list/page/99');
    await waitFor(() => expect(location.hash).to.equal('#/product/list/page/2'));
    navigate('/product/list/search/page/x?q=oslo&sort=nonsense&category=oak');
    await expectTexts(allOf('main tbody tr'), [/Oslo chair/]);
  });

  it('lets a visitor open a path that contains register, and no other', async () => {
    await openScreen('/product/tag', 'empty');
    logOut();
    await screen.findByLabelText('Username');
    navigate('/no/register/here');
    await screen.findByRole('heading', { name: 'Page not found' });
    navigate('/no/such?register');
    await screen.findByLabelText('Username');
  });

  it('logs a login request that fails, and shows it as a server error', async () => {
    await openScreen('/product/tag', 'empty');
    logOut();
    await fill('Username', 'admin');
    await fill('Password', PASSWORD);
    intercept('/login', unreachable);
    const { error } = console;
    const logged = new Promise((resolve) => (console.error = (...parts) => resolve(parts.join())));
    await press('Log in');
    expect(await logged.finally(() => (console.error = error))).to.include('ApiError');
    const dialog = await screen.findByRole('dialog', { name: 'Error:' });
    expect(dialog.textContent).to.include('Server Error: The server cannot be reached.');
  });
});
