import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  importCustomers,
  listImports,
  previewCustomers,
  undoImport,
  uploadImportFile,
} from '@varia/core/contract/imports.ts';
import { customers, languages } from '@varia/core/contract/lookups.ts';
import { orders } from '@varia/core/contract/saved-orders.ts';
import { readFeed, upsertCustomers } from '@varia/core/contract/sync.ts';
import { csv } from '../../testing/installation.ts';
import { openPricedShop } from '../../testing/priced-shop.ts';
import { assertRefused } from '../../testing/refusal.ts';
import { fileFrom, rowsIn } from '../../testing/spreadsheets.ts';
import { staffWith } from '../../testing/staff.ts';

async function openOffice(t) {
  const shop = await openPricedShop(t);
  const { call } = shop;
  async function previewed(content, choices, by = call) {
    const { id } = await by(uploadImportFile, {}, { file: new File([content], 'customers') });
    const preview = await by(previewCustomers, { id, ...choices });
    const { fingerprint } = preview;
    return {
      ...preview,
      apply: (more) =>
        by(importCustomers, { id, ...choices, fileName: 'customers.csv', fingerprint, ...more }),
    };
  }
  const all = async () => (await call(customers.list)).items;
  const one = async (code) =>
    call(
      customers.get,
      (await all()).find((each) => each.code === code),
    );
  return { ...shop, previewed, all, one };
}

test('the export has a row for each customer, and imports unchanged, here and in an empty installation', async (t) => {
  const office = await openOffice(t);
  const elsewhere = await openOffice(t);
  await elsewhere.call(languages.create, { code: 'de', name: 'German' });
  const german = await office.call(languages.create, { code: 'de', name: 'German' });
  const fields = {
    code: '007',
    name: '=Müller, "Söhne"',
    erpId: '0012',
    address: 'Weg 1\n10115 Berlin',
    currency: 'EUR',
    pricePercent: '-1.125',
    usesImperial: true,
    port: '[clear]',
    contacts: [
      { name: 'Ann', email: 'ann@example.com', phone: '+49 30 1' },
      { name: 'Bo', email: 'ann@example.com', phone: '' },
    ],
  };
  await office.call(customers.create, { ...fields, languageId: german.id });
  const exported = (format) => fileFrom(office, `/exports/lookup?path=/customers&format=${format}`);
  assert.equal((await rowsIn(await exported('xlsx'))).length, 3);
  for (const format of ['xlsx', 'csv']) {
    const { customers: counts, refused, warnings } = await office.previewed(await exported(format));
    assert.deepEqual([counts, refused, warnings], [{ created: 0, updated: 0, unchanged: 2 }, [], []]);
  }
  await (await elsewhere.previewed(await exported('csv'))).apply();
  const copy = await elsewhere.one('007');
  const contacts = copy.contacts.map(({ id: _id, ...contact }) => contact);
  assert.deepEqual({ ...copy, contacts }, { ...copy, ...fields });
});

test('an older export takes back no later edit, unless its version is emptied', async (t) => {
  const office = await openOffice(t);
  const { call, previewed, one } = office;
  const { id, version } = await call(customers.create, { code: 'B', name: 'Birch', port: 'Hull' });
  const file = String(Buffer.from(await fileFrom(office, '/exports/lookup?path=/customers&format=csv')));
  const edited = file.replace('Hull', 'Leith');
  await (await previewed(edited)).apply();
  assert.deepEqual((await previewed(edited)).refused, []);
  await call(customers.update, { id, version: version + 1, port: 'Dover' });
  const outdated = await previewed(edited);
  assert.match(outdated.refused[0].message, /has changed since the export/);
  await assertRefused(outdated.apply(), /Nothing was imported/);
  assert.equal((await one('B')).port, 'Dover');
  await (await previewed(csv('Code,Port,Exported version', 'B,Leith,'))).apply();
  assert.equal((await one('B')).port, 'Leith');
});

test('another program’s list is previewed, imported once, and undone but for what has been used or edited', async (t) => {
  const { call, previewed, all, one } = await openOffice(t);
  const file = csv(
    'Customer No.;Company Name;Street;ZIP;City;Country;Discount %;Contact;E-Mail;Credit limit',
    'acme;Acme Ltd;;;;;7,5;;;1',
    'K-2;Birch;Weg 1;01067;Dresden;Germany;0;Ann;ann@example.com;2',
    'K-2;Birch;;;;;;Bo;;2',
    ';Cedar & Co;;;;;;;;',
    'K-4;Dune;;;;;;;;',
    'K-5;Birch;;;;;;;;',
    'K-6;Elm;;;;;;;no address;',
  );
  const preview = await previewed(file);
  assert.deepEqual(
    preview.refused.map(({ row, message }) => `${row} ${message}`),
    ['7 Name: Row 3 has it too.', '8 Contacts › Email: Enter an address such as name@example.com.'],
  );
  await assertRefused(preview.apply(), /Nothing was imported. Row 7/);
  const { importId, customers: counts } = await preview.apply({ skipRefused: true });
  assert.deepEqual(counts, { created: 3, updated: 1, unchanged: 0 });
  assert.deepEqual((await call(listImports)).items[0].customers, counts);
  await assertRefused(preview.apply({ skipRefused: true }), /changed since the preview/);
  assert.deepEqual((await previewed(file)).customers, { created: 0, updated: 0, unchanged: 4 });
  const acme = await one('ACME');
  assert.deepEqual([acme.name, acme.pricePercent, acme.agreedPrices.length], ['Acme Ltd', '-7.5', 2]);
  const birch = await one('K-2');
  assert.deepEqual(
    [birch.address, birch.contacts.map(({ name }) => name)],
    ['Weg 1\n01067 Dresden\nGermany', ['Ann', 'Bo']],
  );

  await call(customers.update, { ...birch, port: 'Hamburg' });
  const order = await call(orders.create, {
    customerId: (await one('CEDAR-CO')).id,
    lines: [{ sku: 'CHAIR', quantity: 1 }],
  });
  const { undone, left } = await call(undoImport, { id: importId });
  assert.deepEqual([undone, left.map(({ label }) => label)], [2, ['Birch', 'Cedar & Co']]);
  await call(orders.remove, order);
  await call(customers.update, { ...(await one('K-2')), port: '' });
  assert.deepEqual(await call(undoImport, { id: importId }), { undone: 2, left: [] });
  assert.deepEqual(
    (await all()).map(({ name, pricePercent }) => `${name} ${pricePercent}`),
    ['Acme -10'],
  );
  await assertRefused(call(undoImport, { id: importId }), /undone already/);
});

test('a part of an address, a phone alone or a bare fraction never spoils what is stored', async (t) => {
  const { previewed, one } = await openOffice(t);
  await (
    await previewed(csv('Code,Street,Hausnummer,City,Country,Contact', 'ACME,Ring,1,Wien,Austria,Ann'))
  ).apply();
  await (await previewed(csv('Code,Country,Phone', 'ACME,Austria,555'))).apply();
  const { address, contacts } = await one('ACME');
  assert.deepEqual(
    [address, contacts.map(({ name, phone }) => `${name} ${phone}`)],
    ['Ring 1\nWien\nAustria', ['Ann 555']],
  );
  assert.match(
    (await previewed(csv('Code,City', 'ACME,Graz'))).refused[0].message,
    /only a part of the address/,
  );
  assert.match((await previewed(csv('Code,Discount', 'ACME,0.05'))).refused[0].message, /or a fraction/);
  assert.equal((await previewed(csv('Name,Phone', 'Total Furniture,555'))).customers.created, 1);
});

test('a percentage in a file needs the permission to edit prices', async (t) => {
  const office = await openOffice(t);
  const { call } = await staffWith(office, 'editsCatalogue');
  const preview = await office.previewed(csv('Code,Discount', 'ACME,50'), {}, call);
  assert.equal(preview.obstacles[0].code, 'not_permitted');
  await assertRefused(preview.apply(), /needs the permission/);
});

test('an ERP pushes customers by its id or their code, all or nothing, and they reach the feed', async (t) => {
  const { call, one, all } = await openOffice(t);
  const push = (...items) => call(upsertCustomers, { items });
  const first = await push(
    { code: 'acme', erpId: '1' },
    { erpId: '2', name: 'Birch', currency: 'EUR', language: 'en-GB' },
  );
  assert.deepEqual(
    first.items.map(({ code, erpId }) => `${code} ${erpId}`),
    ['ACME 1', 'BIRCH 2'],
  );
  const { events } = await call(readFeed, { limit: 1000 });
  assert.deepEqual(
    events.flatMap(({ kind, data }) => (kind === 'customer' ? data.erpId : [])),
    ['1', '2'],
  );

  assert.equal((await push({ erpId: '2', name: 'Birch' })).importId, null);
  await assertRefused(
    push({ erpId: '2', port: 'Hull' }, { erpId: '1', code: 'BIRCH' }),
    /items.1.*Item 0 has it too/s,
  );
  await assertRefused(
    push({ erpId: '9', code: 'ACME', name: 'Stranger' }),
    /has this code, and the ERP id 1/,
  );
  await assertRefused(push({ name: 'Nameless' }), /its code or its ERP id/);
  await assertRefused(push({ erpId: '3', name: 'Cedar', currency: 'CHF' }), /CHF/);
  const renamed = await push({ erpId: '2', code: 'B-2', currency: null });
  assert.deepEqual([(await one('B-2')).currency, (await one('B-2')).port], [null, '']);
  await call(undoImport, { id: renamed.importId });
  assert.deepEqual(
    (await all()).map(({ code, currency }) => `${code} ${currency}`),
    ['ACME USD', 'BIRCH EUR'],
  );
});
