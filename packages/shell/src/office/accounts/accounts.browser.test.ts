import { waitFor } from '@testing-library/dom';
import {
  expectAccessible,
  expectError,
  expectFocus,
  expectNo,
  expectText,
  see,
  the,
  theDialog,
  theField,
  theRow,
} from '@varia/ui/testing/find.ts';
import { chooseInMenu, fill, fillIn, follow, press, tick, user } from '@varia/ui/testing/steps.ts';
import { goTo, heading, logInAs, logInOnForm, openScreen } from '../../testing/shell.ts';

const [FIRST, SECOND] = ['the first password', 'the second password'];

async function typeTwice(label, password, confirmation = password) {
  await fillIn({ [label]: password, 'Confirm the password': confirmation });
  await user.keyboard('{Enter}');
}

describe('accounts', () => {
  it('let a visitor register, be approved and change their password', async () => {
    await openScreen('/', 'empty');
    await chooseInMenu('admin', 'Log out');
    await follow('No account yet? Register');
    await heading('Register');
    await fill('Username', 'Admin');
    await typeTwice('Password', 'short', 'shirt');
    await expectError('Password', 'at least 10 characters');
    await expectFocus(theField('Password'));
    await expectError('Confirm the password', /^The two passwords differ$/);
    await expectAccessible();
    await typeTwice('Password', FIRST);
    await expectError('Username', /^This username is taken$/);
    await fill('Username', 'sales');
    await press('Register');
    await see(/once an admin has approved/);
    await follow('Back to the login');
    await logInOnForm('sales', FIRST);
    await expectText(theDialog(), 'waiting for an admin’s approval');
    await press('OK');

    await logInAs('admin');
    await goTo('/admin/user/all');
    await chooseInMenu('Actions for sales', /Approve/);
    await tick(theField(/Edits prices/));
    await press('Approve');
    await expectText(theRow('sales'), 'Active');
    await chooseInMenu('admin', 'Log out');

    await logInOnForm('sales', FIRST);
    await follow('Settings');
    await waitFor(the('link', /Group links/));
    await expectNo('link', /Users/);
    await chooseInMenu('sales', 'Change password');
    await fill('Current password', SECOND);
    await typeTwice('New password', SECOND);
    await expectError('Current password', /^This is not your password$/);
    await fill('Current password', FIRST);
    await user.keyboard('{Enter}');
    await see(/The password is changed/);
  });

  it('let an admin add the second admin, and set their password', async () => {
    await openScreen('/admin/user/all', 'empty');
    await chooseInMenu('Actions for admin', /Disable/);
    await press('Disable');
    await expectText(theDialog(), 'the last admin');
    await press('OK');

    await press('New user');
    await fill('Username', 'administrator');
    await typeTwice('Password', FIRST);
    await expectText(theRow('administrator'), /Admin.*Never/);
    await expectAccessible();
    await chooseInMenu('Actions for administrator', /Set the password/);
    await typeTwice('New password', SECOND);
    await heading('Users');
    await chooseInMenu('admin', 'Log out');
    await logInOnForm('administrator', SECOND);
    await follow('Settings');
    await waitFor(the('link', /Users/));
  });
});
