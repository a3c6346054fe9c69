import { waitFor, within } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expectSoon, isDisabled, isTicked, the, theField, wholePage } from './find.ts';

/* What a user does. Each step waits until its element is there and enabled. */

export let user;

// A test that fails may leave a key held down.
beforeEach(() => {
  user = userEvent.setup({ pointerEventsCheck: 0, applyAccept: false });
});

const nameOf = (element) => element.ariaLabel ?? element.textContent;

const ready = (finder) =>
  waitFor(() => {
    const element = finder();
    if (isDisabled(element)) throw new Error(`“${nameOf(element)}” is disabled`);
    return element;
  });

function isUnderPointer(element) {
  const { x, y, width, height } = element.getClientRects()[0];
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return [element, ...(element.labels ?? [])].some((target) => target.contains(hit));
}

/** Events can be sent to any element, but a pointer reaches only one that nothing covers. */
const reachable = (finder) =>
  ready(() => {
    const element = finder();
    if (!isUnderPointer(element)) element.scrollIntoView({ block: 'center', inline: 'center' });
    if (!isUnderPointer(element)) throw new Error(`“${nameOf(element)}” is covered`);
    return element;
  });

export const click = async (finder) => user.click(await reachable(finder));
export const press = (name, scope) => click(the('button', name, scope));
export const follow = (name, scope) => click(the('link', name, scope));

async function setTicked(finder, wanted) {
  const control = await reachable(finder);
  if (isTicked(control) !== wanted) await user.click(control);
  await expectSoon(() => isTicked(finder()), wanted);
}

export const tick = (finder) => setTicked(finder, true);
export const untick = (finder) => setTicked(finder, false);

export async function pressTwice(name, scope) {
  await user.dblClick(await reachable(the('button', name, scope)));
}

/** Replaces the text in one edit, as an input method does. */
export async function typeOver(finder, text) {
  const input = await ready(finder);
  input.focus();
  input.select();
  if (input.readOnly || document.activeElement !== input)
    throw new Error(`Nothing can be typed into “${nameOf(input)}”`);
  document.execCommand(text === '' ? 'delete' : 'insertText', false, text);
  return input;
}

export const fill = (label, text) => typeOver(theField(label), text);

export async function fillIn(texts) {
  for (const [label, text] of Object.entries(texts)) await fill(label, text);
}

export async function select(label, option) {
  const element = await waitFor(the('option', option, theField(label)));
  await user.selectOptions(await ready(theField(label)), element);
}

/** Types into a searchable box, and takes the first match. */
export async function choose(label, text) {
  const box = await typeOver(the('combobox', label), text);
  await user.keyboard('{Enter}');
  await expectSoon(() => (box.isConnected ? box.value : ''), '');
}

export async function chooseInMenu(menu, item) {
  await press(menu);
  await click(the('menuitem', item, wholePage));
}

export async function upload(label, ...files) {
  const input = await waitFor(() => within(document.body).getByLabelText(label));
  await user.upload(input, files);
}

export const fileOf = (name, content, type = 'text/csv') => new File([content], name, { type });

/** A PNG in one colour. */
export async function picture(name, colour) {
  const canvas = new OffscreenCanvas(40, 30);
  Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, 40, 30);
  return fileOf(name, await canvas.convertToBlob(), 'image/png');
}

/** The file that the page hands to the browser to save after `act`. */
export async function downloaded(act) {
  const { prototype } = HTMLAnchorElement;
  const link = new Promise((resolve) => {
    prototype.click = function () {
      resolve(this);
    };
  });
  const { download, href } = await act()
    .then(() => link)
    .finally(() => delete prototype.click);
  return { name: download, text: await (await fetch(href)).text() };
}
