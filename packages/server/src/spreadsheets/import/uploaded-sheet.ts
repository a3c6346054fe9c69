import type { FileDescription, SheetChoices } from '@varia/core/contract/imports.ts';
import { partsOf } from '@varia/core/spreadsheets/fields.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { Caller } from '../../platform/callers/caller.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import { toRemember } from '../columns/choices.ts';
import type { Column } from '../columns/column.ts';
import { mapPlainColumns, type PlainColumns } from '../columns/plain-columns.ts';
import { toldMarks } from '../read/decimal-marks.ts';
import { loadKnown, type Lesson, type Shelf } from '../read/layouts.ts';
import { type MappedColumns, openSheet, type SheetKind } from '../read/open-sheet.ts';
import { withoutTotals } from '../read/other-rows.ts';
import { Sheet } from '../read/sheet.ts';
import { isObstacle } from '../tables/file-problems.ts';
import { loadUpload } from './uploads.ts';

export interface UploadedSheet extends SheetChoices {
  id: string;
  caller: Caller;
}

export interface PlainSheet {
  sheet: Sheet<string>;
  columns: Column[];
  /** The decimal mark that the user has named for a field's column. */
  markOf: (field: string) => SheetChoices['decimalMark'];
  lesson: Lesson;
}

function sheetKindOf(kind: PlainColumns): SheetKind<MappedColumns> {
  return {
    essential: kind.needs.map(({ fields }) => fields[0]),
    meaningOf(header) {
      const { field } = partsOf(kind.guess(header)?.target ?? '');
      return kind.needs.find(({ fields }) => fields.includes(field))?.fields[0] ?? (field || undefined);
    },
    map: (...given) => ({ layout: 'other', columns: mapPlainColumns(kind, ...given) }),
  };
}

/** An upload in which each row is one thing. There is nothing to `read` while `problems` has an obstacle. */
export async function openUpload(
  { database, files }: Installation,
  {
    id,
    caller,
    encoding,
    lastRow,
    sheet,
    headerRow,
    columns: chosen,
    decimalMark,
    decimalMarks,
    afresh,
  }: UploadedSheet,
  kind: PlainColumns,
  shelf: Shelf,
): Promise<{ problems: Problems; file?: FileDescription; read?: PlainSheet }> {
  const problems: Problems = { warnings: [], errors: [] };
  const opened = await openSheet(
    await loadUpload(files, caller, id),
    sheetKindOf(kind),
    { encoding, lastRow, sheet, headerRow, columns: chosen, decimalMark, decimalMarks, afresh },
    await database.read((queries) => loadKnown(queries, shelf)),
    problems,
  );
  if (!opened || problems.errors.some(isObstacle)) return { problems, file: opened?.file };

  const { file, choices, mapping } = opened;
  const { columns } = mapping;
  const fields = columns.map(({ target }) => kind.fieldOf(target));
  // A row whose cells are shifted has been refused, and nothing in it can be trusted.
  const shifted = new Set(problems.errors.map(({ row }) => row));
  const table = {
    ...opened.table,
    header: { ...opened.table.header, cells: columns.map(({ name }) => name) },
    rows: opened.table.rows.filter(({ row }) => !shifted.has(row)),
  };
  const rows = kind.hasTotals ? withoutTotals(table, fields, problems) : table;
  const cells = new Sheet(rows, { fieldOf: (_, index) => fields[index], isOfProduct: () => false }, problems);
  const told = toldMarks(choices);
  const targets = { ...opened.layout?.targets, ...toRemember(columns) };
  return {
    problems,
    file,
    read: {
      sheet: cells,
      columns,
      markOf: (field) => told(cells.columnName(field)),
      lesson: { signature: opened.signature, targets, choices, encoding: opened.answeredEncoding },
    },
  };
}
