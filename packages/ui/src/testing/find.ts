import { configure, waitFor, within } from '@testing-library/dom';
import axe from 'axe-core';
import { expect } from 'chai';

/*
 * How a test looks at the page. Each `the…` gives a function that finds one element or fails, so that a step or an
 * assertion can ask again until the page has caught up. A scope is such a function too.
 */

// A failure would otherwise print the whole page.
configure({ asyncUtilTimeout: 15_000, getElementError: (message) => new Error(message?.split('\n')[0]) });

export const wholePage = () => document.body;

/** The dialog on top, or else the whole page. */
const front = () => [...document.querySelectorAll('[role=dialog]:not([popover])')].at(-1) ?? wholePage();

function visible(element) {
  if (!element.checkVisibility()) throw new Error(`“${element.ariaLabel ?? element.textContent}” is hidden`);
  return element;
}

export const the =
  (role, name, scope = front) =>
  () =>
    within(scope()).getByRole(role, { name });
export const all =
  (role, name, scope = front) =>
  () =>
    within(scope()).queryAllByRole(role, { name });
export const theField =
  (label, scope = front) =>
  () =>
    visible(within(scope()).getByLabelText(label));
export const theText =
  (text, scope = front) =>
  () =>
    visible(within(scope()).getByText(text));
export const theDialog = (name) => the('dialog', name, wholePage);
export const allOf =
  (selector, scope = front) =>
  () => [...scope().querySelectorAll(selector)];

/** One of the elements that `finder` gives. A negative index counts from the end. */
export const nth = (finder, index) => () => {
  const element = finder().at(index);
  if (!element) throw new Error(`There is no element at ${index}`);
  return element;
};

export const theRow =
  (text, scope = front) =>
  () => {
    const rows = allOf('tbody tr', scope)().filter((row) => row.textContent.includes(text));
    if (rows.length !== 1) throw new Error(`${rows.length} rows have “${text}”`);
    return rows[0];
  };

export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

export const see = (text) => waitFor(theText(text, wholePage));

/** Waits until `read` gives this value. */
export const expectSoon = (read, value) => waitFor(() => expect(read()).to.eql(value));

/** Waits until the element's text has this string or pattern in it. */
export const expectText = (finder, text) =>
  waitFor(() => expect(textOf(finder())).to[typeof text === 'string' ? 'include' : 'match'](text));

/** Waits until there is one element for each of these, whose text is that string or matches that pattern. */
export const expectTexts = (finder, expected) =>
  waitFor(() => {
    const texts = [finder()].flat().map(textOf);
    expect(texts).to.have.length(expected.length);
    for (const [index, text] of expected.entries())
      expect(texts[index]).to[typeof text === 'string' ? 'equal' : 'match'](text);
  });

export const expectCount = (finder, count) => expectSoon(() => finder().length, count);
export const expectNo = (role, name) => expectCount(all(role, name, wholePage), 0);
export const expectValue = (label, value) => expectSoon(() => theField(label)().value, value);
export const expectFocus = (finder) =>
  waitFor(() => expect(document.activeElement === finder(), 'focus').to.equal(true));

export const expectError = (label, error) =>
  expectText(() => document.getElementById(theField(label)().getAttribute('aria-describedby')), error);

export const isTicked = (element) => element.checked ?? element.ariaChecked === 'true';
export const isDisabled = (element) => element.matches(':disabled, [aria-disabled=true]');

export async function expectAccessible() {
  const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
  // The drawer is the same on every screen, and the journeys check it.
  const { violations } = await axe.run(
    { exclude: 'nav[aria-label=Screens]' },
    { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], resultTypes: ['violations'] },
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).to.eql([]);
}
