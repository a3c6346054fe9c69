import {
  allOf,
  expectAccessible,
  expectSoon,
  expectText,
  expectTexts,
  expectValue,
  isTicked,
  see,
  the,
  theRow,
} from '@varia/ui/testing/find.ts';
import { click, fill, fillIn, press, select, tick } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import {
  ALBA,
  goTo,
  openScreen,
  OSLO,
  pick,
  reopen,
  save,
  saveBar,
  toggle,
  tray,
  VARIATIONS,
} from '../../testing/shell.ts';

const EDITOR = `${VARIATIONS}/edit-bundle/1`;

describe('a bundle', () => {
  it('is edited without touching the unsaved bundle list, which then becomes a bundle itself', async () => {
    await openScreen(VARIATIONS);
    await pick(ALBA, 'Bundle');

    await goTo(EDITOR);
    await expectTexts(allOf('li', tray), [/Elmstead/, /Oslo/]);
    (await fill(`Line quantity, ${OSLO}`, '4')).blur();
    await see(/879.52 USD/);
    await expectAccessible();
    await save();
    expect(JSON.parse(localStorage.bundle).map(({ sku }) => sku)).to.eql([ALBA]);
    await reopen();
    await expectValue(`Line quantity, ${OSLO}`, '4');

    await goTo(VARIATIONS);
    await expectSoon(() => isTicked(toggle(ALBA, 'Bundle')()), true);
    await click(toggle('ALB-AC-RUS-L', 'Bundle'));
    await tick(the('radio', /^Bundle/));
    await press('Save as a bundle', tray);
    await fillIn({ Name: 'Two armchairs', Code: 'SET-TWO' });
    await save();
    await goTo('/bundle/list');
    await expectText(theRow('Two armchairs'), '954.00 USD');
  });

  it('is saved in spite of a wrong discount once that is hidden', async () => {
    await openScreen(EDITOR);
    await fill('Discount (%)', 'ten');
    await press('Save');
    await expectText(saveBar, 'Discount (%): Enter a number');
    await select('Priced as', 'The sum of its parts');
    await save();
  });
});
