/** Null if it is no address. Chrome has had `URL.parse` only since version 126. */
export function parseUrl(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}
