import { createHash, randomUUID } from 'node:crypto';
import { displayFileName } from '@varia/core/platform/formats/file-name.ts';
import { searchText } from '@varia/core/platform/search/terms.ts';
import { catalogueRules, recordChanges, type Author, type Change } from '../../platform/changes/store.ts';
import type { Queries } from '../../platform/db/dialect.ts';
import { loadIdSource } from '../../platform/db/ids.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { imageKey, printKey, printSizes } from '../../platform/files/image-addresses.ts';
import type { Installation } from '../../platform/installation/installation.ts';
import { processImage } from './process-image.ts';

/** An image whose files are in the file store. */
export type PreparedImage = Omit<Tables['image'], 'id' | 'createdAt'>;

export function findByContent(queries: Queries, contentHash: string) {
  return queries.selectFrom('image').selectAll().where('contentHash', '=', contentHash).executeTakeFirst();
}

function storedName(givenName: string): string {
  const stem = givenName
    .replace(/^.*[/\\]|\.\w{2,5}$/gs, '')
    .replace(/\p{C}/gu, '')
    .trim();
  return `${randomUUID()}_${Array.from(stem).slice(0, 100).join('') || 'image'}.webp`;
}

export const hashOf = (content: Buffer) => createHash('sha256').update(content).digest('hex');

/** The slow half of adding an image, done before the transaction so that it holds up no other write. */
export async function prepareImage(
  { database, files }: Installation,
  name: string,
  content: Buffer,
): Promise<PreparedImage> {
  const contentHash = hashOf(content);
  const known = await database.read((queries) => findByContent(queries, contentHash));
  if (known) return known;

  const { width, height, files: sizes, printCopies } = await processImage(name, content);
  const fileName = storedName(name);
  await Promise.all([
    files.put(imageKey(fileName, 'large'), sizes.large),
    files.put(imageKey(fileName, 'thumbnail'), sizes.thumbnail),
    ...printCopies.map(([pixels, copy]) => files.put(printKey(fileName, pixels), copy)),
  ]);
  return { fileName, contentHash, searchText: searchText([name]), width, height };
}

/** Returns its change record. */
export async function insertImage(queries: Queries, id: number, image: PreparedImage): Promise<Change> {
  const { fileName, width, height } = image;
  await queries
    .insertInto('image')
    .values({ ...image, id, createdAt: new Date().toISOString() })
    .execute();
  return {
    entity: 'image',
    rules: catalogueRules,
    entityId: id,
    label: displayFileName(fileName),
    before: null,
    after: { width, height },
  };
}

export async function removeImageFiles(files: FileStore, fileName: string): Promise<void> {
  const keys = [
    imageKey(fileName, 'thumbnail'),
    imageKey(fileName, 'large'),
    ...Object.values(printSizes).map((pixels) => printKey(fileName, pixels)),
  ];
  await Promise.all(keys.map((key) => files.remove(key)));
}

/** Gives each image its id. The same content is stored once, whatever its name. */
export async function saveImages(
  queries: Queries,
  author: Author,
  images: readonly PreparedImage[],
): Promise<Map<PreparedImage, number>> {
  const ids = await loadIdSource(queries);
  const saved = new Map<PreparedImage, number>();
  const changes: Change[] = [];
  for (const image of images) {
    const known = await findByContent(queries, image.contentHash);
    const id = known?.id ?? ids.next('image');
    saved.set(image, id);
    if (!known) changes.push(await insertImage(queries, id, image));
  }
  await ids.save(queries);
  await recordChanges(queries, author, changes);
  return saved;
}

export async function imageExists(queries: Queries, fileName: string): Promise<boolean> {
  const image = await queries
    .selectFrom('image')
    .select('id')
    .where('fileName', '=', fileName)
    .executeTakeFirst();
  return image !== undefined;
}
