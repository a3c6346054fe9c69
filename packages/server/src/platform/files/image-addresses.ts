import type { Image } from '@varia/core/catalogue/product.ts';
import { displayFileName } from '@varia/core/platform/formats/file-name.ts';
import type { NamedImage } from '@varia/core/pricing/product-records.ts';

/** The longest side of each size, in pixels. */
export const imageSizes = { thumbnail: 320, large: 2048 } as const;
export type ImageSize = keyof typeof imageSizes;

export function imageAddresses(fileName: string): Image {
  const name = encodeURIComponent(fileName);
  return { thumbnail: `/images/thumbnail/${name}`, large: `/images/large/${name}` };
}

export function imageOrNull(fileName: string | null): Image | null {
  return fileName === null ? null : imageAddresses(fileName);
}

/** The file store knows an image by its id prefix alone, so that no user's text becomes a path. */
export function imageKey(fileName: string, size: ImageSize): string {
  return `images/${size}/${fileName.slice(0, fileName.indexOf('_'))}.webp`;
}

export function namedImage({ id, fileName }: { id: number; fileName: string }): NamedImage {
  // Every image is stored as WebP, so that ending says nothing about it.
  return { id, name: displayFileName(fileName).replace(/\.webp$/, ''), ...imageAddresses(fileName) };
}

/** The longest side, in pixels, that gives 200 dots an inch or more where a PDF uses it. */
export const printSizes = { tile: 320, half: 900, page: 1400, cover: 2048 } as const;

/** A copy that is missing is made again. */
export const printKey = (fileName: string, pixels: number) =>
  `print/${pixels}/${fileName.slice(0, fileName.indexOf('_'))}.jpg`;
