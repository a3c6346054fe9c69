import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import { clean } from '../tables/table.ts';
import { tooIntricate, walk } from './xml.ts';

/** Twenty for each row of the longest file. */
const MOST_STRINGS = 20 * limits.importRows;

/** A workbook writes a character that XML cannot hold as `_x000D_`. */
export const unescaped = (text: string) =>
  clean(
    text.includes('_x')
      ? text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      : text,
  );

export async function readSharedStrings(chunks: AsyncIterable<string>): Promise<string[]> {
  const strings: string[] = [];
  let text = '';
  let isText = false;
  let isReadingAid = false;
  await walk(chunks, {
    open(name) {
      if (name === 'rPh') isReadingAid = true;
      isText = name === 't' && !isReadingAid;
    },
    text(more) {
      if (isText) text += more;
    },
    close(name) {
      isText = false;
      if (name === 'rPh') isReadingAid = false;
      if (name !== 'si') return;
      if (strings.push(unescaped(text)) > MOST_STRINGS)
        throw tooIntricate(t('The workbook has more different texts than Varia reads.'));
      text = '';
    },
  });
  return strings;
}
