import { waitFor } from '@testing-library/dom';
import { endSession } from '@varia/core/office/session.ts';
import { allPermissions } from '@varia/core/platform/api/permissions.ts';
import { localStore, store } from '@varia/ui/app/store.ts';
import { queryClient } from '@varia/ui/data/query-client.ts';
import { dialogsAtom } from '@varia/ui/dialogs/dialogs.ts';
import { noticesAtom } from '@varia/ui/notices/notices.ts';
import { logIn, sessionAtom, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { all, allOf, expectCount, nth, textOf, the, theField, wholePage } from '@varia/ui/testing/find.ts';
import {
  mendNetwork,
  PASSWORD,
  realFetch,
  screenshot,
  startFrom,
  widenWindow,
} from '@varia/ui/testing/server.ts';
import { click, fillIn, press, typeOver } from '@varia/ui/testing/steps.ts';
import { navigate } from '../platform/navigation/location.ts';

/* The whole back office over a real server. It starts once for a file, and each test logs in to data of its own. */

export const [ALBA, OSLO, CLOTH] = ['ALB-AC-RUS-STD', 'OSL-CH-OAK-STD', 'TAY-FB-OAT'];
export const VARIATIONS = '/product/variation-follow-product';

document.documentElement.lang = 'en';
await import('../start.tsx');

async function leaveScreen() {
  navigate('/no/screen/to/register', { isForced: true });
  await waitFor(the('heading', 'Page not found'));
}

/** Opens a screen with nothing kept from the last one, nor any answer of the server. */
export async function goTo(address) {
  await leaveScreen();
  await queryClient.resetQueries();
  navigate(address, { replace: true });
}

export const reopen = () => goTo(location.hash.slice(1));

export async function logInAs(username) {
  await leaveScreen();
  await logIn({ username, password: PASSWORD });
}

export async function logInOnForm(username, password = PASSWORD) {
  await waitFor(the('button', 'Log in'));
  await fillIn({ Username: username, Password: password });
  await press('Log in');
}

/** Logs the admin in, to the `demo` or an `empty` installation. */
export async function openScreen(address, data = 'demo') {
  await startFrom(data);
  await logInAs('admin');
  await goTo(address);
}

before(widenWindow);

afterEach(async function () {
  if (this.currentTest.state === 'failed') await screenshot(this.currentTest.fullTitle());
  mendNetwork();
  for (const dialog of store.get(dialogsAtom)) dialog.close(null);
  store.set(sessionStateAtom, { session: endSession(localStore), ending: 'logout' });
  await leaveScreen();
  sessionStorage.clear();
  store.set(noticesAtom, []);
});

/** A call behind the page's back, as the same user's in another tab. */
export async function call(method, path, body) {
  const response = await realFetch(`/api${path}`, {
    method,
    headers: { authorization: `Bearer ${store.get(sessionAtom).jwt}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const upsert = (...items) => call('POST', '/variations/upsert', { items });

export const addStaff = (username) =>
  call('POST', '/users', { username, name: username, password: PASSWORD, permissions: allPermissions });

export const card = (name) => nth(all('region', name), 0);
export const saveBar = the('region', 'Unsaved changes');
export const tray = the('region', 'Picked lines');
export const heading = (name) => waitFor(the('heading', name));
export const search = (text) => typeOver(the('searchbox', 'Search'), text);
export const toggle = (sku, list = 'Order') => theField(`${list} ${sku}`);

/** Waits until no Save button is left, not even behind a dialog. */
export const expectSaved = () =>
  expectCount(() => allOf('button', wholePage)().filter((button) => textOf(button) === 'Save'), 0);

export async function save() {
  await press('Save');
  await expectSaved();
}

export async function pick(sku, list) {
  await search(sku);
  await expectCount(() => document.querySelectorAll('article li'), 1);
  await click(toggle(sku, list));
}
