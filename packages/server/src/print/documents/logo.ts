import { imageKey } from '../../platform/files/image-addresses.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Logo } from './table-document.ts';

/** Null if it has been deleted since a revision was issued with it. */
export async function loadLogo({ database, files }: Installation, id: number): Promise<Logo | null> {
  const image = await database.read((queries) =>
    queries.selectFrom('image').select('fileName').where('id', '=', id).executeTakeFirst(),
  );
  if (!image) return null;
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(await files.get(imageKey(image.fileName, 'large')))
    .resize(800, 200, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { content: data, width: info.width, height: info.height };
}
