import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// The same password reaches us composed from one keyboard and decomposed from another.
const normalized = (password: string) => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return hash(normalized(password));
}

/** Takes as long without a hash as with one, so that the time does not tell whether an account exists. */
export async function checkPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, normalized(password));
  await hashPassword(password);
  return false;
}

export function generatePassword(): string {
  return randomBytes(15).toString('base64url');
}
