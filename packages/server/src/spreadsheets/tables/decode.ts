import { isUtf8 } from 'node:buffer';
import { msg, t } from '@varia/core/platform/i18n/translate.ts';
import { fileTypeFromBuffer } from 'file-type';
import iconv from 'iconv-lite';
import { type Problems } from '../../catalogue/plan/problems.ts';
import { FileRefusal } from './file-problems.ts';

/** By the extension that `file-type` gives. Its other guesses are not used, since a header may begin with `BM` or `MZ`. */
const OTHER_KINDS: Partial<Record<string, string>> = {
  pdf: msg('This is a PDF.'),
  xml: msg('This is an XML file.'),
  rtf: msg('This is a text document.'),
  ...Object.fromEntries(
    ['gz', 'tar.gz', 'rar', '7z'].map((kind) => [kind, msg('This is a compressed archive.')]),
  ),
  ...Object.fromEntries(['png', 'jpg', 'gif', 'webp'].map((kind) => [kind, msg('This is a picture.')])),
};

export const otherKind = (
  kind: string,
  advice = t('Save the products as .xlsx or "CSV UTF-8", and import that.'),
) => new FileRefusal('not_csv', `${t(kind)} ${advice}`);

async function refuseOtherKinds(content: Buffer): Promise<void> {
  const { ext = '' } = (await fileTypeFromBuffer(content)) ?? {};
  // Microsoft's older container, which names what it holds in UTF-16.
  if (ext === 'cfb') {
    const has = (stream: string) => content.includes(Buffer.from(stream, 'utf16le'));
    if (has('EncryptedPackage'))
      throw otherKind(
        msg('This is an encrypted workbook.'),
        t('Save a copy without its password, and import that.'),
      );
    throw otherKind(
      has('WordDocument') ? msg('This is a Word document.') : msg('This is an old .xls workbook.'),
    );
  }
  if (OTHER_KINDS[ext]) throw otherKind(OTHER_KINDS[ext]);
}

function refuseOtherTexts(text: string): void {
  if (text.includes('\0')) throw otherKind(msg('This is not a text file.'));
  if (/^\s*<(!doctype html|html|table)\b/i.test(text)) throw otherKind(msg('This is a web page.'));
  if (/^\s*(\[\s*)?\{\s*"/.test(text)) throw otherKind(msg('This is a JSON file.'));
}

function encodingOf(content: Buffer, problems: Problems): string {
  // Only UTF-16 has zero bytes. iconv works out their order.
  if (content.includes(0)) return 'utf-16';
  if (isUtf8(content)) return 'utf-8';
  problems.warnings.push({
    code: 'encoding_assumed',
    message: t('The file is not UTF-8, so it was read as windows-1252.'),
    flags: 'If letters came out wrong, name its encoding with --encoding.',
  });
  return 'windows-1252';
}

export async function decodeText(
  content: Buffer,
  told: string | undefined,
  problems: Problems,
): Promise<{ text: string; encoding: string }> {
  await refuseOtherKinds(content);
  const encoding = told ?? encodingOf(content, problems);
  if (!iconv.encodingExists(encoding))
    throw new FileRefusal(
      'unknown_encoding',
      t('"{told}" is not an encoding. Try utf-8, windows-1250 or gbk.', { told }),
    );
  const text = iconv.decode(content, encoding);
  refuseOtherTexts(text);
  return { text, encoding };
}
