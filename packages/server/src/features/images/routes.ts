import {
  attachImages,
  deleteImage,
  listImages,
  matchImageNames,
  uploadImage,
} from '@varia/core/api/endpoints/images.ts';
import { readRoute, route, writeAs, writeRoute } from '../../http/route.ts';
import { imageKey, namedImage } from './addresses.ts';
import { attach, matchNames } from './attach.ts';
import { findImages, removeImage } from './library.ts';
import { findByContent, prepareImage, saveImages } from './store.ts';

export const imageRoutes = [
  readRoute(listImages, findImages),
  readRoute(matchImageNames, matchNames),
  writeRoute(attachImages, 'attach images', attach),

  route(uploadImage, async (_input, call) => {
    const { name, content } = await call.readUpload();
    const image = await prepareImage(call, name, content);
    return writeAs(call, 'upload', async ({ queries, author }) => {
      const known = await findByContent(queries, image.contentHash);
      if (known) return { ...namedImage(known), isNew: false };
      const [id = 0] = (await saveImages(queries, author, [image])).values();
      return { ...namedImage({ id, fileName: image.fileName }), isNew: true };
    });
  }),

  route(deleteImage, async ({ id }, call) => {
    const fileName = await writeAs(call, 'delete', (write) => removeImage(write, id));
    await Promise.all(
      (['thumbnail', 'large'] as const).map((size) => call.files.remove(imageKey(fileName, size))),
    );
    return { success: true } as const;
  }),
];
