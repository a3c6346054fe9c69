import { screen, waitFor } from '@testing-library/react';
import { expect } from 'chai';
import {
  choose,
  closeScreen,
  expectAccessible,
  expectTexts,
  field,
  fill,
  find,
  openScreen,
  press,
  save,
  user,
} from '../../testing/shell.tsx';

const gridRows = () => [...document.querySelectorAll('[role=grid] [role=row]')];
const cell = (row, column) =>
  gridRows()[row].querySelectorAll('[role=gridcell]')[['SKU', 'Barcode', 'ERP id', 'Price'].indexOf(column)];
const textOf = (element) => element.querySelector('input')?.value ?? element.textContent;
const expectColumn = (column, expected) =>
  waitFor(() => expect(expected.map((_, index) => textOf(cell(index + 1, column)))).to.eql(expected));
const expectCount = (text) => expectTexts(() => field('Count'), [new RegExp(`^${text}$`)]);

async function addType(name, values) {
  await choose('Varies by', name);
  await choose(name, values.join(';'));
  await screen.findByLabelText(`Remove ${values.at(-1)}`);
  await user.tab();
}

describe('the generator, in an empty installation', () => {
  afterEach(closeScreen);

  it('makes a product from nothing, and a left-out combination stays out', async () => {
    await openScreen('/');
    await press('New product');
    await fill('Name', 'Tove stool');
    await fill('Code', 'TOV');
    await choose('Materials', 'Birch');
    await find('button', 'Remove Birch');
    await user.click(cell(1, 'Price'));
    await user.keyboard('12,5');
    await press('Generate variations');
    await addType('Finish', ['Oak', 'Ash']);
    await addType('Size', ['S', 'L']);
    await user.click(await find('checkbox', 'Ash · L'));
    await expectCount('4 combinations: 0 there already, 3 to add, 1 left out');
    await expectAccessible();
    await press('Apply');
    await save();

    expect(location.hash).to.match(/product\/detail\/1$/);
    await expectColumn('SKU', ['TOV-OAK-S', 'TOV-OAK-L', 'TOV-ASH-S']);
    await expectColumn('Price', ['12.50', '12.50', '12.50']);
    await expectTexts(
      () => find('region', 'Readiness'),
      [/20 % complete.*Missing: Description; Image; Category.*Size of 3 of 3/],
    );
    await press('Change types and values');
    await addType('Legs', ['Round', 'Square']);
    await user.selectOptions(await field('Legs of the existing variations'), 'Square');
    await expectCount('8 combinations: 3 there already, 3 to add, 2 left out');
    await press('Apply');
    await save();
    await expectTexts(() => gridRows()[2], [/Oak · L · Square.*TOV-OAK-L.*12.50/]);

    await press('Change types and values');
    await press('Remove Size');
    await expectTexts(
      () => find('region', 'To be archived'),
      [/TOV-OAK-L \(Oak · L · Square\) merges into TOV-OAK-S/],
    );
  });

  it('generates and saves 2,000 combinations, and refuses more than the limit', async () => {
    const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);
    await openScreen('/product/detail/new');
    await fill('Name', 'Screw');
    await fill('Code', 'SC');
    await press('Generate variations');
    await addType('Length', numbered('L', 40));
    await addType('Gauge', numbered('G', 50));
    await addType('Head', numbered('H', 3));
    await screen.findByText(/That makes 6,000 variations, and a product can have 5,000/);
    expect((await find('button', 'Apply')).disabled).to.equal(true);
    await press('Remove Head');
    await press('Apply');
    await save();
    await user.click(await waitFor(() => cell(1, 'SKU')));
    await user.keyboard('{Control>}{ArrowDown}{/Control}');
    expect((await field('SKU of L39 · G49')).value).to.equal('SC-L39-G49');
    expect(gridRows().length).to.be.below(50);
  });
});
