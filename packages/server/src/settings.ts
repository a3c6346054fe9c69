import { normalizeOrigin } from '@varia/core/embed/origins.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { UserError } from './user-error.ts';

export interface Settings {
  /** The first start creates an account under the first of these. */
  adminNames: [string, ...string[]];
  adminPassword: string | undefined;
  embedOrigins: string[];
  /** Single sign-on is off without it. */
  erpKey: string | undefined;
}

type Environment = Record<string, string | undefined>;

function listOf(text = ''): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function adminNames({ VARIA_ADMIN_NAMES }: Environment): Settings['adminNames'] {
  const [first, ...others] = listOf(VARIA_ADMIN_NAMES).map(nameKey);
  return first === undefined ? ['admin', 'administrator'] : [first, ...others];
}

function adminPassword({ VARIA_ADMIN_PASSWORD: password }: Environment): string | undefined {
  if (!password) return undefined;
  if (password.trim() === '' || password.length > limits.passwordLength) {
    throw new UserError(
      `VARIA_ADMIN_PASSWORD must not be blank, or longer than ${limits.passwordLength} characters.`,
    );
  }
  return password;
}

function embedOrigins({ VARIA_EMBED_ORIGINS }: Environment): string[] {
  const origins = listOf(VARIA_EMBED_ORIGINS).map((text) => {
    const origin = normalizeOrigin(text);
    if (origin !== null) return origin;
    throw new UserError(
      `VARIA_EMBED_ORIGINS: "${text}" is not an exact origin. Give scheme, host and port with no path or wildcard, as in https://erp.example.com:8443.`,
    );
  });
  return [...new Set(origins)];
}

function erpKey({ VARIA_ERP_KEY: key }: Environment): string | undefined {
  if (!key) return undefined;
  if (!/^[!-~]+$/.test(key))
    throw new UserError('VARIA_ERP_KEY goes in a header, so it must be ASCII without spaces.');
  return key;
}

export function readSettings(environment: Environment): Settings {
  return {
    adminNames: adminNames(environment),
    adminPassword: adminPassword(environment),
    embedOrigins: embedOrigins(environment),
    erpKey: erpKey(environment),
  };
}
