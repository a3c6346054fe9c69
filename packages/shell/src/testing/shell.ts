import { waitFor } from '@testing-library/dom';
import { endSession } from '@varia/core/office/session.ts';
import { allPermissions } from '@varia/core/platform/api/permissions.ts';
import { localStore, store } from '@varia/ui/app/store.ts';
import { queryClient } from '@varia/ui/data/query-client.ts';
import { dialogsAtom } from '@varia/ui/dialogs/dialogs.ts';
import { noticesAtom } from '@varia/ui/notices/notices.ts';
import { logIn, sessionAtom, sessionStateAtom } from '@varia/ui/session/session-state.ts';
import { all, expectCount, expectNo, the, theField, theText } from '@varia/ui/testing/find.ts';
import { mendNetwork, PASSWORD, realFetch, startFrom } from '@varia/ui/testing/server.ts';
import { click, press, typeOver } from '@varia/ui/testing/steps.ts';
import { navigate } from '../platform/navigation/location.ts';
import '../start.tsx';

/* The whole back office over a real server. It starts once for a file, and each test logs in to data of its own. */

export const [ALBA, OSLO] = ['ALB-AC-RUS-STD', 'OSL-CH-OAK-STD'];
export const VARIATIONS = '/product/variation-follow-product';

document.documentElement.lang = 'en';

async function leaveScreen() {
  navigate('/no/screen/to/register', { isForced: true });
  await waitFor(theText('Page not found', () => document.body));
}

/** Opens a screen with nothing kept from the last one, nor any answer of the server. */
export async function goTo(address) {
  await leaveScreen();
  queryClient.clear();
  navigate(address, { replace: true });
}

export const reopen = () => goTo(location.hash.slice(1));

export async function logInAs(username) {
  await leaveScreen();
  await logIn({ username, password: PASSWORD });
}

/** Logs the admin in, to the `demo` or an `empty` installation. */
export async function openScreen(address, data = 'demo') {
  await startFrom(data);
  await logInAs('admin');
  await goTo(address);
}

afterEach(async () => {
  mendNetwork();
  for (const dialog of store.get(dialogsAtom)) dialog.close(null);
  await leaveScreen();
  store.set(sessionStateAtom, { session: endSession(localStore), ending: 'logout' });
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

export const card = (name) => () => all('region', name)()[0];
export const saveBar = the('region', 'Unsaved changes');
export const tray = the('region', 'Picked lines');
export const heading = (name) => waitFor(the('heading', name));
export const search = (text) => typeOver(the('searchbox', 'Search'), text);
export const toggle = (sku, list = 'Order') => theField(`${list} ${sku}`);

export async function save() {
  await press('Save');
  await expectNo('button', 'Save');
}

export async function pick(sku, list) {
  await search(sku);
  await expectCount(() => document.querySelectorAll('article li'), 1);
  await click(toggle(sku, list));
}
