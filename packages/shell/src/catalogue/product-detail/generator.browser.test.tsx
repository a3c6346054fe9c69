import { screen, waitFor } from '@testing-library/dom';
import { expectAccessible, expectTexts, expectValue, the, theField } from '@varia/ui/testing/find.ts';
import { choose, click, fill, press, select, user } from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { addType, cell, expectColumn, gridRows } from '../../testing/grid.ts';
import { openScreen, save } from '../../testing/shell.ts';

const expectSummary = (text) => expectTexts(theField('Count'), [text]);

describe('the generator, in an empty installation', () => {
  it('makes a product from nothing, and a left-out combination stays out', async () => {
    await openScreen('/', 'empty');
    await press('New product');
    await fill('Name', 'Tove stool');
    await fill('Code', 'TOV');
    await choose('Materials', 'Birch');
    await waitFor(the('button', 'Remove Birch'));
    await click(cell(1, 'Price'));
    await user.keyboard('12,5');
    await press('Generate variations');
    await addType('Finish', ['Oak', 'Ash']);
    await addType('Size', ['S', 'L']);
    await click(the('checkbox', 'Ash · L'));
    await expectSummary('4 combinations: 0 there already, 3 to add, 1 left out');
    await expectAccessible();
    await press('Apply');
    await save();

    expect(location.hash).to.match(/product\/detail\/1$/);
    await expectColumn('SKU', ['TOV-OAK-S', 'TOV-OAK-L', 'TOV-ASH-S']);
    await expectColumn('Price', ['12.50', '12.50', '12.50']);
    await expectTexts(the('region', 'Readiness'), [
      /20 % complete.*Missing: Description; Image; Category.*Size of 3 of 3/,
    ]);
    await press('Change types and values');
    await addType('Legs', ['Round', 'Square']);
    await select('Legs of the existing variations', 'Square');
    await expectSummary('8 combinations: 3 there already, 3 to add, 2 left out');
    await press('Apply');
    await save();
    await expectTexts(() => gridRows()[2], [/Oak · L · Square.*TOV-OAK-L.*12.50/]);

    await press('Change types and values');
    await press('Remove Size');
    await expectTexts(the('region', 'To be archived'), [
      /TOV-OAK-L \(Oak · L · Square\) merges into TOV-OAK-S/,
    ]);
  });

  it('generates and saves 2,000 combinations, and refuses more than the limit', async () => {
    const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);
    await openScreen('/product/detail/new', 'empty');
    await fill('Name', 'Screw');
    await fill('Code', 'SC');
    await press('Generate variations');
    await addType('Length', numbered('L', 40));
    await addType('Gauge', numbered('G', 50));
    await addType('Head', numbered('H', 3));
    await screen.findByText(/That makes 6,000 variations, and a product can have 5,000/);
    expect(the('button', 'Apply')().disabled).to.equal(true);
    await press('Remove Head');
    await press('Apply');
    await save();
    await click(cell(1, 'SKU'));
    await user.keyboard('{Control>}{ArrowDown}{/Control}');
    await expectValue('SKU of L39 · G49', 'SC-L39-G49');
    expect(gridRows().length).to.be.below(50);
  });
});
