import { CLEAR } from '@varia/core/spreadsheets/fields.ts';
import type { Sheet } from '../read/sheet.ts';
import type { TableRow } from '../tables/table.ts';

/** `[clear]` is an empty text, and with a backslash before it that word itself. */
export const unlessCleared = (text: string | undefined) =>
  text?.replace(/^\\+/, '').toLowerCase() === CLEAR
    ? text.slice(text.startsWith('\\') ? 1 : text.length)
    : text;

export const lineIn = (sheet: Sheet<string>, row: TableRow, field: string) =>
  unlessCleared(sheet.name(row, field));
export const textIn = (sheet: Sheet<string>, row: TableRow, field: string) =>
  unlessCleared(sheet.longText(row, field));
