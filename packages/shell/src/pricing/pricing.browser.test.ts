import { screen } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectCount,
  expectText,
  expectValue,
  nth,
  see,
  theDialog,
  theRow,
} from '@varia/ui/testing/find.ts';
import { choose, fileOf, fill, follow, press, upload } from '@varia/ui/testing/steps.ts';
import { CLOTH, openScreen, save } from '../testing/shell.ts';

describe('prices', () => {
  it('take a rate per dollar', async () => {
    await openScreen('/product/tag');
    await follow('Settings');
    await follow(/Currencies/);
    await press('Vietnamese Dong');
    await fill('Rate', '25 000');
    await save();
    await expectText(theRow('Dong'), '25,000 per USD');
  });

  it('are agreed with a customer, also from a file and with a break, and that is undone', async () => {
    await openScreen('/customer');
    await follow('Linden Row Interiors');
    await choose('Add a variation', CLOTH);
    await fill(`Price of ${CLOTH}`, '19');
    await see(/Dearer than the 17.54 GBP/);
    await upload('Import: file', fileOf('prices.csv', `SKU,Quantity,Price\n${CLOTH},100,15`));
    await expectText(nth(allOf('tr', theDialog(/Agreed prices/)), -1), '15.00 GBP');
    await press('Put them in the form');
    await expectValue(`Price of ${CLOTH} from 100`, '15.00');
    await save();
    scrollTo(0, 0);
    await expectAccessible();
    await press('Undo');
    await expectCount(() => screen.queryAllByLabelText(`Price of ${CLOTH}`), 0);
  });
});
