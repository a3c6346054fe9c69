import { randomBytes, webcrypto } from 'node:crypto';
import { errors, type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Database, Queries } from '../../db/dialect.ts';
import type { Tables } from '../../db/tables.ts';

export interface Tokens {
  sign(session: Tables['session']): Promise<string>;
  /** The id of the token's session, or null if it is altered, unsigned or expired. */
  verify(token: string): Promise<string | null>;
}

const storedSecret = (queries: Queries) =>
  queries.selectFrom('setting').select('value').where('name', '=', 'tokenSecret');

/** The secret is made on first use and lives in the database, where a second server finds it too. */
async function loadSecret(database: Database): Promise<Buffer> {
  const row =
    (await database.read((queries) => storedSecret(queries).executeTakeFirst())) ??
    (await database.write(async (queries) => {
      await queries
        .insertInto('setting')
        .values({ name: 'tokenSecret', value: randomBytes(32).toString('base64') })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return storedSecret(queries).executeTakeFirstOrThrow();
    }));
  return Buffer.from(row.value, 'base64');
}

export async function loadTokens(database: Database): Promise<Tokens> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await webcrypto.subtle.importKey('raw', await loadSecret(database), algorithm, false, [
    'sign',
    'verify',
  ]);
  // Checking a signature costs more than a small call. Whether its session still stands is asked every time.
  const genuine = new LRUCache<string, JWTPayload>({ max: 1000 });

  return {
    sign: ({ id, accountId, createdAt, expiresAt }) =>
      new SignJWT()
        .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
        .setJti(id)
        .setSubject(accountId)
        .setIssuedAt(new Date(createdAt))
        .setExpirationTime(new Date(expiresAt))
        .sign(key),
    async verify(token) {
      try {
        const payload =
          genuine.get(token) ??
          (await jwtVerify(token, key, { algorithms: ['HS256'], requiredClaims: ['exp'] })).payload;
        genuine.set(token, payload);
        return Date.now() < (payload.exp ?? 0) * 1000 ? (payload.jti ?? null) : null;
      } catch (error) {
        if (error instanceof errors.JOSEError) return null;
        throw error;
      }
    },
  };
}
