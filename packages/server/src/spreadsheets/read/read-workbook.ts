import type { ImportChoices } from '@varia/core/api/endpoints/imports.ts';
import { limits } from '@varia/core/limits.ts';
import { nameKey } from '@varia/core/search/fold.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import { FileRefusal, type Problems } from '../rows/problems.ts';
import { otherKind } from '../tables/decode.ts';
import { tooManyRows } from '../tables/table.ts';
import { openArchive, type Archive } from '../workbook/archive.ts';
import { readGrid, readSharedStrings, refuseLongSheet } from '../workbook/cells.ts';
import { formatsOf } from '../workbook/formats.ts';
import { findPictures } from '../workbook/pictures.ts';
import { descendants } from '../workbook/xml.ts';
import { findHeader, noHeader, tableUnder } from './find-table.ts';

const OTHER_KINDS = {
  'xl/workbook.bin': 'a binary .xlsb workbook',
  'word/document.xml': 'a Word document',
  'ppt/presentation.xml': 'a PowerPoint presentation',
  'content.xml': 'an OpenDocument file',
  'Index/Document.iwa': 'a Numbers document',
};

async function workbookPathOf(archive: Archive): Promise<string> {
  const other = Object.entries(OTHER_KINDS).find(([part]) => archive.has(part))?.[1];
  const path = (await archive.relations('')).find(({ kind }) => kind === 'officeDocument')?.path;
  if (other || !path) throw otherKind(other ?? 'a zip archive');
  return path;
}

/** Of the sheets that have a header, the first that has most columns that we know. */
export async function readWorkbook(content: Buffer, choices: ImportChoices, problems: Problems) {
  const archive = await openArchive(content);
  const path = await workbookPathOf(archive);
  const [workbook, parts] = [await archive.tree(path), await archive.relations(path)];
  const pathOf = (wanted: string) => parts.find(({ kind }) => kind === wanted)?.path ?? '';
  const sheets = descendants(workbook, 'sheet').flatMap(
    ({ attributes: { name = '', id, state = 'visible' } }) => {
      const part = parts.find((candidate) => candidate.id === id && candidate.kind === 'worksheet');
      return part ? { name, path: part.path, isVisible: state === 'visible' } : [];
    },
  );
  const names = sheets.map(({ name }) => name);
  const { sheet: told } = choices;
  const candidates = sheets.filter(({ name, isVisible }) =>
    told === undefined ? isVisible : nameKey(name) === nameKey(told),
  );
  if (told !== undefined && candidates.length === 0)
    throw new FileRefusal('unknown_sheet', `There is no sheet "${told}". The workbook has ${someOf(names)}.`);

  const formats = formatsOf(await archive.tree(pathOf('styles')), workbook);
  let strings: string[] | undefined;
  const found = [];
  for (const sheet of candidates) {
    const xml = await archive.text(sheet.path);
    refuseLongSheet(xml);
    strings ??= readSharedStrings(await archive.text(pathOf('sharedStrings')));
    const grid = readGrid(xml, strings, formats);
    const best = findHeader(grid.rows, choices.headerRow);
    if (best) found.push({ ...sheet, ...best, grid });
  }
  const [chosen, ...others] = found.toSorted((a, b) => b.score - a.score);
  if (!chosen) throw noHeader();
  if (others.length > 0)
    problems.warnings.push({
      code: 'other_sheets',
      message: `Only the sheet "${chosen.name}" was read, not ${someOf(others.map(({ name }) => `"${name}"`))}.`,
      flags: 'Name another with --sheet.',
    });
  const table = tableUnder(chosen.header, chosen.grid.rows, problems);
  if (table.rows.length > limits.importRows) throw tooManyRows();

  // What lies above the header is a logo.
  const placed = (await findPictures(archive, chosen.path, chosen.grid)).filter(
    ({ row }) => row > chosen.header.row,
  );
  const files = new Map<string, Buffer>();
  const pictures = [];
  for (const picture of placed) {
    const bytes = files.get(picture.path) ?? (await archive.bytes(picture.path));
    files.set(picture.path, bytes);
    pictures.push({ row: picture.row, content: bytes });
  }
  return { table, sheets: names, sheet: chosen.name, pictures };
}
