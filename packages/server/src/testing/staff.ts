import { createUser } from '@varia/core/contract/accounts.ts';
import { permissionNames } from '@varia/core/platform/api/permissions.ts';
import { PASSWORD } from './installation.ts';

/** A member of staff with just these permissions, logged in. */
export async function staffWith(server, ...names) {
  const username = ['staff', ...names].join('-');
  const permissions = Object.fromEntries(permissionNames.map((name) => [name, names.includes(name)]));
  await server.call(createUser, { username, name: username, password: PASSWORD, permissions });
  const { jwtToken: token } = await server.logIn(username);
  return { origin: server.origin, token, call: server.callWith(token) };
}
