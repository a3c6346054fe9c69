import { formatNumber } from '@varia/core/formats/numbers.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import type { Big } from 'big.js';
import type { Problems } from '../problems.ts';
import { provenMark, readNumber, type DecimalMark } from './numbers.ts';
import type { Table, TableRow } from './table.ts';

const LARGEST_NUMBER = 1e9;

/** Headers compare without regard to case, spacing or punctuation. */
export function headerKey(header: string): string {
  return nameKey(header).replace(/[^\p{L}\p{N}]/gu, '');
}

/** A table's cells by the field that they hold, checked as they are read. An empty cell is undefined. */
export class Sheet<Field extends string> {
  readonly rows: TableRow[];
  readonly problems: Problems;
  readonly #header: string[];
  readonly #columns = new Map<Field, number>();
  readonly #marks = new Map<Field, DecimalMark | undefined>();

  constructor({ header, rows }: Table, fieldOf: (header: string) => Field | undefined, problems: Problems) {
    this.rows = rows;
    this.problems = problems;
    this.#header = header.cells;
    for (const [index, name] of header.cells.entries()) {
      const field = fieldOf(name);
      if (field === undefined) continue;
      if (!this.#columns.has(field)) this.#columns.set(field, index);
      else
        this.refuse(
          header,
          field,
          'repeated_column',
          `Column ${index + 1}, "${name}", holds the same thing. Remove one of the two.`,
        );
    }
  }

  columnName(field: Field): string | undefined {
    return this.#header[this.#columns.get(field) ?? -1];
  }

  /** The columns that hold something but no field. */
  unreadColumns(): string[] {
    const read = new Set(this.#columns.values());
    return this.#header
      .map((name, index) => name || `column ${index + 1}`)
      .filter((_, index) => !read.has(index) && this.rows.some(({ cells }) => cells[index]));
  }

  refuse({ row }: Pick<TableRow, 'row'>, field: Field, code: string, message: string): undefined {
    this.problems.errors.push({ code, row, column: this.columnName(field), message });
    return undefined;
  }

  raw({ cells }: TableRow, field: Field): string | undefined {
    return cells[this.#columns.get(field) ?? -1] || undefined;
  }

  /** One line of text. */
  name(row: TableRow, field: Field, maxLength: number = limits.nameLength): string | undefined {
    const text = this.raw(row, field)?.replace(/\s+/g, ' ');
    if (text === undefined || text.length <= maxLength) return text;
    return this.refuse(
      row,
      field,
      'too_long',
      `The text has ${formatNumber(text.length)} characters. Shorten it to ${maxLength}.`,
    );
  }

  longText(row: TableRow, field: Field): string | undefined {
    const text = this.raw(row, field);
    if (text === undefined || text.length <= limits.descriptionLength) return text;
    return this.refuse(
      row,
      field,
      'too_long',
      `Shorten the text to ${formatNumber(limits.descriptionLength)} characters.`,
    );
  }

  /** A SKU or barcode, without the `'` or `="…"` that keeps a spreadsheet from taking it for a number. */
  code(row: TableRow, field: Field): string | undefined {
    const text = this.name(row, field, limits.codeLength)
      ?.replace(/^'|^="(.*)"$/, '$1')
      .trim();
    if (!text || !/^\d([.,]\d+)?e\+\d+$/i.test(text)) return text || undefined;
    const message = `A spreadsheet has turned this code into ${text} and lost its digits. Export the file again, and format the column as text before editing it.`;
    return this.refuse(row, field, 'mangled_code', message);
  }

  /** Settles how to read `1,234` in each of these columns: as told, as the column shows, or as the others do. */
  findDecimalMarks(fields: readonly Field[], told: DecimalMark | undefined): void {
    const cellsOf = (field: Field) => this.rows.flatMap((row) => this.raw(row, field) ?? []);
    const ofFile = provenMark(fields.flatMap(cellsOf));
    for (const field of fields) this.#marks.set(field, told ?? provenMark(cellsOf(field)) ?? ofFile);
  }

  /** `signs` are the currency signs or units that may stand beside the number. */
  number(row: TableRow, field: Field, signs: readonly string[], signHint: string): Big | undefined {
    const text = this.raw(row, field);
    if (text === undefined) return undefined;
    const refuse = (code: string, problem: string) =>
      this.refuse(row, field, code, `"${text.slice(0, 40)}" ${problem}`);

    const reading = readNumber(text, this.#marks.get(field));
    if (reading.kind === 'invalid')
      return refuse(
        'not_a_number',
        'is not a number of 0 or more. Write one, such as 38.50, or leave the cell empty.',
      );
    if (reading.kind === 'ambiguous') {
      return refuse(
        'ambiguous_number',
        'can be read with decimals or with thousands. Say which with --decimal point or --decimal comma.',
      );
    }
    const { value, sign } = reading;
    if (sign !== '' && !signs.some((allowed) => nameKey(allowed) === nameKey(sign)))
      return refuse('other_unit', signHint);
    if (value.gte(LARGEST_NUMBER))
      return refuse('too_large', `is too large. Numbers must be under ${formatNumber(LARGEST_NUMBER)}.`);
    return value;
  }
}
