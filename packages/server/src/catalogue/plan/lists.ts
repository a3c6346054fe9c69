/* Several names in one cell. A backslash goes before a separator that is part of a name. */

export const escapeName = (name: string, separators: string) =>
  name.replace(new RegExp(`[\\\\${separators}]`, 'g'), '\\$&');

export const unescapeName = (text: string) => text.replace(/\\([\\;>+=,])/g, '$1');

/** At any of the characters of `separator`. The parts keep their backslashes, so that they can be split again. */
export function splitAt(text: string, separator: string): string[] {
  if (!Array.from(separator).some((each) => text.includes(each))) return [text];
  return (text.match(new RegExp(`(?:\\\\.?|[^\\\\${separator}])+`, 'gs')) ?? []).flatMap(
    (part) => part.trim() || [],
  );
}
