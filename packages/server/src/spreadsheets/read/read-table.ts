import type { ImportChoices } from '@varia/core/contract/imports.ts';
import type { Problems } from '../../catalogue/plan/problems.ts';
import type { IsKnown } from '../columns/find-table.ts';
import { readCsv } from './csv.ts';

/** The table in a workbook or a CSV file. */
export async function readTable(
  content: Buffer,
  choices: ImportChoices,
  isKnown: IsKnown,
  problems: Problems,
) {
  const blank = { sheets: [], sheet: null, encoding: null, separator: null, pictures: [] };
  if (content.toString('latin1', 0, 4) !== 'PK\x03\x04')
    return { ...blank, ...(await readCsv(content, choices, isKnown, problems)) };
  const { readWorkbook } = await import('./read-workbook.ts');
  return { ...blank, ...(await readWorkbook(content, choices, isKnown, problems)) };
}
