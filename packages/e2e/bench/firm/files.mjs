// Pictures and files, each as large as it may be.
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { fileForm } from '../site.mjs';
import { idsUpTo, linesUpTo, next, once, recordCases } from './case.mjs';
import { sizesOf } from './make.mjs';

/**
 * @typedef {import('./case.mjs').Site} Site
 * @typedef {import('./case.mjs').Case} Case
 */

export const pdfOf = (/** @type {number} */ bytes) =>
  fileForm('report.pdf', Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(bytes)]));

/** No two are alike, since the library keeps a picture only once. @param {number} side */
export async function pictureOf(side) {
  const noise = sharp(randomBytes(3 * 96 * 96), { raw: { width: 96, height: 96, channels: 3 } });
  return fileForm('photo.jpg', await noise.resize(side, side).jpeg().toBuffer());
}

/** @type {(site: Site, share: number) => Case[]} */
export function fileCases(site, share) {
  const { products } = sizesOf(share);
  const largest = () => pdfOf(24_000_000);
  const addPicture = async () => (await site.json('/images', await pictureOf(200))).id;
  const addFile = async (content = pdfOf(1000)) =>
    `/files/${(await site.json('/files', { name: `Report ${next()}`, uploadId: (await site.json('/file-uploads', content)).id })).id}`;
  const keptFile = once(() => addFile(largest()));
  const attach = async (content = pdfOf(1000)) =>
    `/orders/2/attachments/${(await site.json('/orders/2/attachments', content)).id}`;
  const keptAttachment = once(() => attach(largest()));
  return [
    ['Uploading a picture of 49 megapixels', async () => ['/images', await pictureOf(7000)]],
    ['Deleting a picture', async () => [`/images/${await addPicture()}`, undefined, 'DELETE']],
    [
      'Matching 1,000 pictures’ names',
      () => ['/images/match', { names: linesUpTo(1000).map(({ sku }) => `${sku} front.jpg`) }],
    ],
    [
      'Giving 5,000 products a picture',
      async () => {
        const imageId = await addPicture();
        const attachments = idsUpTo(Math.min(5000, products)).map((productId) => ({ imageId, productId }));
        return ['/images/attach', { attachments }];
      },
    ],
    ['The library of pictures', () => ['/images']],
    ['Uploading a file of 24 MB', () => ['/file-uploads', largest()]],
    ['Downloading it', async () => [`${await keptFile()}/content`]],
    ...recordCases(site, 'files', async () => ({
      uploadId: (await site.json('/file-uploads', pdfOf(1000))).id,
      productIds: idsUpTo(products),
    })),
    [
      'Covering 5,000 products with a file',
      async () => [`${await addFile()}/products`, { products: idsUpTo(Math.min(5000, products)) }],
    ],
    ['Attaching 24 MB to an order', () => ['/orders/3/attachments', largest()]],
    ['Downloading an attachment', async () => [await keptAttachment()]],
    ['Deleting an attachment', async () => [await attach(), undefined, 'DELETE']],
  ];
}
