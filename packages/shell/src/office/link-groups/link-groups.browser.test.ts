import { waitFor } from '@testing-library/dom';
import {
  all,
  expectAccessible,
  expectCount,
  expectError,
  expectFocus,
  expectText,
  expectTexts,
  expectValue,
  nth,
  see,
  the,
  theDialog,
  theRow,
  theText,
} from '@varia/ui/testing/find.ts';
import { choose, chooseInMenu, click, fill, follow, press, tick, user } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { addStaff, logInOnForm, openScreen, save } from '../../testing/shell.ts';

const menu = (name) => all('link', undefined, the('navigation', name));

describe('a group of links', () => {
  it('has its icons walked by the arrow keys as the grid that they are', async () => {
    const icons = all('menuitem');
    await openScreen('/grouplink/detail/1');
    (await waitFor(the('button', 'Icon 1'))).focus();
    for (const [key, index] of [
      ['Enter', 0],
      ['ArrowRight', 1],
      ['ArrowDown', 8],
      ['ArrowLeft', 7],
      ['ArrowUp', 0],
      ['ArrowUp', 0],
    ]) {
      await user.keyboard(`{${key}}`);
      await expectFocus(nth(icons, index));
    }
    expect(icons()[7].offsetLeft).to.equal(icons()[0].offsetLeft);
  });

  it('gives staff a menu of their own, which they can look at and not edit', async () => {
    await openScreen('/grouplink');
    await addStaff('buyer');
    await press('New group');
    await fill('Name', 'Purchasing');
    await choose('Members', 'buy');
    await choose('Add a screen', 'suppl');
    await choose('Add a screen', 'group');

    await press('Add a filtered list');
    await fill('Label', 'Drafts');
    await tick(the('radio', /^Draft/));
    await expectText(theDialog(), '2 products today');
    await press('Add');
    await press('Move Drafts up');
    await chooseInMenu('Icon 2', 'lightbulb');

    for (const [place, label, address] of [
      [4, 'Port', 'port.example'],
      [5, 'Accounts', `${location.origin}/#/admin/user/all`],
    ]) {
      await press('Add an address');
      await user.keyboard(label);
      await fill(`Address ${place}`, address);
    }
    await press('Save');
    await expectError('Address 4', 'starts with https');
    await expectValue('Address 5', '/admin/user/all');
    await fill('Address 4', 'https://port.example/admin');
    await save();
    await expectTexts(menu('Preview'), ['Suppliers', 'Drafts', 'Group links', 'Port', 'Accounts']);
    await see('Only admins see Accounts.');
    await expectAccessible();
    await follow('Settings');
    await click(theText('Users', the('main')));
    await expectText(theRow('buyer'), 'Purchasing');

    await chooseInMenu('admin', 'Log out');
    await logInOnForm('buyer');
    const labels = ['Suppliers', 'Drafts', 'Group links', 'Port'];
    const links = menu('Screens');
    await expectTexts(links, labels);
    const drawer = JSON.parse(localStorage.drawer);
    expect([drawer.map(({ label }) => label), drawer[1].icon]).to.eql([labels, 'lightbulb']);
    expect(links().at(-1).href).to.equal('https://port.example/admin');
    await click(nth(links, 1));
    await see('2 products');
    expect(links()[1].ariaCurrent).to.equal('page');

    await click(nth(links, 2));
    await follow('Purchasing');
    await expectTexts(menu('Preview'), labels);
    await expectCount(all('textbox', undefined, the('main')), 0);
  });
});
