import sharp from 'sharp';
import type { FileStore } from '../../files/file-store.ts';
import { imageKey, imageSizes, printKey } from './addresses.ts';

/** A JPEG, which a PDF takes as it is, where any other format would be unpacked into it. */
export async function printCopy(files: FileStore, fileName: string, pixels: number): Promise<Buffer> {
  const kept = await files.find(printKey(fileName, pixels));
  if (kept) return kept;
  const made = await sharp(
    await files.get(imageKey(fileName, pixels > imageSizes.thumbnail ? 'large' : 'thumbnail')),
  )
    .resize(pixels, pixels, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 82 })
    .toBuffer();
  await files.put(printKey(fileName, pixels), made);
  return made;
}
