import { formatMeasure } from '@varia/core/formats/numbers.ts';
import { conflict } from '../../platform/errors/refusals.ts';
import type { Location } from '../../platform/installation/location.ts';
import { breakable } from '../typeset/breakable.ts';
import { prepare } from '../typeset/typeset.ts';
import { fitColumns, PAGE_WIDTH } from './fit-columns.ts';
import type { Logo, TableDocument } from './table-document.ts';
import template from './table.typ';

/** In points: four fields stand side by side, 6 mm apart. */
const FIELD_WIDTH = (PAGE_WIDTH - 3 * 17) / 4 - 1;

export function writePdf(
  { rows, ...document }: TableDocument,
  logo: Logo | null,
  location: Location,
): Buffer {
  const inWords = rows.map(({ kind, cells }) => ({
    kind,
    span:
      kind === 'line'
        ? 1
        : kind === 'heading'
          ? document.columns.length
          : cells.findIndex((cell) => typeof cell === 'number'),
    cells: cells.map((cell, index) =>
      typeof cell === 'number' ? formatMeasure(cell, document.columns[index]?.decimals ?? 0) : (cell ?? ''),
    ),
  }));
  const { scale, columns } = fitColumns(document.columns, inWords);
  const roomOf = (first: number, count: number) =>
    columns.slice(first, first + count).reduce((sum, { room }) => sum + room, 0);
  const { name, details } = document.company;
  const data = {
    ...document,
    scale,
    columns: columns.map((column) => ({ ...column, title: breakable(column.title, column.room, 600) })),
    rows: inWords.map(({ kind, span, cells }) => ({
      kind,
      span,
      cells: cells.map((cell, index) =>
        breakable(cell, roomOf(index, index === 0 ? span : 1), kind === 'line' ? 400 : 600),
      ),
    })),
    company: {
      name: breakable(name, PAGE_WIDTH / 2 / 13, 600),
      details: breakable(details, PAGE_WIDTH / 2 / 7.5),
    },
    fields: document.fields.map(({ label, text }) => ({ label, text: breakable(text, FIELD_WIDTH / 8.5) })),
    hasLogo: logo !== null,
    logoRatio: logo ? logo.width / logo.height : 1,
  };
  const {
    withoutFont: [text],
    pdf,
  } = prepare({ 'main.typ': template }, { data }, location);
  if (text)
    throw conflict(
      'no_font',
      `The PDF has no font for “${text}”. Write it in Latin letters, or download the Excel file.`,
    );
  return pdf(new Map(logo ? [['logo.png', logo.content]] : []));
}
