import { imageKey } from '../../platform/files/image-addresses.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import type { Logo } from './table-document.ts';

export async function loadLogo({ database, files }: Installation, id: number): Promise<Logo> {
  const { fileName } = await database.read((queries) =>
    queries.selectFrom('image').select('fileName').where('id', '=', id).executeTakeFirstOrThrow(),
  );
  const { default: sharp } = await import('sharp');
  const { data, info } = await sharp(await files.get(imageKey(fileName, 'large')))
    .resize(800, 200, { fit: 'inside', withoutEnlargement: true })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { content: data, width: info.width, height: info.height };
}
