import { screen, waitFor } from '@testing-library/dom';
import {
  all,
  allOf,
  expectAccessible,
  expectCount,
  expectFocus,
  expectText,
  expectTexts,
  expectValue,
  nth,
  the,
  theField,
} from '@varia/ui/testing/find.ts';
import { interceptNext } from '@varia/ui/testing/server.ts';
import {
  choose,
  chooseInMenu,
  click,
  downloaded,
  fill,
  fillIn,
  press,
  tick,
  user,
} from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import {
  card,
  goTo,
  heading,
  openScreen,
  OSLO,
  pick,
  reopen,
  save,
  tray,
  upsert,
  VARIATIONS,
} from '../../testing/shell.ts';

const NEW_LIST = '/packing/list/detail/new';
const table = the('table', 'Lines');
const rows = allOf('tbody tr', table);
const numbers = allOf('tbody tr > :first-child', table);
const total = allOf('tfoot tr > *', table);
const quantity = (sku) => `Quantity of ${sku}`;

describe('a packing list', () => {
  it('is made of ticked lines, follows each keystroke, is split over containers, and downloads', async () => {
    await openScreen(VARIATIONS);
    await pick(OSLO, 'Packing list');
    await tick(the('radio', /^Packing list/));
    await press('Make a packing list', tray);
    await waitFor(() => expect(theField('Shipper')().value).to.match(/^Oakmere/));

    for (const [typed, message] of [
      ['0', 'Enter 1 or more'],
      ['-3', 'Enter 1 or more'],
      ['2.5', 'Enter a whole number: pcs has no decimals'],
      ['99999999999', 'Enter at most 1,000,000'],
    ]) {
      await fill(quantity(OSLO), typed);
      await expectTexts(allOf('tbody [role=alert]', table), [message]);
    }
    await fill(quantity(OSLO), '21');
    await expectTexts(numbers, ['1–10', '11']);
    await expectTexts(total, ['Total', '21', '11', '96.60', '124.10', '3.421', '']);

    await press('Add a container');
    await press('Add a container');
    await chooseInMenu(`Actions for ${OSLO}`, /Split/);
    await fill('Pieces on the new line', '8');
    await press('Split');
    await expectTexts(numbers, ['1. 20GP', '1–6', '7', 'Subtotal', '2. 20GP', '8–11', 'Subtotal']);
    await expectAccessible();

    await save();
    await reopen();
    await heading(/PL-00002/);
    await expectCount(numbers, 7);
    for (const [label, name, start] of [
      ['Packing list, PDF', 'PL-00002.pdf', '%PDF'],
      ['Packing list, Excel', 'PL-00002.xlsx', 'PK'],
    ]) {
      const file = await downloaded(() => chooseInMenu('Download', label));
      expect([file.name, file.text.slice(0, start.length)]).to.eql([name, start]);
    }
    await chooseInMenu('Actions for PL-00002', /Duplicate/);
    await save();
    await heading(/PL-00003/);
  });

  it('flags a line without packing, has it mended in place, and adds a bundle as its parts', async () => {
    await openScreen(NEW_LIST);
    await upsert({ sku: 'SLAB', name: 'Slab' });
    await choose('Add a variation', 'SLAB');
    await expectTexts(nth(total, 0), ['Total (incomplete)']);
    await press('No packing data: mend SLAB');
    await fillIn({
      'Net weight of a piece (kg)': '90',
      'Pieces per carton': '1',
      'Length (cm)': '250',
      'Width (cm)': '250',
      'Height (cm)': '10',
      'Tare (kg)': '7,5',
    });
    await press('Apply');
    await expectTexts(total, ['Total', '1', '1', '90.00', '97.50', '0.625', '']);
    await expectText(card('Containers'), '1 carton does not go in. Not loaded: SLAB');

    await press('Add a bundle');
    await choose('Bundle', 'dining');
    await fill('How many', '3');
    await press('Add');
    await expectValue(quantity(OSLO), '18');
    await choose('Add a variation', 'SLAB');
    await expectCount(() => screen.queryAllByLabelText(quantity('SLAB')), 2);
    await expectTexts(nth(total, 0), ['Total']);
  });

  it('is mended from today’s catalogue, and does not overwrite it', async () => {
    const packing = (piecesPerCarton, lengthCm) => ({
      piecesPerCarton,
      cartons: [{ lengthCm, widthCm: 50, heightCm: 50, tareKg: 1 }],
    });
    await openScreen(NEW_LIST);
    await upsert({ sku: 'CUP', name: 'Cup', packing: packing(6, 60) });
    await choose('Add a variation', 'CUP');
    await expectCount(rows, 1);
    await save();
    await upsert({ sku: 'CUP', netWeightKg: 1.7, packing: packing(12, 100) });
    await press('No net weight: mend CUP');
    await expectValue('Net weight of a piece (kg)', '1.7');
    await press('Apply');
    await choose('Add a variation', 'CUP');
    await expectTexts(rows, [/6 in 60 × 50 × 50.*10\.20/, /in 100 × 50 × 50/]);
  });

  it('has one half of a split line repacked alone, and no total of a cost that cannot be loaded', async () => {
    const costs = card('On screen only');
    await openScreen('/product/tag');
    void interceptNext('GET', '/packing/terms', async () =>
      Response.json({ code: 'x', message: 'No.' }, { status: 400 }),
    );
    await goTo(NEW_LIST);
    await choose('Add a variation', OSLO);
    await expectText(costs, /Total ?Not known/);
    await press('Retry', costs);
    await expectText(costs, /Total ?[\d.]+ USD/);
    await fill(quantity(OSLO), '8');
    await chooseInMenu(`Actions for ${OSLO}`, /Split/);
    await press('Split');
    await click(nth(all('button', `Actions for ${OSLO}`), 1));
    await click(the('menuitem', 'Packing…'));
    await fill('Pieces per carton', '1');
    await press('Apply');
    await expectTexts(numbers, ['1–2', '3–6']);
  });

  it('goes to the quantity at fault when the save of a long one is refused', async () => {
    const skus = Array.from({ length: 200 }, (_, index) => `P${index}`);
    await openScreen(VARIATIONS);
    await upsert(...skus.map((sku) => ({ sku, name: sku })));
    await tick(the('radio', /^Packing list/));
    await click(the('searchbox', 'Search'));
    await user.paste(skus.map((sku) => `${sku}\t1`).join('\n'));
    await press('Add lines');
    await press('Make a packing list', tray);
    await waitFor(table);
    await fill(quantity('P2'), '0');
    table().parentElement.scrollTo(0, 1e5);
    await waitFor(theField(quantity('P199')));
    expect(rows().length).to.be.below(50);
    await press('Save');
    await expectFocus(theField(quantity('P2')));
  });
});
