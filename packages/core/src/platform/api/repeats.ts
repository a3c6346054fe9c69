import { ApiError } from './api-error.ts';

const MOST_REMEMBERED = 20;

/** `crypto.randomUUID` is missing from a page that is served over plain HTTP. */
export function newUuid(): string {
  const hex = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
}

/** Whether the server may have done what it was asked, although the call failed. */
export const isOutcomeUnknown = (error: unknown) =>
  !(error instanceof ApiError) || error.status === 0 || error.status >= 500;

/**
 * Gives each write an `Idempotency-Key`. The same request gets the same key for as long as its outcome is unknown,
 * so neither a double click nor another try after a lost answer can do it twice.
 */
export function createRepeatGuard() {
  const keys = new Map<string, string>();
  return async (method: string, path: string, body: object, send: (key: string) => Promise<unknown>) => {
    const request = JSON.stringify([method, path, { ...body, jobId: undefined }]);
    const key = keys.get(request) ?? newUuid();
    keys.set(request, key);
    for (const oldest of [...keys.keys()].slice(0, -MOST_REMEMBERED)) keys.delete(oldest);
    try {
      const answer = await send(key);
      // After a deletion, adding the same record again is meant as a new one.
      if (method === 'DELETE' && !path.startsWith('/jobs/')) keys.clear();
      keys.delete(request);
      return answer;
    } catch (error) {
      if (!isOutcomeUnknown(error)) keys.delete(request);
      throw error;
    }
  };
}
