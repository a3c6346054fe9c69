import { waitFor } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectCount,
  expectNo,
  expectText,
  expectTexts,
  nth,
  see,
  the,
  theDialog,
  theField,
  theText,
} from '@varia/ui/testing/find.ts';
import { click, fill, follow, press, tick, user } from '@varia/ui/testing/steps.ts';
import { openScreen, save, search } from '../testing/shell.ts';

describe('administration', () => {
  it('has every figure of the dashboard lead to a list of that many products', async () => {
    const figures = allOf('main li a');
    await openScreen('/admin');
    await expectCount(figures, 11);
    await expectAccessible();
    for (let index = 0; index < 11; index += 1) {
      const [count] = /\d+$/.exec(figures()[index].textContent);
      await click(nth(figures, index));
      await see(new RegExp(`^${count} products?$`));
      history.back();
      await expectCount(figures, 11);
    }
    await follow(/^Without packing ?15 variations, in 2 products$/);
    await see('2 products');
    history.back();
    // The last search, which the list remembers, must not narrow this one.
    await follow(/^Current products ?60\b/);
    await see('60 products');
  });

  it('finds a change and a sign-in in the log', async () => {
    await openScreen('/product/detail/1');
    const before = (await waitFor(theField('Name'))).value;
    await fill('Name', '<b>Renamed</b>');
    await save();

    await follow('Settings');
    await click(theText('Log', the('main')));
    await search('admin renamed');
    await see('1 entry');
    await press('Edit');
    await expectTexts(allOf('dd', theDialog()), [`${before} <b>Renamed</b>`]);
    await expectAccessible();
    await user.click(document.elementFromPoint(5, 300));
    await expectNo('dialog');
    await search('');
    await tick(the('radio', 'Sign-ins'));
    await expectText(nth(allOf('tbody tr'), 0), 'adminLogin from 127.0.0.1');
  });
});
