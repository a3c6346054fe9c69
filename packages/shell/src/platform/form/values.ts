export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const textOf = (value: unknown) =>
  typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '');

/** Blank text is no value, and 5 typed is the 5 that was stored. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  if (isObject(a) || isObject(b)) {
    const first = isObject(a) ? a : {};
    const second = isObject(b) ? b : {};
    return Object.keys({ ...first, ...second }).every((key) => isSame(first[key], second[key]));
  }
  return textOf(a) === textOf(b);
}

export function valueAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), value);
}
