import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { FileRefusal, type Problems } from '../rows/problems.ts';

const OTHER_KINDS = [
  { start: /^%PDF/, kind: 'a PDF' },
  { start: /^([^ -\xff]\x8b|Rar!|7z\xbc\xaf)/s, kind: 'a compressed archive' },
  { start: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, kind: 'a picture' },
  { start: /^(\xef\xbb\xbf)?\s*<(!doctype html|html|table)\b/i, kind: 'a web page' },
  { start: /^(\xef\xbb\xbf)?\s*<\?xml/, kind: 'an XML file' },
  { start: /^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"/, kind: 'a JSON file' },
  { start: /^\{\\rtf/, kind: 'a text document' },
];

export const otherKind = (
  kind: string,
  advice = 'Save the products as .xlsx or "CSV UTF-8", and import that.',
) => new FileRefusal('not_csv', `This is ${kind}. ${advice}`);

function refuseOtherKinds(content: Buffer): void {
  const start = content.toString('latin1', 0, 200);
  if (start.startsWith('\xd0\xcf\x11\xe0')) {
    const has = (stream: string) => content.includes(Buffer.from(stream, 'utf16le'));
    if (has('EncryptedPackage'))
      throw otherKind('an encrypted workbook', 'Save a copy without its password, and import that.');
    throw otherKind(has('WordDocument') ? 'a Word document' : 'an old .xls workbook');
  }
  const other = OTHER_KINDS.find((candidate) => candidate.start.test(start));
  if (other) throw otherKind(other.kind);
}

function isUtf16(content: Buffer): boolean {
  if (/^(\xff\xfe|\xfe\xff)/.test(content.toString('latin1', 0, 2))) return true;
  // Without a byte order mark, it shows in every other byte of the Latin header being zero.
  const start = [...content.subarray(0, 16)];
  return (
    start.length === 16 &&
    [0, 1].some((parity) => start.every((byte, index) => (byte === 0) === (index % 2 === parity)))
  );
}

function encodingOf(content: Buffer, problems: Problems): string {
  if (isUtf16(content)) return 'utf-16';
  if (content.includes(0)) throw otherKind('not a text file');
  if (isUtf8(content)) return 'utf-8';
  problems.warnings.push({
    code: 'encoding_assumed',
    message: 'The file is not UTF-8, so it was read as windows-1252.',
    flags: 'If letters came out wrong, name its encoding with --encoding.',
  });
  return 'windows-1252';
}

export function decodeText(
  content: Buffer,
  told: string | undefined,
  problems: Problems,
): { text: string; encoding: string } {
  refuseOtherKinds(content);
  const encoding = told ?? encodingOf(content, problems);
  if (iconv.encodingExists(encoding)) return { text: iconv.decode(content, encoding), encoding };
  throw new FileRefusal('unknown_encoding', `"${told}" is not an encoding. Try utf-8, windows-1250 or gbk.`);
}
