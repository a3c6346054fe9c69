import { conflict } from '../../http/errors.ts';
import type { TableDocument } from './table-document.ts';

/** Letters that are in none of the scripts of Noto Sans and Noto Sans SC. */
const WITHOUT_FONT =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Devanagari}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Common}\p{sc=Inherited}]{1,20}/u;

/** The typesetter would print empty boxes, and say nothing. */
export function refuseUnknownScript(document: TableDocument): void {
  const [text] = WITHOUT_FONT.exec(JSON.stringify(document)) ?? [];
  if (text)
    throw conflict(
      'no_font',
      `The PDF has no font for “${text}”. Write it in Latin letters, or download the Excel file.`,
    );
}
