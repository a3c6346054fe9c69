import { cleanup, configure, render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { hostOptionsAtom } from '@varia/picker/embed/options.ts';
import { store } from '@varia/ui/app/store.ts';
import { AppRoot } from '@varia/ui/frame/app-root.tsx';
import { noticesAtom } from '@varia/ui/notices/notices.ts';
import { logIn, logOut } from '@varia/ui/session/session-state.ts';
import axe from 'axe-core';
import { expect } from 'chai';
import { Shell } from '../app/shell.tsx';
import { navigate } from '../platform/navigation/location.ts';

// A failure would otherwise print the whole page.
configure({ asyncUtilTimeout: 10_000, getElementError: (message) => new Error(message?.split('\n')[0]) });
store.set(hostOptionsAtom, {});
document.documentElement.lang = 'en';

export const user = userEvent.setup({ pointerEventsCheck: 0, delay: null });

/** The whole back office, logged in, over a real server. */
export async function openScreen(address) {
  await logIn({ username: 'admin', password: 'correct horse battery' });
  navigate(address, { isForced: true });
  render(
    <AppRoot>
      <Shell />
    </AppRoot>,
  );
}

export function closeScreen() {
  cleanup();
  logOut();
  store.set(noticesAtom, []);
}

/** The dialog on top, or else the screen. */
const front = () => within([...document.querySelectorAll('main, [role=dialog]:not([popover])')].at(-1));

export const find = (role, name) => waitFor(() => front().getByRole(role, { name }));
export const field = (label) => waitFor(() => front().getByLabelText(label, { exact: true }));
export const press = async (name) => user.click(await find('button', name));
const isGone = (role, name) =>
  waitFor(() => expect(screen.queryByRole(role, { name }) === null, `${name} is gone`).to.equal(true));

export async function fill(label, text) {
  const input = await field(label);
  await user.tripleClick(input);
  await user.paste(text);
  return input;
}

/** Types into a searchable box, and takes the first match. */
export async function choose(label, text) {
  const box = await find('combobox', label);
  await user.click(box);
  await user.paste(text);
  await user.keyboard('{Enter}');
  await waitFor(() => expect(box.value).to.equal(''));
}

export async function chooseInMenu(menu, item) {
  await press(menu);
  await user.click(await screen.findByRole('menuitem', { name: new RegExp(item) }));
}

export async function save() {
  await press('Save');
  await isGone('button', 'Save');
}

/** Waits until the elements that `get` finds have texts that match these patterns, one each. */
export const expectTexts = (get, patterns) =>
  waitFor(async () => {
    const texts = [await get()].flat().map(({ textContent }) => textContent);
    expect(texts).to.have.length(patterns.length);
    for (const [index, pattern] of patterns.entries()) expect(texts[index]).to.match(pattern);
  });

/** Waits until a field is described by this error, and has the focus. */
export const expectRefused = (input, error) =>
  waitFor(() => {
    expect(document.getElementById(input.getAttribute('aria-describedby'))?.textContent).to.match(error);
    expect(document.activeElement === input, 'it has the focus').to.equal(true);
  });

export async function expectAccessible() {
  const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
  // The drawer is the same on every screen, and the journeys check it.
  const { violations } = await axe.run(
    { exclude: 'nav[aria-label=Screens]' },
    { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).to.eql([]);
}
