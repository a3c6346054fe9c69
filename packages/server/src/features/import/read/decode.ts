import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import type { Problems } from '../problems.ts';

const OTHER_KINDS = [
  { start: 'PK\x03\x04', kind: 'an .xlsx workbook or a zip archive' },
  { start: '\xd0\xcf\x11\xe0', kind: 'an old .xls workbook or an encrypted one' },
  { start: '%PDF', kind: 'a PDF' },
  { start: '\x1f\x8b', kind: 'a gzip archive' },
];

function isUtf16(content: Buffer): boolean {
  if (/^(\xff\xfe|\xfe\xff)/.test(content.toString('latin1', 0, 2))) return true;
  // Without a byte order mark, it shows in every other byte of the Latin header being zero.
  const start = [...content.subarray(0, 16)];
  return (
    start.length === 16 &&
    [0, 1].some((parity) => start.every((byte, index) => (byte === 0) === (index % 2 === parity)))
  );
}

/** The file's text, or null with an error if it is not a text file. */
export function decodeText(content: Buffer, encoding: string | undefined, problems: Problems): string | null {
  const refuse = (code: string, message: string) => {
    problems.errors.push({ code, message });
    return null;
  };

  const other = OTHER_KINDS.find(({ start }) => content.toString('latin1', 0, start.length) === start);
  if (other)
    return refuse(
      'not_csv',
      `This is ${other.kind}, not a CSV file. Save the sheet as "CSV UTF-8" and import that.`,
    );
  if (encoding !== undefined) {
    if (iconv.encodingExists(encoding)) return iconv.decode(content, encoding);
    return refuse(
      'unknown_encoding',
      `"${String(encoding)}" is not an encoding. Try utf-8, windows-1250 or gbk.`,
    );
  }
  if (isUtf16(content)) return iconv.decode(content, 'utf-16');
  if (content.includes(0))
    return refuse('not_csv', 'This is not a text file. Export the products as CSV and import that.');
  if (isUtf8(content)) return iconv.decode(content, 'utf-8');

  problems.warnings.push({
    code: 'encoding_assumed',
    message:
      'The file is not UTF-8, so it was read as windows-1252. If letters came out wrong, name its encoding with --encoding.',
  });
  return iconv.decode(content, 'windows-1252');
}
