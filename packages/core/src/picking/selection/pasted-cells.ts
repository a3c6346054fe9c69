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

const withoutQuotedCells = (row: string) => row.replace(/(?<=(?:^|[;,]) *)"(?:[^"]|"")*"/g, '""');

/** A quoted cell, or else a cell of a row such as `X, 1,200` that is one number with commas in it. */
const QUOTED_OR_FIGURE =
  /(?<=^|,) *"(?:[^"]|"")*"|(?<=^|, ) *(\p{Sc}?\d[\d. ]*(?:,\d[\d.]*)+[\p{L}\p{Sc} .]*)(?=, |,?$)/gu;

export function separatorOf(row: string): string {
  if (row.includes('\t')) return '\t';
  return withoutQuotedCells(row).includes(';') ? ';' : ',';
}

export function cellsOf(row: string): string[] {
  const separator = separatorOf(row);
  // Whoever puts a space after the commas between their cells leaves it out inside a number.
  const isSpaced = separator === ',' && /, +\S/.test(withoutQuotedCells(row));
  return splitAt(
    separator,
    isSpaced
      ? row.replace(QUOTED_OR_FIGURE, (cell, figure?: string) => (figure ? `"${figure}"` : cell))
      : row,
  );
}
