import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { store } from '@varia/ui/app/store.ts';
import { AppRoot } from '@varia/ui/frame/app-root.tsx';
import { noticesAtom } from '@varia/ui/notices/notices.ts';
import { logIn, logOut, sessionAtom } from '@varia/ui/session/session-state.ts';
import { allOf, nth } from '@varia/ui/testing/find.ts';
import { cleanup, render } from '@varia/ui/testing/render.ts';
import { mendNetwork, PASSWORD } from '@varia/ui/testing/server.ts';
import { useAtomValue } from 'jotai';
import { useState } from 'react';
import { wholeCatalogue } from '../browse/view.ts';
import { hostOptionsAtom } from '../embed/options.ts';
import { listsAtom } from '../selection/picking.ts';
import { watchLists } from '../selection/watch-lists.ts';
import { VariationPicker } from '../variation-picker.tsx';

store.set(hostOptionsAtom, {});
watchLists();

export const user = userEvent.setup({ pointerEventsCheck: 0, delay: null });
export const logInAsAdmin = () => logIn({ username: 'admin', password: PASSWORD });
export const button = (name) => screen.getByRole('button', { name });
export const quantity = (sku) => screen.getByLabelText(`Quantity of ${sku}`);
export const order = () =>
  store
    .get(listsAtom)
    .order.map((line) => `${line.quantity} × ${line.sku}`)
    .join(', ');

function Page() {
  const [view, setView] = useState(wholeCatalogue);
  if (!useAtomValue(sessionAtom).loggedIn) return <p>Logged out</p>;
  return <VariationPicker lists={['order', 'pakd']} view={view} onViewChange={setView} heading={null} />;
}

export async function renderPicker() {
  await logInAsAdmin();
  const container = render(
    <AppRoot>
      <Page />
    </AppRoot>,
  );
  container.style.width = '1100px';
  await waitFor(nth(allOf('article input'), 0));
}

export function removePicker() {
  mendNetwork();
  cleanup();
  logOut();
  store.set(noticesAtom, []);
}

// Keys get their times from here, so that a slow machine cannot make a scanner look like a person.
const clock = { now: 0, pace: 200 };
window.addEventListener(
  'keydown',
  (event) => Object.defineProperty(event, 'timeStamp', { value: (clock.now += clock.pace) }),
  true,
);

function typeAt(pace, keys) {
  Object.assign(clock, { now: clock.now + 500, pace });
  return user.keyboard(keys);
}

export const type = (keys) => typeAt(200, keys);
export const scan = (code) => typeAt(5, `${code}{Enter}`);
