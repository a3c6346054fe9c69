/*
 * Pasted text is no CSV file: each row may have its own separator, and a quote is often an inch mark. So a
 * quote counts only at the start of a cell, and only if the cell also ends in one.
 */

/** A spreadsheet quotes a cell that has several lines. It holds no separator, so a stray quote swallows no row. */
const TABBED_ROW = /(?:(?<=^|\t)"(?:[^"\t]|"")*"(?=\t|$)|.)+/gm;
const PLAIN_ROW = /(?:(?<=^|[;,])"(?:[^";,]|"")*"(?=[;,]|$)|.)+/gm;

/** The rows that have anything on them. */
export function pastedRows(pasted: string): string[] {
  const text = pasted.replace(/[\u200b\ufeff]/g, '').replace(/\r\n?/g, '\n');
  return (text.match(text.includes('\t') ? TABBED_ROW : PLAIN_ROW) ?? []).filter((row) =>
    /[^\s,;"]/.test(row),
  );
}

function splitAt(separator: string, row: string): string[] {
  const cell = new RegExp(
    `${separator}(?: *"((?:[^"\\t]|"")*)" *(?=${separator}|$)|([^${separator}]*))`,
    'g',
  );
  return Array.from((separator + row).matchAll(cell), ([, quoted, plain = '']) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
}

export function cellsOf(row: string): string[] {
  const hasSemicolon = row.replace(/(?<=^|[;,]) *"(?:[^"]|"")*"/g, '').includes(';');
  return splitAt(row.includes('\t') ? '\t' : hasSemicolon ? ';' : ',', row);
}
