import type { FileDescription, ImportChoices } from '@varia/core/contract/imports.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { given } from '../../platform/db/rows.ts';
import type { Column } from '../columns/column.ts';
import { signatureOf, type Vocabulary } from '../columns/find-table.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import type { Table } from '../tables/table.ts';
import type { Known } from './layouts.ts';
import { isTotal } from './other-rows.ts';
import { readTable } from './read-table.ts';
import { recall } from './remembered.ts';

export interface MappedColumns {
  layout: FileDescription['layout'];
  columns: Column[];
  priceColumns?: string[];
}

/** Products, a buyer's order, agreed prices or customers. */
export interface SheetKind<Mapped extends MappedColumns> extends Vocabulary {
  /** Gives each column its target, and asks what is open. */
  map(table: Table, choices: ImportChoices, remembered: Record<string, string>, problems: Problems): Mapped;
}

async function open<Mapped extends MappedColumns>(
  content: Buffer,
  kind: SheetKind<Mapped>,
  asked: ImportChoices,
  { layouts, encodings }: Known,
  problems: Problems,
) {
  const { meaningOf, essential } = kind;
  const { table, pictures, recalledEncoding, answeredEncoding, ...form } = await readTable(
    content,
    asked,
    { meaningOf, essential, isKnown: (each) => layouts.has(each), encodings },
    problems,
  );
  const signature = signatureOf(table.header);
  const layout = layouts.get(signature);
  const { remembered, suppliers } = recall(layout, recalledEncoding, asked, problems);
  const choices = { ...remembered, ...given(asked) };

  const counted = { ...table, rows: table.rows.filter((row) => !isTotal(row)) };
  const mapping = kind.map(counted, choices, layout?.targets ?? {}, problems);
  const file: FileDescription = {
    ...form,
    layout: mapping.layout,
    columns: mapping.columns.map(({ name, target, samples }) => ({
      name,
      target,
      samples: [...new Set(samples)].slice(0, 3).map((text) => text.slice(0, 60)),
    })),
    priceColumns: mapping.priceColumns ?? [],
    headerRow: table.header.row,
    rows: counted.rows.length,
    pictures: pictures.length,
    isRemembered: layout !== undefined,
    remembered,
    suppliers,
  };
  if (table.rows.length === 0)
    problems.errors.splice(0, Infinity, {
      code: 'empty_file',
      message: t('The file has a header, but no rows under it.'),
    });
  return { file, choices, table, counted, mapping, pictures, signature, layout, answeredEncoding };
}

/**
 * The one way into every sheet: it finds the table, recalls its layout, and says what each column holds. Its cells can be
 * read once `problems` has no obstacle. Undefined if there is no table.
 */
export const openSheet = <Mapped extends MappedColumns>(
  content: Buffer,
  kind: SheetKind<Mapped>,
  asked: ImportChoices,
  known: Known,
  problems: Problems,
) =>
  open(content, kind, asked, known, problems).catch((error: unknown) => {
    if (!(error instanceof FileRefusal)) throw error;
    problems.errors.push(error.problem);
    return undefined;
  });
