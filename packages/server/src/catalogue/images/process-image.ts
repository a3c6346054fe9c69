import { endingOf, fileEndings } from '@varia/core/catalogue/product-files.ts';
import { ApiError } from '@varia/core/platform/api/api-error.ts';
import { t } from '@varia/core/platform/i18n/translate.ts';
import { limits } from '@varia/core/platform/limits.ts';
import type { Sharp } from 'sharp';
import { type ImageSize, imageSizes, printSizes } from '../../platform/files/image-addresses.ts';

const ACCEPTED = new Set(['jpeg', 'png', 'webp', 'gif', 'tiff', 'heif']);

/** The file's first box lists its brands. Many HEIC files lead with the general `mif1`, and name HEIC further on. */
function isHeic(content: Buffer): boolean {
  if (content.toString('latin1', 4, 8) !== 'ftyp') return false;
  const brands = content.toString('latin1', 8, Math.min(content.readUInt32BE(0), 256));
  return /^(.{4})*he[iv][cxms]/s.test(brands) && !brands.startsWith('avi');
}

/** A JPEG, which a PDF takes as it is, where any other format would be unpacked into it. */
export const forPrint = (source: Sharp, pixels: number) =>
  source
    .resize(pixels, pixels, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 82 })
    .toBuffer();

export interface ProcessedImage {
  width: number;
  height: number;
  files: Record<ImageSize, Buffer>;
  /** By their size. Most of a catalogue uses these, and would wait long for those of a large picture. */
  printCopies: [pixels: number, content: Buffer][];
}

const refusal = (code: string, message: string) => new ApiError(422, { code, message });

const unreadableAs = (name: string) => () => {
  throw refusal(
    'image_unreadable',
    t('{name} is damaged, or not a picture. Use a JPEG, PNG, WebP, AVIF, GIF or TIFF file.', { name }) +
      (fileEndings.includes(endingOf(name)) ? ` ${t('A document goes under Files.')}` : ''),
  );
};

/** Judges a picture by its content, without decoding it. */
export async function openImage(name: string, content: Buffer) {
  const unreadable = unreadableAs(name);
  if (content.length > limits.imageMegabytes * 1e6) {
    throw refusal(
      'image_too_large',
      t('{name} is larger than {megabytes} MB. Save a smaller copy.', {
        name,
        megabytes: limits.imageMegabytes,
      }),
    );
  }
  if (isHeic(content)) {
    throw refusal(
      'image_heic',
      t('{name} is a HEIC photograph. Export it as JPEG, or set the camera to "Most Compatible".', { name }),
    );
  }
  if (content.length === 0) unreadable();

  // sharp takes tens of megabytes, which a server that only answers searches need not pay.
  const { default: sharp } = await import('sharp');
  const source = sharp(content, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { format, width, height } = await source.metadata().catch(unreadable);
  if (format === 'svg')
    throw refusal('image_svg', t('{name} is an SVG drawing. Export it as PNG or JPEG.', { name }));
  if (!ACCEPTED.has(format)) unreadable();
  if (width * height > limits.imageMegapixels * 1e6) {
    throw refusal(
      'image_too_large',
      t('{name} has more than {imageMegapixels} megapixels. Save a smaller copy.', {
        name,
        imageMegapixels: limits.imageMegapixels,
      }),
    );
  }

  return source;
}

/** Turns a picture upright, converts it to sRGB and encodes each size without any metadata, so without the place where it was taken. */
export async function processImage(name: string, content: Buffer): Promise<ProcessedImage> {
  const source = await openImage(name, content);
  const encode = (size: ImageSize) =>
    source
      .clone()
      .resize(imageSizes[size], imageSizes[size], { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 86, effort: 2 })
      .toBuffer({ resolveWithObject: true })
      .catch(unreadableAs(name));
  const { width, height } = await source.metadata();
  const isLarge = Math.max(width, height) > printSizes.half;
  const copies = (isLarge ? [printSizes.tile, printSizes.half] : []).map(
    async (pixels): Promise<[number, Buffer]> => [
      pixels,
      await forPrint(source.clone(), pixels).catch(unreadableAs(name)),
    ],
  );
  const [large, thumbnail, ...printCopies] = await Promise.all([
    encode('large'),
    encode('thumbnail'),
    ...copies,
  ]);
  return {
    width: large.info.width,
    height: large.info.height,
    files: { large: large.data, thumbnail: thumbnail.data },
    printCopies,
  };
}
