import { randomUUID } from 'node:crypto';
import { ERP_KEY, PASSWORD } from '../site.mjs';
import { edit, next, once, recordCases } from './case.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

/** @type {(site: Site) => Case[]} */
export function accountCases(site) {
  const account = () => ({ username: `user${next()}`, password: PASSWORD });
  const user = once(async () => `/users/${(await site.json('/users', account())).id}`);
  const admin = { username: 'admin', password: PASSWORD };
  const key = () => ({ name: `Program ${next()}`, access: 'read' });
  const addKey = async () => `/api-keys/${(await site.json('/api-keys', key())).id}`;
  return [
    ['Logging in', () => ['/login', admin]],
    ['Logging out', async () => ['/logout', {}, 'POST', (await site.json('/login', admin)).jwtToken]],
    ['A picker’s token', () => ['/embed-tokens', { username: 'clerk', customer: 'B9' }, 'POST', ERP_KEY]],
    ['Saving preferences', () => ['/preferences', { language: next() % 2 ? 'en' : null }, 'PUT']],
    [
      'Rejecting a registration',
      async () => {
        await site.send('/register', account());
        return [`/users/${(await site.json('/users?status=pending')).items[0].id}`, undefined, 'DELETE'];
      },
    ],
    ['Registering', () => ['/register', account()]],
    ['Adding a user', () => ['/users', account()]],
    ['Reading a user', async () => [await user()]],
    ['Renaming a user', async () => edit(site, await user(), { name: `User ${next()}` })],
    [
      'Setting a password',
      async () => [`${await user()}/password`, { password: `${PASSWORD} ${next()}` }, 'PUT'],
    ],
    ['Making a key', () => ['/api-keys', key()]],
    ['Pausing a key', async () => [await addKey(), { isPaused: true }, 'PUT']],
    ['Revoking a key', async () => [await addKey(), undefined, 'DELETE']],
    ...recordCases(site, 'link-groups', () => ({ links: [{ label: 'Products', href: '/product/list' }] })),
    ['Asking after a job that has ended', () => [`/jobs/${randomUUID()}`]],
    ['Cancelling it', () => [`/jobs/${randomUUID()}`, undefined, 'DELETE']],
  ];
}
