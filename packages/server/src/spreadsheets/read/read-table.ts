import type { SheetChoices } from '@varia/core/contract/imports.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import { signatureOf, type Clues } from '../columns/find-table.ts';
import { FileRefusal } from '../tables/file-problems.ts';
import type { Table } from '../tables/table.ts';
import { readCsv, withLastRowSettled } from './csv.ts';
import type { KnownEncoding } from './layouts.ts';

/** What earlier files have taught. */
interface Known extends Clues {
  encodings: readonly KnownEncoding[];
}

/** Those of its first rows that depend on the encoding, each once. */
const lettersIn = ({ header, rows }: Table) => [
  ...new Set(
    [header, ...rows.slice(0, 5000)].flatMap(({ cells }) => cells.join('').match(/[^\0-~]/gu) ?? []),
  ),
];

/** The encoding that has been named for files with these headers and mostly these letters, if that is just one. */
async function recallEncoding(content: Buffer, choices: SheetChoices, { encodings, ...clues }: Known) {
  const fitting = [];
  for (const encoding of new Set(encodings.map((known) => known.encoding))) {
    const read = await readCsv(content, { ...choices, encoding }, clues, {
      warnings: [],
      errors: [],
    }).catch((error: unknown) => {
      if (!(error instanceof FileRefusal)) throw error;
    });
    if (!read) continue;
    const signature = signatureOf(read.table.header);
    const known = encodings.find((each) => each.encoding === encoding && each.signature === signature);
    const letters = lettersIn(read.table);
    if (letters.filter((letter) => known?.letters.includes(letter)).length >= Math.max(1, letters.length / 2))
      fitting.push(encoding);
  }
  return fitting.length === 1 ? fitting[0] : undefined;
}

async function readText(content: Buffer, choices: SheetChoices, known: Known, problems: Problems) {
  const readIn = (encoding: string | undefined) =>
    readCsv(content, { ...choices, encoding }, known, problems);
  let recalledEncoding: string | undefined;
  const { table, endsWithinLine, ...form } = await readIn(choices.encoding).catch(async (error: unknown) => {
    const isAsked = error instanceof FileRefusal && error.problem.code === 'choose_encoding';
    if (isAsked && !choices.encoding && !choices.afresh)
      recalledEncoding = await recallEncoding(content, choices, known);
    if (!recalledEncoding) throw error;
    return readIn(recalledEncoding);
  });
  const isAnswered = choices.encoding !== undefined && form.encoding !== 'utf-8';
  return {
    ...form,
    table: endsWithinLine ? withLastRowSettled(table, choices.lastRow) : table,
    recalledEncoding,
    answeredEncoding: isAnswered
      ? { signature: signatureOf(table.header), encoding: form.encoding, letters: lettersIn(table).join('') }
      : undefined,
  };
}

/** The table in a workbook or a CSV file. */
export async function readTable(content: Buffer, choices: SheetChoices, known: Known, problems: Problems) {
  if (content.toString('latin1', 0, 4) !== 'PK\x03\x04')
    return { sheets: [], sheet: null, pictures: [], ...(await readText(content, choices, known, problems)) };
  const { readWorkbook } = await import('./read-workbook.ts');
  return {
    encoding: null,
    separator: null,
    recalledEncoding: undefined,
    answeredEncoding: undefined,
    ...(await readWorkbook(content, choices, known, problems)),
  };
}
