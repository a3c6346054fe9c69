import { formatMeasure } from '@varia/core/formats/numbers.ts';
import { conflict } from '../../../http/errors.ts';
import type { Location } from '../../../location.ts';
import { breakable, prepare } from '../../typeset/typeset.ts';
import type { Logo, TableDocument } from '../table-document.ts';
import template from './table.typ';

export function writePdf(
  { rows, ...document }: TableDocument,
  logo: Logo | null,
  location: Location,
): Buffer {
  const { columns } = document;
  const shown = rows.map(({ kind, cells }) => ({
    kind,
    span:
      kind === 'line'
        ? 1
        : kind === 'heading'
          ? columns.length
          : cells.findIndex((cell) => typeof cell === 'number'),
    cells: cells.map((cell, index) => {
      const { decimals = 0, width = 10 } = columns[index] ?? {};
      return typeof cell === 'number'
        ? formatMeasure(cell, decimals)
        : kind === 'line'
          ? breakable(cell ?? '', width)
          : (cell ?? '');
    }),
  }));
  const data = {
    ...document,
    rows: shown,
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
