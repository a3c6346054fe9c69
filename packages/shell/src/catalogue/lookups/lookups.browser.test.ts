import { waitFor } from '@testing-library/dom';
import {
  expectFocus,
  expectNo,
  expectText,
  expectValue,
  the,
  theDialog,
  theField,
  theRow,
} from '@varia/ui/testing/find.ts';
import { choose, chooseInMenu, press, user } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { ALBA_PAGE } from '../../testing/grid.ts';
import { call, expectSaved, goTo, openScreen, reopen, save } from '../../testing/shell.ts';

describe('the catalogue’s lookups', () => {
  it('offer a category in use for archiving, and a moved one takes its count along', async () => {
    await openScreen('/exporter/customerId/user/userId');
    await press('Beds');
    await choose('Inside', 'seating');
    await save();
    await expectText(theRow('Seating'), '17');
    await chooseInMenu('Actions for Beds', 'Delete');
    await press('Delete');
    await expectText(theDialog(), /used by 2 products \(.* bed, .* bed\)/);
    await press('Archive');
    await expectNo('dialog');
    await expectNo('button', 'Beds');
  });

  it('give the focus of an archived or merged row to the one in its place', async () => {
    await openScreen('/product/tag', 'empty');
    for (const name of ['A', 'B', 'C', 'D']) await call('POST', '/tags', { name });
    await reopen();
    await chooseInMenu('Actions for B', 'Archive');
    await expectFocus(the('button', 'Actions for C'));
    await chooseInMenu('Actions for D', 'Delete');
    await press('Delete');
    await expectFocus(the('button', 'Actions for C'));
    await chooseInMenu('Actions for C', 'Merge into…');
    await choose('Merge into', 'a');
    await press('Merge');
    await expectFocus(the('button', 'Actions for A'));
    await chooseInMenu('Actions for A', 'Archive');
    await expectFocus(the('searchbox', 'Search'));
  });

  it('say what a change of a template would drop, and add attributes for a category', async () => {
    await openScreen('/admin/product/template/detail/1');
    await press('Remove For contract use');
    await choose('Add attributes for a category', 'armchairs');
    await waitFor(() => expect(location.hash).to.match(/template\/detail\/1\/category\/\d+$/));
    await expectText(the('region', 'Inherited'), 'Seat height Number, required, from Seating');
    await press('Add an attribute');
    await user.keyboard('Arm height');
    await press('Save');
    await expectText(theDialog(), /values of \d+ products.*For contract use: “\w+” is dropped on/);
    await press('Change them');
    await expectSaved();

    await goTo(ALBA_PAGE);
    await waitFor(theField('Arm height'));
    await choose('Template', 'lighting');
    await expectText(theDialog(), 'Seat height: “42 cm” is dropped');
    await press('Cancel');
    await expectValue('Seat height (cm)', '42');
  });
});
