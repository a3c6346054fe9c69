import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import writeExcelFile from 'write-excel-file/node';

export const photograph = (background) =>
  sharp({ create: { width: 60, height: 60, channels: 3, background } })
    .png()
    .toBuffer();

/** `pictures` are pairs of a row's number and a picture. */
export function workbook(rows, pictures = []) {
  const images = pictures.map(([row, content]) => ({
    content,
    contentType: 'image/png',
    width: 16,
    height: 16,
    dpi: 96,
    anchor: { row, column: 1 },
  }));
  return writeExcelFile(rows, { images: images.length > 0 ? images : undefined }).toBuffer();
}

/** The workbook with these parts added, or changed by a function. */
export function edited(content, parts) {
  const files = unzipSync(content);
  for (const [path, part] of Object.entries(parts))
    files[path] =
      typeof part === 'function'
        ? strToU8(part(strFromU8(files[path])))
        : typeof part === 'string'
          ? strToU8(part)
          : part;
  return Buffer.from(zipSync(files));
}
