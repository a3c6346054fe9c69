import type { SheetChoices } from '@varia/core/contract/imports.ts';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { nameKey } from '@varia/core/platform/search/fold.ts';
import { type Problems } from '../../catalogue/plan/problems.ts';
import { someOf } from '../../platform/errors/refusals.ts';
import { findHeader, noHeader, tableUnder, type Clues, isFilledIn } from '../columns/find-table.ts';
import { otherKind } from '../tables/decode.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import { columnLetters, tooManyRows, type Table, type TableRow } from '../tables/table.ts';
import { openArchive, type Archive } from '../workbook/archive.ts';
import { readGrid, type Grid } from '../workbook/cells.ts';
import { formatsOf } from '../workbook/formats.ts';
import { findPictures } from '../workbook/pictures.ts';
import { readRichValues } from '../workbook/rich-values.ts';
import { readSharedStrings } from '../workbook/strings.ts';
import { descendants } from '../workbook/xml.ts';

const OTHER_KINDS = {
  'xl/workbook.bin': msg('This is a binary .xlsb workbook.'),
  'word/document.xml': msg('This is a Word document.'),
  'ppt/presentation.xml': msg('This is a PowerPoint presentation.'),
  'content.xml': msg('This is an OpenDocument file.'),
  'Index/Document.iwa': msg('This is a Numbers document.'),
};

async function workbookPathOf(archive: Archive): Promise<string> {
  const other = Object.entries(OTHER_KINDS).find(([part]) => archive.has(part))?.[1];
  const path = (await archive.relations('')).find(({ kind }) => kind === 'officeDocument')?.path;
  if (other || !path) throw otherKind(other ?? msg('This is a zip archive.'));
  return path;
}

/** A column without a header goes by its letters, which a column that has been moved no longer shows by its place. */
function nameMovedColumns({ header, rows }: Table, { places }: Grid): void {
  const width = places ? rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0) : 0;
  for (let place = 0; place < width; place += 1)
    header.cells[place] ||= `column ${columnLetters(places?.indexOf(place) ?? place)}`;
}

function warnOfHiddenRows({ rows }: Table, problems: Problems): void {
  const hidden = rows.filter(({ isHidden }) => isHidden).map(({ row }) => row);
  const message = t(
    'The sheet hides {count, plural, one {# row} other {# rows}}, and such rows are read like the others: {names}. Delete them there if they are not meant.',
    { count: hidden.length, names: someOf(hidden.map(String)) },
  );
  if (hidden.length > 0) problems.warnings.push({ code: 'hidden_rows', row: hidden[0], message });
}

const inSheet = (name: string, { problem }: FileRefusal) =>
  new FileRefusal(problem.code, t('Sheet "{name}": {message}', { name, message: problem.message }));

/** Of the sheets that have a header, the one that is filled in with all that is essential, or else the first that has most columns that we know. */
export async function readWorkbook(content: Buffer, choices: SheetChoices, clues: Clues, problems: Problems) {
  const archive = await openArchive(content);
  const path = await workbookPathOf(archive);
  const workbook = await archive.tree(path);
  const parts = await archive.relations(path);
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
    throw new FileRefusal(
      'unknown_sheet',
      t('There is no sheet "{told}". The workbook has {names}.', { told, names: someOf(names) }),
    );

  const shared = {
    formats: formatsOf(await archive.tree(pathOf('styles')), workbook),
    strings: await readSharedStrings(archive.chunks(pathOf('sharedStrings'))),
    rich: await readRichValues(archive),
  };
  // Only the best sheet so far is kept, since each may be large.
  let chosen: ((typeof sheets)[number] & { grid: Grid; header: TableRow; score: number }) | undefined;
  const withHeaders = [];
  const filledIn = [];
  for (const sheet of candidates) {
    const grid = await readGrid(() => archive.chunks(sheet.path), shared).catch((error: unknown) => {
      throw error instanceof FileRefusal ? inSheet(sheet.name, error) : error;
    });
    const best = findHeader(grid.rows, choices.headerRow, clues);
    if (best) withHeaders.push(sheet.name);
    const isFilled = best && clues.essential && isFilledIn(best.header, grid.rows, clues);
    if (isFilled) filledIn.push(sheet.name);
    if (best && (isFilled || (filledIn.length === 0 && best.score > (chosen?.score ?? 0))))
      chosen = { ...sheet, ...best, grid };
  }
  if (!chosen) throw noHeader();
  if (filledIn.length > 1)
    throw new FileRefusal('choose_sheet', t('Which sheet is meant?'), {
      candidates: filledIn.slice(0, limits.namedProblems),
    });
  const others = withHeaders.filter((name) => name !== chosen.name);
  if (others.length > 0)
    problems.warnings.push({
      code: 'other_sheets',
      message: t('Only the sheet "{name}" was read, not {names}.', {
        name: chosen.name,
        names: someOf(others.map((name) => `"${name}"`)),
      }),
      flags: 'Name another with --sheet.',
    });
  const table = tableUnder(chosen.header, chosen.grid.rows, clues);
  problems.warnings.push(...chosen.grid.warnings);
  nameMovedColumns(table, chosen.grid);
  warnOfHiddenRows(table, problems);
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
