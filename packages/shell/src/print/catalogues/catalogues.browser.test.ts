import { waitFor } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectNo,
  expectTexts,
  the,
  theDialog,
  theField,
  theText,
} from '@varia/ui/testing/find.ts';
import { choose, chooseInMenu, click, downloaded, follow, press } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { goTo, heading, openScreen, pick } from '../../testing/shell.ts';

const preview = the('region', 'Preview');
const names = allOf('li[draggable] strong');

describe('a catalogue', () => {
  it('is listed, opened at its template, downloaded and duplicated', async () => {
    await openScreen('/catalogue/list');
    expect((await downloaded(() => press('PDF of Guest rooms for Harbour Street'))).text).to.match(/^%PDF-/);
    await expectAccessible();
    await follow('Whole range for Nordlicht');
    await waitFor(the('img', 'Page 1', preview));
    expect(location.hash).to.match(/template-2\?id=2$/);
    await expectNo('button', 'Save');
    preview().querySelector('[tabindex]').scrollTo(0, 1e6);
    await waitFor(the('img', 'Page 20', preview));
    await chooseInMenu('Actions for Whole range for Nordlicht', /Duplicate/);
    await press('Duplicate', theDialog(/Duplicate/));
    await heading('Whole range for Nordlicht (copy)');
  });

  it('starts from a selection, a ticked list or a bundle, and a product gives its sheet', async () => {
    await openScreen('/product/list');
    await click(theField('Select Alba armchair'));
    await press('Make a catalogue');
    await expectTexts(names, ['Alba armchair']);
    await press('Add products');
    await click(theText('Bundle', theDialog('Add products')));
    await choose('Bundle', 'Dining');
    await press('Add 2 lines');
    await waitFor(the('button', '1 variation of Oslo chair'));
    await press('Discard');

    await follow('Variations');
    await pick('OSL-CH-ASH-L');
    await chooseInMenu('Copy the list', 'Make a catalogue');
    await expectTexts(names, ['Oslo chair']);

    await goTo('/product/detail/1');
    expect((await downloaded(() => chooseInMenu('More actions', /Specification sheet/))).name).to.equal(
      'OSL-CH.pdf',
    );
  });
});
