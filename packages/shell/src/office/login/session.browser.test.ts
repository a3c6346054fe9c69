import { waitFor } from '@testing-library/dom';
import { expectSoon, expectText, see, the, theDialog, theField } from '@varia/ui/testing/find.ts';
import { interceptNext, PASSWORD, realFetch } from '@varia/ui/testing/server.ts';
import { chooseInMenu, fill, press, typeOver, user } from '@varia/ui/testing/steps.ts';
import { navigate } from '../../platform/navigation/location.ts';
import { goTo, heading, logInOnForm, openScreen, search } from '../../testing/shell.ts';

const prompt = theDialog('Your session has ended');

const revokeToken = () =>
  realFetch('/api/logout', {
    method: 'POST',
    headers: { authorization: `Bearer ${JSON.parse(localStorage.token).value}` },
  });

/** Revoked any sooner, it could be a list that is still loading that is refused, before the user has acted. */
const endSessionAt = (method, path) => void interceptNext(method, path, (send) => revokeToken().then(send));

async function enterPassword() {
  await typeOver(theField('Password', prompt), PASSWORD);
  await user.keyboard('{Enter}');
}

describe('a session', () => {
  it('ends when the server refuses its token, and the next one returns to the search', async () => {
    await openScreen('/');
    await waitFor(the('table', 'Products'));
    endSessionAt('GET', 'q=oslo');
    await search('oslo');
    await logInOnForm('admin');
    await expectSoon(() => the('searchbox', 'Search')().value, 'oslo');
  });

  it('drops a save that waits for the password when its form is left', async () => {
    await openScreen('/product/tag');
    navigate('/product/detail/1');
    await heading('Oslo chair');
    await fill('Name', 'Discarded');
    endSessionAt('PUT', '/products/1');
    await press('Save');
    await waitFor(prompt);
    history.back();
    await press('Leave');
    await enterPassword();
    await waitFor(the('table', 'Tags'));
    await goTo('/product/list?q=discarded');
    await see('No matches');
  });

  it('is outlasted by a name typed in a dialog of one field', async () => {
    await openScreen('/admin/user/all');
    await chooseInMenu('Actions for admin', /Change the name/);
    await fill('Name', 'Head office');
    endSessionAt('PUT', '/api/');
    await user.keyboard('{Enter}');
    await enterPassword();
    await expectText(the('table'), 'Head office');
  });
});
