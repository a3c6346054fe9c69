import { formatNumber } from '@varia/core/platform/formats/numbers.ts';
import { provenMarks, readingsOf, type DecimalMark } from '@varia/core/platform/formats/written-numbers.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { CLEAR } from '@varia/core/spreadsheets/fields.ts';
import { Big } from 'big.js';
import { splitAt, unescapeName } from '../../catalogue/plan/lists.ts';
import { ambiguousNumber, type Problem, type Problems } from '../../catalogue/plan/problems.ts';
import { REASON_HEADER } from '../columns/own-headers.ts';
import { piecesPricedIn, scaleOf, statedUnit } from '../columns/price-scale.ts';
import { meansNoNumber } from '../columns/words.ts';
import { columnLetters, type Table, type TableRow } from '../tables/table.ts';
import { markFor, type Evidence, type Usual } from './decimal-marks.ts';

const LARGEST_NUMBER = 1e9;
const ERROR = /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|CALC|SPILL)!)$/;

interface Layout<Field> {
  fieldOf: (header: string, index: number) => Field | undefined;
  /** Whether an error in this field is one of the whole product. */
  isOfProduct: (field: Field) => boolean;
}

/** A table's cells by the field that they hold, checked as they are read. An empty cell is undefined. */
export class Sheet<Field extends string> {
  readonly rows: TableRow[];
  readonly problems: Problems;
  readonly #header: string[];
  readonly #columns = new Map<Field, number>();
  readonly #evidence = new Map<Field, (row: TableRow) => Evidence>();
  readonly #scales = new Map<Field, { scale?: string; pieces?: number }>();
  readonly #stated: string;
  readonly #notes = new Map<string, { warning: Problem; message: string; count: number }>();

  readonly #isOfProduct: Layout<Field>['isOfProduct'];

  constructor(
    { header, rows, above = [] }: Table,
    { fieldOf, isOfProduct }: Layout<Field>,
    problems: Problems,
  ) {
    this.#isOfProduct = isOfProduct;
    this.rows = rows;
    this.#stated = statedUnit(above);
    this.problems = problems;
    this.#header = header.cells;
    for (const [index, name] of header.cells.entries()) {
      const field = fieldOf(name, index);
      if (field === undefined) continue;
      if (!this.#columns.has(field)) this.#columns.set(field, index);
      else
        this.refuse(
          header,
          field,
          'repeated_column',
          t('Column {index}, "{name}", holds the same thing. Remove one of the two.', {
            index: index + 1,
            name,
          }),
        );
    }
  }

  has(field: Field): boolean {
    return this.#columns.has(field);
  }

  columnName(field: Field): string | undefined {
    return this.#header[this.#columns.get(field) ?? -1];
  }

  /** What an amount's header, or a line above the table, says that its figures stand for. */
  scaleOf(field: Field): { scale?: string; pieces?: number } {
    const name = this.columnName(field) ?? '';
    const known = this.#scales.get(field) ?? {
      scale: scaleOf(name) ?? scaleOf(this.#stated),
      pieces: piecesPricedIn(name),
    };
    this.#scales.set(field, known);
    return known;
  }

  /** The columns that hold something but no field. */
  unreadColumns(): string[] {
    const read = new Set(this.#columns.values());
    return this.#header
      .map((name, index) => name || `column ${columnLetters(index)}`)
      .filter(
        (name, index) =>
          name !== REASON_HEADER && !read.has(index) && this.rows.some(({ cells }) => cells[index]),
      );
  }

  refuse(
    { row }: Pick<TableRow, 'row'>,
    field: Field,
    code: string,
    message: string,
    more?: Partial<Problem>,
  ): undefined {
    this.problems.errors.push({
      code,
      row,
      column: this.columnName(field),
      message,
      isOfProduct: this.#isOfProduct(field),
      ...more,
    });
    return undefined;
  }

  /** Warns of something that many cells may have in common. Only the first is named, and the others are counted. */
  note({ row }: TableRow, field: Field, code: string, message: string): undefined {
    const known = this.#notes.get(code);
    if (known) {
      known.count += 1;
      known.warning.message = t(
        '{message} The same goes for {count, plural, one {# more cell} other {# more cells}}.',
        { message: known.message, count: known.count },
      );
    } else {
      const warning = { code, row, column: this.columnName(field), message };
      this.#notes.set(code, { warning, message, count: 0 });
      this.problems.warnings.push(warning);
    }
    return undefined;
  }

  /** How many decimals a workbook shows of a number that has too many. */
  shownDecimals({ shown }: TableRow, field: Field): number | undefined {
    return shown?.[this.#columns.get(field) ?? -1];
  }

  kindOf({ kinds }: TableRow, field: Field) {
    return kinds?.[this.#columns.get(field) ?? -1];
  }

  raw({ cells }: TableRow, field: Field): string | undefined {
    const index = this.#columns.get(field);
    return (index !== undefined && cells[index]) || undefined;
  }

  /** Refuses a cell in which a spreadsheet shows an error such as `#N/A`. */
  #text(row: TableRow, field: Field): string | undefined {
    const text = this.raw(row, field);
    if (text === undefined || (this.kindOf(row, field) !== 'error' && !ERROR.test(text))) return text;
    return this.refuse(
      row,
      field,
      'cell_error',
      t('The cell holds {text}. Mend it in the spreadsheet, and save it there.', { text }),
    );
  }

  /** One line of text. */
  name(row: TableRow, field: Field, maxLength: number = limits.nameLength): string | undefined {
    // Only where there is something to replace, since a replacement makes a copy.
    const text = this.#text(row, field)?.replace(/\s{2,}|[^\S ]/g, ' ');
    if (text === undefined || text.length <= maxLength) return text;
    return this.refuse(
      row,
      field,
      'too_long',
      t('The text has {count} characters. Shorten it to {maxLength}.', {
        count: formatNumber(text.length),
        maxLength,
      }),
    );
  }

  /** Lists within a list: `Home > Kitchen; Garden` has two paths. */
  paths(row: TableRow, field: Field, separator: string, inner?: string): string[][] | undefined {
    const text = this.name(row, field, Infinity);
    if (text === undefined) return undefined;
    const paths = splitAt(text, separator)
      .map((item) => (inner ? splitAt(item, inner) : [item]).map(unescapeName))
      .filter((path) => path.length > 0);
    if (paths.length > limits.itemsPerProductList)
      return this.refuse(
        row,
        field,
        'too_long',
        t('A product can have {itemsPerProductList} of these.', {
          itemsPerProductList: limits.itemsPerProductList,
        }),
      );
    if (paths.length > 1 && paths.some(([name]) => name?.toLowerCase() === CLEAR) && !text.includes('\\'))
      return this.refuse(
        row,
        field,
        'cannot_clear',
        t('Write either {clear} alone, or the list without it.', { clear: CLEAR }),
      );
    if (paths.flat().some((name) => name.length > limits.nameLength))
      return this.refuse(
        row,
        field,
        'too_long',
        t('Shorten each name to {nameLength} characters.', { nameLength: limits.nameLength }),
      );
    return paths.length > 0 ? paths : undefined;
  }

  longText(row: TableRow, field: Field): string | undefined {
    const text = this.#text(row, field);
    if (text === undefined || text.length <= limits.descriptionLength) return text;
    return this.refuse(
      row,
      field,
      'too_long',
      t('Shorten the text to {descriptionLength} characters.', {
        descriptionLength: formatNumber(limits.descriptionLength),
      }),
    );
  }

  /** A SKU or barcode, without the `'` or `="…"` that keeps a spreadsheet from taking it for a number. */
  code(row: TableRow, field: Field): string | undefined {
    const text = this.name(row, field, limits.codeLength)
      ?.replace(/^'(?!'*[=+\-@])|^="(.*)"$/, '$1')
      .trim();
    if (this.kindOf(row, field) === 'date')
      return this.refuse(
        row,
        field,
        'mangled_code',
        t(
          'A spreadsheet has turned this code into the date {text}. Format the column as text, and type it again.',
          { text },
        ),
      );
    if (!text || !/^\d([.,]\d+)?e\+\d+$/i.test(text)) return text || undefined;
    const message = t(
      'A spreadsheet has turned this code into {text} and lost its digits. Export the file again, and format the column as text before editing it.',
      { text },
    );
    return this.refuse(row, field, 'mangled_code', message);
  }

  yesNo(row: TableRow, field: Field): boolean | undefined {
    const text = this.name(row, field);
    if (text === undefined) return undefined;
    if (/^(yes|y|true|1|x|no|n|false|0)$/i.test(text)) return /^[yt1x]/i.test(text);
    return this.refuse(
      row,
      field,
      'not_yes_or_no',
      t('"{text}" is neither yes nor no.', { text: text.slice(0, 40) }),
    );
  }

  /** Each text of a column once. A workbook's numbers say nothing about how its texts are written. */
  #writtenIn(field: Field, isWanted: (row: TableRow) => boolean): { text: string }[] {
    const texts = (this.has(field) ? this.rows : []).flatMap((row) =>
      this.kindOf(row, field) || !isWanted(row) ? [] : (this.raw(row, field) ?? []),
    );
    return Array.from(new Set(texts), (text) => ({ text }));
  }

  /**
   * Gathers what tells how to read `1,234` in each of these columns. `told` gives the user's word on a column.
   * `inWholes` picks the cells in a currency without decimals, about which a column's other cells prove nothing.
   */
  findDecimalMarks(
    fields: readonly Field[],
    told: (field: Field) => DecimalMark | undefined,
    inWholes: (row: TableRow, field: Field) => boolean = () => false,
  ): void {
    const marksOf = (field: Field, isWhole: boolean) =>
      provenMarks(this.#writtenIn(field, (row) => inWholes(row, field) === isWhole));
    const proven = new Map(
      fields.map((field) => [field, [marksOf(field, false), marksOf(field, true)] as const]),
    );
    const [mark, other] = new Set([...proven.values()].flat(2));
    for (const [field, marks] of proven) {
      const evidenceOf = (ofColumn: DecimalMark[]) => ({
        ofColumn,
        told: told(field),
        ofFile: other ? undefined : mark,
      });
      const usual = evidenceOf(marks[0]);
      const whole = evidenceOf(marks[1]);
      this.#evidence.set(field, (row) => (inWholes(row, field) ? whole : usual));
    }
  }

  /** The decimal mark of this text in this cell, if anything tells it. */
  markOf(row: TableRow, field: Field, usual: Usual, text: string): DecimalMark | undefined {
    const evidence = this.#evidence.get(field)?.(row);
    return this.kindOf(row, field) === 'number' ? '.' : evidence && markFor(text, usual, evidence);
  }

  /** The cell, or a `part` of it, with the currency sign or unit that stands beside it. */
  number(row: TableRow, field: Field, usual: Usual, part?: string): { value: Big; sign: string } | undefined {
    const text = part ?? this.#text(row, field);
    if (text === undefined) return undefined;
    const shown = text.slice(0, 40);
    const refuse = (code: string, message: string, flags?: string) =>
      this.refuse(row, field, code, message, { flags, cell: shown });
    const mark = this.markOf(row, field, usual, text);
    const [reading, other] = readingsOf(text, { isWhole: usual === 'count' && !mark }, mark);
    if (!reading && part === undefined && meansNoNumber(text))
      return this.note(row, field, 'no_number', t('"{text}" was read as an empty cell.', { text }));
    if (!reading || reading.decimal.startsWith('-'))
      return refuse(
        'not_a_number',
        t('"{shown}" is not a number of 0 or more. Write one, such as 38.50, or leave the cell empty.', {
          shown,
        }),
      );
    if (other) {
      const { code, message, flags } = ambiguousNumber(shown, this.columnName(field) ?? '');
      return refuse(code, message, flags);
    }
    const value = new Big(reading.decimal);
    if (value.lt(LARGEST_NUMBER)) return { value, sign: reading.sign };
    return refuse(
      'too_large',
      t('"{shown}" is too large. Numbers must be under {largestNumber}.', {
        shown,
        largestNumber: formatNumber(LARGEST_NUMBER),
      }),
    );
  }
}
