import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createUser, listUsers, register } from '@varia/core/contract/accounts.ts';
import { linkGroups } from '@varia/core/contract/link-groups.ts';
import { getLinks } from '@varia/core/contract/session.ts';
import { PASSWORD } from '../../testing/installation.ts';
import { refusalOf } from '../../testing/refusal.ts';
import { startServer } from '../../testing/test-server.ts';

const link = (label, href) => ({ label, href });
const menuOf = async (call) =>
  (await call(getLinks)).linksList?.map(({ section, label }) => `${section}: ${label}`);

async function open(t) {
  const server = await startServer(t);
  const sales = await server.call(createUser, { username: 'sales', password: PASSWORD });
  return { ...server, sales, asSales: server.callWith((await server.logIn('sales')).jwtToken) };
}

test('a user has the links of their active groups, in order and once, or none if they are in no group', async (t) => {
  const { call, sales, asSales } = await open(t);
  const orders = link('Orders', '/order/list');
  const memberIds = [sales.id, sales.id];
  const shipping = await call(linkGroups.create, {
    name: 'Shipping',
    memberIds,
    links: [link('Port', 'https://port.example'), orders],
  });
  await call(linkGroups.create, { name: 'Office', memberIds, links: [link('Tags', '/product/tag'), orders] });

  assert.deepEqual(await menuOf(asSales), ['Office: Tags', 'Office: Orders', 'Shipping: Port']);
  assert.deepEqual(await call(getLinks), { linksList: null });
  assert.deepEqual(shipping.members, [{ id: sales.id, username: 'sales', name: 'sales' }]);
  assert.deepEqual(
    (await call(listUsers, { q: 'sales' })).items[0].groups.map(({ name }) => name),
    ['Office', 'Shipping'],
  );

  await call(linkGroups.update, { id: shipping.id, version: 1, status: 'archived' });
  assert.deepEqual(await menuOf(asSales), ['Office: Tags', 'Office: Orders']);
});

test('staff get no link that the guard would log them out for', async (t) => {
  const { call, sales, asSales, logIn } = await open(t);
  const forAdmins = ['/admin', '/ADMIN/user/all', '/%61dmin', '/x/administration'];
  const forAll = ['/product/list?q=/admin', 'https://shop.example/admin'];
  await call(linkGroups.create, {
    name: 'All',
    memberIds: [sales.id, (await logIn('admin')).userInfo.id],
    links: [...forAdmins, ...forAll].map((href) => link(href, href)),
  });
  const addressesOf = async (caller) => (await caller(getLinks)).linksList.map(({ href }) => href);
  assert.deepEqual(await addressesOf(asSales), forAll);
  assert.deepEqual(await addressesOf(call), [...forAdmins, ...forAll]);
});

test('a link is a path or an http(s) address, and a member is an approved user', async (t) => {
  const { call } = await open(t);
  const fieldsRefused = async (fields) =>
    Object.keys((await refusalOf(call(linkGroups.create, { name: 'Bad', ...fields }))).fields);
  for (const href of [
    'javascript:alert(1)',
    '//other.example',
    '/\\other.example',
    '/\t/other.example',
    'www.example.com',
    'https://',
    '',
  ])
    assert.deepEqual(await fieldsRefused({ links: [link('Link', href)] }), ['links.0.href'], href);

  await call(register, { username: 'waiting', password: PASSWORD });
  const [waiting] = (await call(listUsers, { status: 'pending' })).items;
  for (const id of [waiting.id, 'nobody'])
    assert.deepEqual(await fieldsRefused({ memberIds: [id] }), ['memberIds']);
});

test('a path copied with its hash is a path, and staff with no link left get the whole drawer', async (t) => {
  const { call, sales, asSales } = await open(t);
  const { links } = await call(linkGroups.create, {
    name: 'Admins',
    memberIds: [sales.id],
    links: [link('Log', '/#/admin/log')],
  });
  assert.deepEqual([links[0].href, await asSales(getLinks)], ['/admin/log', { linksList: null }]);
});
