import { waitFor } from '@testing-library/dom';
import {
  allOf,
  expectAccessible,
  expectText,
  expectTexts,
  expectValue,
  see,
  the,
  theDialog,
  theField,
  theText,
  wholePage,
} from '@varia/ui/testing/find.ts';
import {
  choose,
  chooseInMenu,
  click,
  downloaded,
  fileOf,
  follow,
  press,
  select,
  tick,
  upload,
} from '@varia/ui/testing/steps.ts';
import { expect } from 'chai';
import { call, goTo, openScreen, upsert } from '../../testing/shell.ts';

const bar = the('region', 'Import');
const drop = (name, content) => upload('File to import', fileOf(name, content));
const changes = allOf('main article');
const addMatAndRug = () =>
  upsert({ sku: 'MAT', name: 'Mat', price: '12.5' }, { sku: 'RUG', name: 'Rug', price: '30' });

async function importWith(report) {
  await press('Import', bar);
  await expectText(wholePage, report);
}

async function exportCsv() {
  await click(theText('CSV'));
  return (await downloaded(() => press('Download'))).text;
}

describe('an import', () => {
  it('asks about a monthly sheet once, and then shows and uses the choices of last time', async () => {
    const sheet = (price) =>
      Uint8Array.from(
        `Item No;Description;Volume;Pcs/ctn;N.W. (kg);Price\nJ-S;Krüge;0.5 l;6;3;${price}\nJ-L;Krüge;1 l;4;3;1.400`,
        (latin1) => latin1.charCodeAt(0),
      );
    await openScreen('/product/import', 'empty');
    await drop('may.csv', sheet(900));
    await press(/^Western European ?Krüge$/);
    await press('A full carton');
    await press('It is 1400');
    await see(/2 rows share their names/);
    await expectAccessible();
    await press('They vary by Volume');
    await choose('Supplier', 'Lotus');
    await press('Our cost');
    await select('Currency', 'INR');
    await importWith('Added 1 product and 2 variations.');

    await drop('june.csv', sheet(950));
    await see(/Choices as last time/);
    await waitFor(the('button', 'Remove Lotus'));
    await expectValue('Currency', 'INR');
    await expectValue('Their price is', 'cost');
    await expectTexts(changes, [/LOTUS-J-S.*Cost900 950/]);
    // Changing one choice keeps the others, and taking the supplier away is possible.
    await select('Currency', 'EUR');
    await expectText(bar, 'Changes 2 variations');
    await press('Remove Lotus');
    await expectText(bar, 'Adds 1 product');
  });

  it('shows what an older export would take back, and does so only on request', async () => {
    await openScreen('/product/tag', 'empty');
    await addMatAndRug();
    await goTo('/product/list');
    await press('Export');
    const file = await exportCsv();
    await upsert({ sku: 'RUG', price: '33' });
    await goTo('/product/import');
    await drop('edited.csv', file.replace(',12.5,', ',14,'));
    await expectText(bar, 'Changes 1 variation');
    await tick(the('radio', /^Outdated ?1$/));
    await expectTexts(changes, [/RUG.*Price33 30/]);
    await expectAccessible();
    const takeBack = the('checkbox', /Take those changes back/);
    await click(takeBack);
    await expectText(bar, 'Changes 2 variations');
    await click(takeBack);
    await expectText(bar, 'Changes 1 variation');
    await importWith('Changed 1 variation.');
    expect((await call('GET', '/variations')).items.map(({ price }) => price)).to.eql(['14.00', '33.00']);
  });

  it('takes an exported selection that was edited, and first shows a change made meanwhile', async () => {
    await openScreen('/product/tag', 'empty');
    await addMatAndRug();
    await goTo('/product/list');
    await click(theField('Select Mat'));
    await press('Export', the('region', 'Bulk actions'));
    await click(theText('Price list', theDialog('Export 1 selected product')));
    await expectAccessible();
    const text = await exportCsv();
    expect(text).to.include('MAT').and.not.include('RUG');

    await follow('Import');
    await drop('old.xls', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1));
    await expectText(the('alert'), 'This is an old .xls workbook');
    await press('Choose another file');
    await drop('mat.csv', text.replace('12.5', '"1,400"'));
    await press('It is 1.4');
    await expectTexts(changes, [/MAT.*Price12\.5 1\.4/]);
    await upsert({ sku: 'MAT', price: '13' });
    await importWith('Somebody has changed the catalogue since the preview');
    await expectTexts(changes, [/Price13 1\.4/]);
    await importWith('mat.csv is imported. Changed 1 variation.');

    await follow('Settings');
    await follow(/Units/);
    expect((await downloaded(() => chooseInMenu('Export', /CSV/))).text).to.include('pcs,active,0,2');
  });
});
