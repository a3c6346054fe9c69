import { screen, within } from '@testing-library/dom';
import { upsertVariations } from '@varia/core/contract/sync.ts';
import { api } from '@varia/ui/session/session-state.ts';
import { expectSoon } from '@varia/ui/testing/find.ts';
import { intercept, mendNetwork, startFrom } from '@varia/ui/testing/server.ts';
import { expect } from 'chai';
import {
  button,
  logInAsAdmin,
  order,
  quantity,
  removePicker,
  renderPicker,
  scan,
  type,
  user,
} from '../testing/render-picker.tsx';

const texts = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s/g, ' '));
const productNames = () => texts('article :is(h2, h3)');
const rows = () => texts('article li');
const searchField = () => screen.getByLabelText('Search');
const toggle = (sku) => screen.getByLabelText(`Order ${sku}`);

async function search(text) {
  await user.tripleClick(searchField());
  await user.paste(text);
}

before(() => startFrom('small'));

describe('browsing', () => {
  before(async () => {
    await logInAsAdmin();
    const big = Array.from({ length: 500 }, (_, index) => ({
      productCode: 'big',
      name: 'Zz modular',
      sku: `BIG-${index}`,
      options: { Fabric: `F${index % 50}`, Width: `${100 + Math.floor(index / 50)} cm` },
    }));
    const tees = ['R-S', 'R-M', 'R-L', 'B-S', 'B-L'].map((sku) => ({
      productCode: 'tee',
      name: 'Zed tee',
      sku,
      options: { Dye: sku[0], Cut: sku[2] },
      price: sku === 'R-S' ? '10' : '2.50',
    }));
    const others = [
      { sku: 'ZAB-1', name: 'Zabuton', price: '4200', currency: 'JPY' },
      { sku: 'ZEN-1', name: 'Zen noren' },
    ];
    await api.call(upsertVariations, { items: [...big, ...tees, ...others] });
  });
  beforeEach(renderPicker);
  afterEach(removePicker);

  it('explains a bad quantity and keeps it, while the line keeps its own, and 0 removes the line', async () => {
    await user.click(quantity('CH-OAK'));
    await type('7{Enter}');
    await user.tripleClick(quantity('CH-OAK'));
    await type(',5');
    await screen.findByText('Enter a whole number: pcs has no decimals');
    await user.tab();
    expect([quantity('CH-OAK').value, order()]).to.deep.equal([',5', '7 × CH-OAK']);
    await user.tripleClick(quantity('CH-OAK'));
    await type('0{Enter}');
    await expectSoon(order, '');
  });

  it('has a total for each currency, and says when a price is missing', async () => {
    await user.click(toggle('CH-OAK'));
    for (const sku of ['ZAB-1', 'ZEN-1']) {
      await search(sku);
      await user.click(await screen.findByLabelText(`Order ${sku}`));
    }
    await expectSoon(
      () => texts('[aria-label=Total]'),
      ['4,200 JPY40.00 USDIncomplete: 1 line without a price'],
    );
  });

  it('shows a few of 500 variations at a time, and narrows them', async () => {
    await search('modular');
    await expectSoon(productNames, ['Zz modular']);
    expect(rows()).to.have.length(24);
    await user.click(screen.getByText('Show 50 more'));
    await expectSoon(() => document.activeElement.ariaLabel, 'Order BIG-24');
    await user.selectOptions(screen.getByLabelText('Fabric of Zz modular'), 'F49');
    await screen.findByText(/10 of 500 variations/);
    await user.type(screen.getByLabelText(/Find a variation of/), '109');
    await expectSoon(() => rows().map((row) => /BIG-499/.test(row)), [true]);
  });

  it('never replaces a newer answer with a late one', async () => {
    const before = productNames();
    const held = new Promise((resolve) => {
      intercept('q=lamp', (call) => new Promise((answer) => resolve(() => answer(call()))));
    });
    await search('lamp');
    const release = await held;
    expect(productNames()).to.deep.equal(before);
    await search('pot');
    await expectSoon(productNames, ['Pot']);
    release();
    await api.call(upsertVariations, { items: [] });
    expect(productNames()).to.deep.equal(['Pot']);
  });

  it('offers the way out of no matches and of a failed load, and keeps the order', async () => {
    await user.click(toggle('CH-OAK'));
    await search('zeppelin');
    await user.click(await screen.findByText('Clear search and filters'));
    await expectSoon(() => searchField().value, '');

    intercept('/variation-lists', () => Promise.reject(new TypeError('Failed to fetch')));
    await search('lamp');
    await screen.findByText(/The server cannot be reached/);
    mendNetwork();
    await user.click(button('Retry'));
    await expectSoon(productNames, ['Lamp']);
    expect(order()).to.equal('1 × CH-OAK');
  });

  it('has a matrix with totals and blanks, where arrow keys skip the blanks', async () => {
    await search('zed');
    await expectSoon(productNames, ['Zed tee']);
    await user.click(button('Matrix'));
    await user.click(quantity('R-S'));
    await type('1{ArrowDown}2{ArrowRight}3{ArrowUp}4{ArrowLeft}5{ArrowDown}');
    expect(document.activeElement === quantity('R-M')).to.equal(true);
    const table = screen.getByRole('table', { name: 'Quantities of Zed tee' });
    expect(within(table).getAllByRole('cell', { name: 'Not made' })).to.have.length(1);
    await expectSoon(() => texts('tfoot td'), ['3', '5', '7', '15']);
    expect(texts('tbody td:last-child')).to.deep.equal(['10', '5']);
    expect(texts('[aria-label="Amount of Zed tee"]')).to.deep.equal(['45.00 USD']);

    await user.clear(quantity('R-M'));
    await type('{ArrowLeft}');
    await expectSoon(order, '1 × R-S, 2 × B-S, 3 × B-L, 4 × R-L');
  });

  it('takes a scan of a carton for a carton’s worth, and one of a piece for one', async () => {
    const packing = { piecesPerCarton: 12, cartons: [{ lengthCm: 40, widthCm: 30, heightCm: 20 }] };
    await api.call(upsertVariations, { items: [{ sku: 'CH-OAK', cartonGtin: '14006381333938', packing }] });
    await scan('14006381333938');
    await expectSoon(order, '12 × CH-OAK');
    await scan('4006381333931');
    await expectSoon(order, '13 × CH-OAK');
  });
});
