import { waitFor } from '@testing-library/dom';
import {
  all,
  allOf,
  expectAccessible,
  expectNo,
  expectSoon,
  expectText,
  expectTexts,
  expectValue,
  isDisabled,
  see,
  the,
  theDialog,
  theField,
} from '@varia/ui/testing/find.ts';
import {
  chooseInMenu,
  click,
  downloaded,
  fileOf,
  fill,
  fillIn,
  follow,
  picture,
  press,
  untick,
  upload,
  user,
} from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { navigate } from '../../platform/navigation/location.ts';
import { ALBA_PAGE, cell, expectColumn } from '../../testing/grid.ts';
import { addStaff, call, goTo, heading, logInAs, openScreen, save } from '../../testing/shell.ts';

const read = () => call('GET', '/products/6');
const change = async (changes) => call('PUT', '/products/6', { version: (await read()).version, ...changes });

function isGridInView() {
  const { top, bottom } = the('grid')().getBoundingClientRect();
  return top < innerHeight && bottom > 0;
}

describe('a product’s screen', () => {
  it('shows what a stale save has missed and keeps what was typed, and leaving is guarded', async () => {
    await openScreen('/product/tag');
    navigate(ALBA_PAGE);
    await heading('Alba armchair');
    await fill('Name', 'Mine');
    history.back();
    await press('Cancel', theDialog('Leave without saving?'));
    await expectSoon(() => location.hash, `#${ALBA_PAGE}`);

    await change({ name: 'Theirs', hsCode: '0001' });
    await press('Save');
    await expectText(the('list', 'Their changes'), 'Name: changed by admin from “Alba armchair” to “Theirs”');
    await expectValue('HS code', '0001');
    await save();
    await expectTexts(allOf('h1'), ['Mine']);

    await chooseInMenu('More actions', /Duplicate/);
    await press('Duplicate', theDialog());
    await expectColumn('SKU', ['ALB-AC-2-RUS-STD']);
  });

  it('shows a clash as one, and takes in the other’s order of pictures and new template', async () => {
    const seat = { name: 'Seat', kind: 'text' };
    const templateWith = async (name, ...attributes) =>
      (await call('POST', '/templates', { name, attributes })).id;
    await openScreen('/product/tag');
    const first = await templateWith('First', { id: 'a', ...seat }, { id: 'c', name: 'Care', kind: 'text' });
    const { imageIds } = await change({ templateId: first, attributes: {} });
    await goTo(ALBA_PAGE);
    await fillIn({ Name: 'Mine', Seat: 'Sprung', Care: 'Dry clean' });
    await upload('Image files', await picture('new.png', 'red'));
    await waitFor(the('button', 'Remove new'));
    const second = await templateWith('Second', { id: 'b', ...seat });
    await change({ name: 'Theirs', imageIds: imageIds.toReversed(), templateId: second });

    await press('Save');
    await expectText(the('list', 'Changed by both'), 'Name: They have “Theirs”, and you have “Mine”.');
    await see(/Care: “Dry clean” is dropped/);
    await expectAccessible();
    await press('Take theirs: Name');
    await save();
    const saved = await read();
    expect([saved.name, saved.imageIds.slice(0, -1), saved.attributes]).to.eql([
      'Theirs',
      imageIds.toReversed(),
      { b: 'Sprung' },
    ]);
  });

  it('shows staff only what they may do, and saves a price without touching the cost', async () => {
    const firstRow = async () => (await read()).variations[0];
    await openScreen('/product/tag');
    await addStaff('sales');
    await goTo('/admin/user/all');
    await chooseInMenu('Actions for sales', /Permissions/);
    await untick(theField('Sees costs'));
    await untick(theField('Edits the catalogue'));
    await press('Save');
    await see('sales has new permissions');
    const { cost } = await firstRow();
    expect(cost).to.be.a('string');

    await logInAs('sales');
    await goTo(ALBA_PAGE);
    await expectSoon(() => isDisabled(theField('Name')()), true);
    await waitFor(the('columnheader', /^Price ?USD/));
    await expectNo('columnheader', /Cost|Margin/);
    await expectNo('button', 'Set picture');
    await click(cell(1, 'Price'));
    await user.keyboard('77{Enter}');
    await save();
    await expectAccessible();
    await logInAs('admin');
    expect(await firstRow()).to.include({ price: '77.00', cost });
  });

  it('gets a certificate, which the dashboard leads to once it has expired', async () => {
    const pdf = (content) => fileOf('FSC 2026.pdf', content, 'application/pdf');
    await openScreen(ALBA_PAGE);
    await expectSoon(isGridInView, false);
    await press('Variations and prices');
    await expectSoon(isGridInView, true);
    await press('Files');
    await press('New file');
    await upload('Document', pdf('Not a PDF'));
    await expectText(theDialog(), 'is not a PDF or an office file');
    await upload('Document', pdf('%PDF-1.7\n%%EOF'));
    await expectValue('Name', 'FSC 2026');
    await fill('Expires on', '01-01-2020');
    await expectAccessible();
    await press('Save');
    await see(/Expired 01-01-2020/);
    expect((await downloaded(() => press('FSC 2026'))).name).to.equal('FSC 2026.pdf');

    await follow('Settings');
    await follow(/Dashboard/);
    await follow(/Expired or expiring/);
    await expectTexts(all('link', undefined, the('table', 'Products')), [/^Alba/]);
  });
});
